import { STEP_SECONDS } from "../../core/clock";
import type { BirthOrders } from "../storage/birth-orders";
import { Behaviour, type LayerParameters } from "../storage/layer-parameters";
import { PARTICLE_WORDS, TICKS_PER_STEP, TIMER_WORD } from "../storage/particle-record";
import type { World } from "../world";
import { Births } from "./birth";
import { createCoaster } from "./coast";
import { Events } from "./events";
import { Flight } from "./flight";
import { fly } from "./motion";
import type { ParticlePool } from "./particle-pool";

/**
 * Particles in one call. A loop that is entered only once a frame is compiled where it stands, into
 * slower code than a function gets that is called often.
 */
const BATCH = 512;

/** Steps the particles of one layer at a time, writing them at the pool's cursor. */
export class Kernel {
  readonly events = new Events();
  private readonly flight = new Flight();
  private readonly births = new Births();
  private readonly coaster = createCoaster();
  private pool!: ParticlePool;
  private world!: World;
  private layer!: LayerParameters;
  private lead = 0;

  /**
   * Takes up a layer.
   * @param lead Steps that its particles are to be taken beyond this one, in one leap.
   */
  begin(pool: ParticlePool, world: World, layer: LayerParameters, lead: number): void {
    this.pool = pool;
    this.world = world;
    this.layer = layer;
    this.lead = lead;
  }

  /** Moves on the `count` particles from index `from`, leaving out the spent ones. */
  update(from: number, count: number): void {
    const { pool, layer, world } = this;
    if (count > 0 && layer.behaviours === 0 && this.coaster) {
      this.coaster.coast(pool, from, count, layer, world);
      return;
    }
    for (let done = 0; done < count; done += BATCH) {
      this.flyAll(from + done, Math.min(count - done, BATCH));
    }
  }

  /** Bears `count` particles of the order at word `at`, each flown through the rest of the step. */
  fill(orders: BirthOrders, at: number, count: number): void {
    const { flight, births, pool, layer, world, lead } = this;
    births.begin(orders, at, layer);
    for (let index = 0; index < count; index++) {
      births.bear(flight, orders, at, index, layer);
      flight.seconds += lead * STEP_SECONDS;
      flight.age += lead * TICKS_PER_STEP;
      fly(flight, layer, world);
      if (layer.behaviours & Behaviour.events) this.events.raise(flight, layer, true);
      flight.store(pool.floats, pool.integers, pool.cursor++ * PARTICLE_WORDS);
    }
  }

  private flyAll(from: number, count: number): void {
    const { flight, pool, layer, world } = this;
    const { floats, integers } = pool;
    const attached = (layer.behaviours & Behaviour.attached) !== 0;
    const end = (from + count) * PARTICLE_WORDS;
    const ticks = (1 + this.lead) * TICKS_PER_STEP;
    flight.seconds = (1 + this.lead) * STEP_SECONDS;
    for (let at = from * PARTICLE_WORDS; at < end; at += PARTICLE_WORDS) {
      if (integers[at + TIMER_WORD] < 0) continue;
      flight.load(floats, integers, at);
      flight.previousAge = flight.age;
      flight.age += ticks;
      if (attached) {
        flight.x += layer.shift[0];
        flight.y += layer.shift[1];
        flight.z += layer.shift[2];
      }
      fly(flight, layer, world);
      if (layer.behaviours & Behaviour.events) this.events.raise(flight, layer, false);
      flight.store(floats, integers, pool.cursor++ * PARTICLE_WORDS);
    }
  }
}
