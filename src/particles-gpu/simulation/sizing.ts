import type { Expectation } from "../../particles/simulator";
import { ORDER_WORDS } from "../../particles/storage/birth-orders";
import { MAX_TRAILS, PARTICLE_WORDS, TRAIL_WORDS } from "../../particles/storage/particle-record";
import type { Census } from "./census";
import { GROUPS, TRAIL_GROUP } from "./layouts";
import type { Capacity } from "./pools";

const KINDS = [
  "particles",
  "trails",
  "events",
  "orders",
  "mirroredParticles",
  "mirroredTrails",
] as const;

/** A pool grows when it has less than `LEAST_SLACK` times what is needed, to `SLACK` times. */
const LEAST_SLACK = 1.1;
const SLACK = 1.25;
/** Few particles stray further from their forecast than many do. */
const SPARE_RECORDS = 256;
/** A group's draws and sort have room for this many times what is expected. */
const DRAW_SLACK = 1.5;
/** The share of a buffer that the GPU's own records may fill. Mirrored ones have the rest. */
const OWN_SHARE = 0.95;
/** Sleeping effects may hold this much beyond the limit on awake ones. */
const WITH_SLEEPERS = 1.5;
const MOST_DISTRUST = 16;

/**
 * How large the pools and dispatches should be. The GPU cannot ask for more in mid-step, so this
 * goes by the manager's forecast, and by the counts as they come back.
 */
export class Sizing {
  readonly needed: Capacity = {
    particles: 0,
    trails: 0,
    events: 0,
    orders: 0,
    mirroredParticles: 0,
    mirroredTrails: 0,
  };
  /** Particles and events that the kernels will probably meet. */
  particles = 0;
  events = 0;

  private readonly most: Capacity;
  /** The highest forecast for each group since counts last came back. */
  private readonly drawn = new Float64Array(GROUPS);
  private limit = Infinity;
  private droppedSeen = 0;
  private answersSeen = 0;
  /** Multiplies the forecasts, once they have proved too low. */
  private distrust = 1;

  /** @param words The length of the largest buffer. */
  constructor(
    words: number,
    private readonly census: Census,
  ) {
    const fit = (share: number, record: number): number => Math.floor((words * share) / record);
    this.most = {
      particles: fit(OWN_SHARE, PARTICLE_WORDS),
      trails: Math.min(fit(OWN_SHARE, TRAIL_WORDS), MAX_TRAILS),
      events: fit(1 / 4, ORDER_WORDS),
      orders: fit(1 / 2, ORDER_WORDS),
      mirroredParticles: fit(1 - OWN_SHARE, PARTICLE_WORDS),
      mirroredTrails: fit(1 - OWN_SHARE, TRAIL_WORDS),
    };
  }

  expect({ particles, trails, events, drawn, limit }: Expectation): void {
    const { census, needed } = this;
    this.limit = limit * WITH_SLEEPERS;
    if (census.dropped > this.droppedSeen) {
      this.distrust = Math.min(this.distrust * 2, MOST_DISTRUST);
    }
    this.droppedSeen = census.dropped;
    const { distrust, limit: most } = this;
    this.particles = Math.min(Math.max(particles, census.total), this.limit);
    this.events = Math.min(events, this.limit);
    needed.particles = Math.max(Math.min(particles * distrust, most), this.particles);
    needed.trails = Math.max(
      Math.min(trails * DRAW_SLACK * distrust, most),
      census.groups[TRAIL_GROUP],
    );
    needed.events = Math.min(events * DRAW_SLACK * distrust, most);
    for (let group = 0; group < GROUPS; group++) {
      const held = census.answers === this.answersSeen ? this.drawn[group] : 0;
      this.drawn[group] = Math.max(held, Math.min(drawn[group] * distrust, most));
    }
    this.answersSeen = census.answers;
  }

  /** Forgets what was needed, once the last layer has gone. */
  reset(): void {
    this.needed.particles = this.needed.trails = this.needed.events = this.needed.orders = 0;
    this.distrust = 1;
  }

  /** The most that a group may have to draw. */
  bound(group: number, capacity: Capacity): number {
    const likely = Math.max(this.drawn[group], this.census.groups[group]);
    const room = group === TRAIL_GROUP ? capacity.trails : capacity.particles;
    return Math.min(Math.ceil(likely * DRAW_SLACK) + SPARE_RECORDS, room);
  }

  /** A larger capacity, if this one is too small for what is needed. */
  grow(capacity: Readonly<Capacity>): Capacity | undefined {
    let grown: Capacity | undefined;
    for (const kind of KINDS) {
      const needed = this.needed[kind];
      if (needed * LEAST_SLACK <= capacity[kind] || capacity[kind] === this.most[kind]) continue;
      grown ??= { ...capacity };
      grown[kind] = Math.min(Math.ceil(needed * SLACK) + SPARE_RECORDS, this.most[kind]);
    }
    return grown;
  }
}
