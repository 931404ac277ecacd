import { clamp } from "../../core/scalar";
import { Load, LOAD_LENGTH } from "../placing/demand";
import type { PlacedEffect } from "../placing/placed-effect";
import type { Expectation } from "../simulator";
import type { Sighting } from "./viewer";

/** However small on the screen, an effect keeps this share of its births. */
const LEAST_SCREEN_SHARE = 0.1;
/** After being thinned, an effect regains at most this much of its share at each sharing out. */
const RECOVERY = 0.05;
/** What is left of an effect's remembered speed after each sharing out. */
const SPEED_MEMORY = 0.98;
/**
 * Thinning only slows births, so that nothing pops, and the count can pass the budget while older
 * particles live out their lives. Past this multiple of it, births are dropped.
 */
const HARD_LIMIT = 2;
const LEAST_LIMIT = 4096;

/** An effect's part in the budget. */
export interface Claim {
  readonly effect: PlacedEffect;
  readonly sighting: Sighting;
  /** The particles that it would keep alive, leaving out its fixed layers. */
  wanted: number;
  /** The share of those that it gets, from 0 to 1. */
  granted: number;
}

/** Shares a scene's particles out by importance. */
export class Budget {
  private readonly load = new Float64Array(LOAD_LENGTH);
  /** What the simulators should make room for, after the last sharing out. */
  readonly expectation: Expectation = {
    particles: 0,
    trails: 0,
    events: 0,
    drawn: this.load.subarray(0, Load.trails + 1),
    limit: LEAST_LIMIT,
  };
  /** The part of the budget that is shared out. It is lowered to hold the frame rate. */
  share = 1;
  /** The particles that sleeping effects hold. */
  parked = 0;
  /** What is left to share once the fixed layers have theirs. */
  private spare = 0;
  /** The particles granted for each unit of importance, to those that want more than that. */
  private level = 0;

  constructor(public particles: number) {}

  /** Sets the flow of every awake effect's emitters. */
  shareOut(claims: readonly Claim[]): void {
    const { load, expectation } = this;
    this.spare = this.particles * this.share;
    for (let index = 0; index < claims.length; index++) {
      if (!claims[index].effect.asleep) this.weigh(claims[index]);
    }
    this.findLevel(claims);

    load.fill(0);
    this.parked = expectation.trails = 0;
    for (let index = 0; index < claims.length; index++) {
      const claim = claims[index];
      if (!claim.effect.asleep) this.grant(claim);
      this.addLoad(claim.effect);
    }
    expectation.particles = load[Load.particles] + this.parked;
    expectation.trails += load[Load.trails];
    expectation.events = load[Load.events];
    expectation.limit = Math.max(this.particles * HARD_LIMIT, LEAST_LIMIT);
  }

  private weigh(claim: Claim): void {
    const { effect, sighting } = claim;
    claim.wanted = 0;
    effect.speed *= SPEED_MEMORY;
    for (let index = 0; index < effect.sources.length; index++) {
      const source = effect.sources[index];
      const { fixed, screenArea } = source.emitter;
      const { standing, moving } = source.demand;
      const particles = standing[Load.particles] + moving[Load.particles] * effect.speed;
      const near =
        screenArea > 0 ? clamp(sighting.coverage / screenArea, LEAST_SCREEN_SHARE, 1) : 1;
      source.wish = fixed ? 1 : near * effect.settings.intensity * effect.pose.spread ** 2;
      if (effect.idleSteps > effect.settleSteps) continue;
      if (fixed) this.spare -= particles;
      else claim.wanted += particles * source.wish;
    }
  }

  /** Raises the level until the budget is spent: those under it have all that they want. */
  private findLevel(claims: readonly Claim[]): void {
    this.level = 0;
    for (;;) {
      let left = Math.max(this.spare, 0);
      let weights = 0;
      for (let index = 0; index < claims.length; index++) {
        const { effect, wanted } = claims[index];
        if (effect.asleep) continue;
        if (wanted <= this.level * effect.importance) left -= wanted;
        else weights += effect.importance;
      }
      if (weights === 0 || left / weights <= this.level) return;
      this.level = left / weights;
    }
  }

  private grant(claim: Claim): void {
    const { effect, wanted } = claim;
    const allowed = this.level * effect.importance;
    const fair = wanted <= allowed ? 1 : allowed / wanted;
    claim.granted = effect.begun ? Math.min(fair, claim.granted + RECOVERY) : fair;
    for (let index = 0; index < effect.sources.length; index++) {
      const { emitter, wish } = effect.sources[index];
      const granted = emitter.fixed ? 1 : claim.granted;
      emitter.flow = wish * granted;
    }
  }

  private addLoad(effect: PlacedEffect): void {
    for (let index = 0; index < effect.sources.length; index++) {
      const { demand, emitter } = effect.sources[index];
      if (effect.asleep) {
        this.parked += demand.standing[Load.particles] * emitter.flow;
        this.expectation.trails += demand.standing[Load.trails] * emitter.flow;
        continue;
      }
      for (let part = 0; part < LOAD_LENGTH; part++) {
        this.load[part] +=
          (demand.standing[part] + demand.moving[part] * effect.speed) * emitter.flow;
      }
    }
  }
}
