import { hasPart, type Character } from "../../algorithms/character";
import { statisticsOf } from "../../algorithms/color-map";
import { poseMesh } from "../../algorithms/deform";
import { poseAt } from "../../algorithms/frames";
import type { Outcome } from "../../algorithms/library";
import { distance } from "../../core/vector";
import { vectorAt } from "../../mesh/triangle-mesh";
import { percent, short } from "./numbers";
import type { Difference } from "./state";

/** How the outcomes of two methods on the same input differ, as far as they can be compared. */
export function differenceOf(first: Outcome, second: Outcome): Difference {
  if (first.segments && second.segments) {
    return { figures: { Agreement: percent(agreementOf(first.segments, second.segments)) } };
  }
  const values = gapsOf(first, second);
  if (!values) return { figures: {} };
  const { max, mean } = statisticsOf(values);
  const range = first.values && statisticsOf(first.values);
  const size = range && !first.character ? Math.max(range.max, -range.min) : 0;
  const told = (gap: number): string => short(gap) + (size > 0 ? ` (${percent(gap / size)})` : "");
  return { values, figures: { "Mean difference": told(mean), "Largest difference": told(max) } };
}

function gapsOf(first: Outcome, second: Outcome): Float64Array | undefined {
  if (first.character && second.character) {
    const [from, to] = [first.character, second.character].map(movedVertices);
    if (!from || from.length !== to?.length) return undefined;
    const gapAt = (_: number, at: number): number => distance(vectorAt(from, at), vectorAt(to, at));
    return new Float64Array(from.length / 3).map(gapAt);
  }
  const others = second.values;
  return others && first.values?.map((value, vertex) => Math.abs(value - others[vertex]));
}

/** Half-way through the last clip, where different weights or poses show. */
function movedVertices(character: Character): Float64Array | undefined {
  if (!hasPart(character, "mesh")) return undefined;
  const { skeleton, clips, mesh } = character;
  const clip = clips.at(-1);
  if (!skeleton || !clip) return mesh.positions;
  return poseMesh(character, poseAt(skeleton, clip, clip.duration / 2)).positions;
}

/** The Rand index: the share of pairs of faces that both keep together, or both keep apart. */
function agreementOf(first: Int32Array, second: Int32Array): number {
  const pairsTogether = (keyOf: (face: number) => unknown): number => {
    const sizes = new Map<unknown, number>();
    first.forEach((_, face) => sizes.set(keyOf(face), (sizes.get(keyOf(face)) ?? 0) + 1));
    return [...sizes.values()].reduce((sum, size) => sum + (size * (size - 1)) / 2, 0);
  };
  const inEither = pairsTogether((face) => first[face]) + pairsTogether((face) => second[face]);
  const inBoth = pairsTogether((face) => `${first[face]} ${second[face]}`);
  return 1 - (inEither - 2 * inBoth) / (pairsTogether(() => 0) || 1);
}
