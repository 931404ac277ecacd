import type { Vec3 } from "../core/geometry";
import type { Signal } from "./placed-layer";
import type { RunningLayer } from "./placing/placed-effect";
import { ORDER_WORDS, OrderWord, type BirthOrders } from "./storage/birth-orders";
import { FAMILY_SHIFT, ROW_MASK } from "./storage/particle-record";

/** Empties the CPU simulator's list of signals into objects for the scene. */
export function takeSignals(
  list: BirthOrders,
  rows: readonly (RunningLayer | undefined)[],
): Signal[] {
  const signals: Signal[] = [];
  for (let at = 0; at < list.length * ORDER_WORDS; at += ORDER_WORDS) {
    const tag = list.integers[at + OrderWord.tag];
    const layer = rows[tag & ROW_MASK];
    if (!layer) continue;
    const feed = list.integers[at + OrderWord.first];
    const { event, target } = layer.resolved.events[feed];
    signals.push({
      name: event.signal ?? "",
      effectId: layer.effect.id,
      layer,
      target: target === undefined ? undefined : rows[layer.parameters.feeds[feed].row],
      position: [...list.floats.subarray(at + OrderWord.place, at + OrderWord.place + 3)] as Vec3,
      family: tag >>> FAMILY_SHIFT,
    });
  }
  list.length = 0;
  return signals;
}
