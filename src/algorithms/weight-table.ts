import { INFLUENCES } from "../rig/skin";
import type { WeightTable } from "./character";

/** A joint, and how much it moves a vertex. */
export type Influence = readonly [joint: number, weight: number];

export interface Pruning {
  /** The most joints that a vertex keeps, up to 4. Default 4. */
  influences?: number;
  /** The share of a vertex's weight below which a joint is dropped. Default 0. */
  threshold?: number;
}

export function influencesOf({ joints, weights }: WeightTable, vertex: number): Influence[] {
  const influences: Influence[] = [];
  for (let place = vertex * INFLUENCES; place < (vertex + 1) * INFLUENCES; place++) {
    if (weights[place] > 0) influences.push([joints[place], weights[place]]);
  }
  return influences;
}

/** Each joint once, with its weights summed, the strongest first. */
export function rankInfluences(influences: Iterable<Influence>): Influence[] {
  const sums = new Map<number, number>();
  for (const [joint, weight] of influences) sums.set(joint, (sums.get(joint) ?? 0) + weight);
  return [...sums].filter(([, weight]) => weight > 0).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
}

/**
 * A table of each vertex's strongest influences, scaled to sum to 1. The strongest of all is never
 * pruned, and a vertex that is given none has none.
 */
export function buildWeightTable(
  vertexCount: number,
  influencesAt: (vertex: number) => Iterable<Influence>,
  { influences = INFLUENCES, threshold = 0 }: Pruning = {},
): WeightTable {
  const joints = new Uint16Array(vertexCount * INFLUENCES);
  const weights = new Float32Array(vertexCount * INFLUENCES);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const ranked = rankInfluences(influencesAt(vertex));
    const least = threshold * totalOf(ranked);
    const kept = ranked.slice(0, influences).filter(([, weight], rank) => !rank || weight >= least);
    const total = totalOf(kept);
    kept.forEach(([joint, weight], rank) => {
      joints[vertex * INFLUENCES + rank] = joint;
      weights[vertex * INFLUENCES + rank] = weight / total;
    });
  }
  return { joints, weights };
}

export function totalOf(influences: readonly Influence[]): number {
  return influences.reduce((sum, [, weight]) => sum + weight, 0);
}

export function vertexCountOf({ weights }: WeightTable): number {
  return weights.length / INFLUENCES;
}
