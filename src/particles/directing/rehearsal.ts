import { STEPS_PER_SECOND } from "../../core/clock";
import type { Work } from "../../core/slices";
import type { Backends } from "../backends";
import { CpuSimulator } from "../cpu/cpu-simulator";
import { leapOf } from "../cpu/leap";
import type { PlacedEffect } from "../placing/placed-effect";
import { BirthOrders } from "../storage/birth-orders";
import { MAX_LIFE_SECONDS } from "../storage/particle-record";
import type { World } from "../world";

/** In steps. */
const LONGEST_REHEARSAL = MAX_LIFE_SECONDS * STEPS_PER_SECOND;
/** In steps of one particle through the full kernel: some seconds' work. */
const MOST_EFFORT = 50_000_000;
/** What a step of the SIMD loop counts as. */
const COASTING_EFFORT = 1 / 16;

/**
 * Brings effects that have no particles to their steady state. Each runs alone on a CPU simulator,
 * so nothing else moves on, and both renderers start from the same particles.
 */
export class Rehearsal {
  private readonly simulator = new CpuSimulator();
  private readonly orders = new BirthOrders();

  constructor(
    private readonly backends: Backends,
    private readonly world: World,
  ) {}

  /**
   * @param room The particles that these effects may have between them.
   * @returns The first that was cut short for the work that it took. It and those after it fill up
   * as they play.
   */
  *run(
    effects: PlacedEffect[],
    room: number,
    effort = MOST_EFFORT,
  ): Work<PlacedEffect | undefined> {
    const { simulator, backends } = this;
    // An earlier run may have been given up half way.
    simulator.dispose();
    simulator.events.orders.length = 0;
    for (const effect of effects) {
      simulator.expect({ limit: room });
      for (const { parameters } of effect.layers) simulator.setLayer(parameters);
      let left = Math.min(effect.settleSteps, LONGEST_REHEARSAL);
      for (; left > 0 && effort > 0; left--) {
        effort -= this.step(effect, left);
        yield;
      }
      backends.adopt(effect, simulator);
      room -= backends.count(effect);
      simulator.dispose();
      if (left > 0) return effect;
    }
    return undefined;
  }

  /** Takes the step that lies `left` steps before the present, and returns its effort. */
  private step(effect: PlacedEffect, left: number): number {
    const { simulator, orders, world } = this;
    const present = world.step;
    world.step = (present - left) | 0;
    orders.takeFrom(simulator.events.orders);
    effect.advance(orders);
    simulator.step(orders, world, left - 1);
    world.step = present;

    let effort = orders.length;
    orders.length = simulator.events.signals.length = 0;
    for (const { row, parameters } of effect.layers) {
      const each = parameters.behaviours === 0 ? COASTING_EFFORT : 1 / leapOf(parameters);
      effort += 1 + simulator.count(row) * each;
    }
    return effort;
  }
}
