import { STEP_SECONDS } from "../../core/clock";
import type { BirthOrders } from "../storage/birth-orders";
import { Behaviour, type LayerParameters } from "../storage/layer-parameters";
import { PARTICLE_WORDS, TICKS_PER_STEP, TIMER_WORD } from "../storage/particle-record";
import type { World } from "../world";
import { Births } from "./birth";
import { coast } from "./coast";
import { Events } from "./events";
import { Flight } from "./flight";
import { fly } from "./motion";
import type { ParticlePool } from "./particle-pool";

/** Steps the particles of one layer at a time, writing them at the pool's cursor. */
export class Kernel {
  readonly events = new Events();
  private readonly flight = new Flight();
  private readonly births = new Births();

  /** Moves on the `count` particles from index `from`, leaving out the spent ones. */
  update(
    pool: ParticlePool,
    from: number,
    count: number,
    layer: LayerParameters,
    world: World,
  ): void {
    if (layer.behaviours === 0) {
      coast(pool, from, count, layer, world);
      return;
    }
    const { flight } = this;
    const { floats, integers } = pool;
    const attached = (layer.behaviours & Behaviour.attached) !== 0;
    const end = (from + count) * PARTICLE_WORDS;
    flight.seconds = STEP_SECONDS;
    for (let at = from * PARTICLE_WORDS; at < end; at += PARTICLE_WORDS) {
      if (integers[at + TIMER_WORD] < 0) continue;
      flight.load(floats, integers, at);
      flight.previousAge = flight.age;
      flight.age += TICKS_PER_STEP;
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

  /** Bears `count` particles of the order at word `at`, each flown through the rest of the step. */
  fill(
    pool: ParticlePool,
    orders: BirthOrders,
    at: number,
    count: number,
    layer: LayerParameters,
    world: World,
  ): void {
    const { flight, births } = this;
    births.begin(orders, at, layer);
    for (let index = 0; index < count; index++) {
      births.bear(flight, orders, at, index, layer);
      fly(flight, layer, world);
      if (layer.behaviours & Behaviour.events) this.events.raise(flight, layer, true);
      flight.store(pool.floats, pool.integers, pool.cursor++ * PARTICLE_WORDS);
    }
  }
}
