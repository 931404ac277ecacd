import { toSpread } from "../look/values";
import type { ParticleEvent } from "./behaviour-schema";
import type { Layer } from "./layer-schema";

/** How many collisions a bouncing particle is taken to have. */
const TYPICAL_BOUNCES = 4;

/** One layer feeding another. Layers are known by their index. */
export interface Feed {
  from: number;
  to: number;
  /** Children in `to` for each particle of `from`, on average. */
  gain: number;
}

/** How many children an event gives in one life of a particle of `layer`, on average. */
export function gainOf(layer: Layer, event: ParticleEvent): number {
  const each = toSpread(event.count).mean * event.chance;
  if (event.on === "path") return each * event.rate * toSpread(layer.life).mean;
  const bounces = event.on === "collision" && layer.collision?.response === "bounce";
  return bounces ? each * TYPICAL_BOUNCES : each;
}

/**
 * The births in each layer that follow from `sources`, through every generation. Where a cycle of
 * feeds never dies out, the answer is instead the index of a layer on that cycle.
 *
 * It solves (I − G) births = sources by elimination. For gains that are not negative, every pivot
 * is positive exactly when the generations shrink (the Hawkins-Simon condition).
 */
export function totalBirths(sources: readonly number[], feeds: readonly Feed[]): number[] | number {
  const size = sources.length;
  const rows = sources.map((source, row) => [
    ...sources.map((_, column) => Number(row === column)),
    source,
  ]);
  for (const { from, to, gain } of feeds) rows[to][from] -= gain;
  for (let pivot = 0; pivot < size; pivot++) {
    if (rows[pivot][pivot] < 1e-9) return pivot;
    for (let row = 0; row < size; row++) {
      const factor = rows[row][pivot] / rows[pivot][pivot];
      if (row === pivot || factor === 0) continue;
      rows[row] = rows[row].map((value, column) => value - factor * rows[pivot][column]);
    }
  }
  return rows.map((row, index) => row[size] / row[index]);
}

/** The layers that can be reached from `start` along feeds, with `start` itself. */
export function reachableFrom(start: readonly number[], feeds: readonly Feed[]): Set<number> {
  const reached = new Set(start);
  for (const layer of reached) {
    for (const { from, to } of feeds) if (from === layer) reached.add(to);
  }
  return reached;
}

/** The feed that closes a cycle which grows without bound, if there is one. */
export function findRunaway<Edge extends Feed>(
  layerCount: number,
  feeds: readonly Edge[],
): Edge | undefined {
  const layer = totalBirths(new Array<number>(layerCount).fill(1), feeds);
  if (typeof layer !== "number") return undefined;
  return feeds.find(({ from, to }) => from === layer && reachableFrom([to], feeds).has(layer));
}

export const RUNAWAY_MESSAGE =
  "This event closes a cycle that grows without bound. Lower its `chance` or `count` until " +
  "each particle has less than one descendant round the cycle, or feed another layer.";
