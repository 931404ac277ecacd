import type { Vec3 } from "../core/geometry";
import { fileVertexCount, vectorAt } from "../mesh/triangle-mesh";
import { createCharacter, type Character } from "./character";
import { colorsOf, sampleByArea, scaleFor } from "./color-map";
import type { Outcome } from "./library";

/** An outcome as JSON holds it. What is per vertex is in the file's order, and null if not finite. */
interface OutcomeReport extends Pick<
  Outcome,
  "method" | "milliseconds" | "warnings" | "quantity" | "figures"
> {
  values?: (number | null)[];
  fields?: Record<string, (number | null)[]>;
  directions?: Record<string, Vec3[]>;
  segments?: number[];
  segmentNames?: string[];
  paths?: Vec3[][];
}

/** @param input The first of the method's inputs. */
export function reportOf(outcome: Outcome, input: Character): OutcomeReport {
  const { values, fields, directions, segments, paths } = outcome;
  const count = input.mesh ? fileVertexCount(input.mesh) : 0;
  const numbers = (list: Float64Array): (number | null)[] =>
    Array.from(list.subarray(0, count), (value) => (Number.isFinite(value) ? value : null));
  const vectors = (list: Float64Array, length = count): Vec3[] =>
    Array.from({ length }, (_, index) => vectorAt(list, index));
  const each = <Listed>(
    lists: Record<string, Float64Array>,
    convert: (list: Float64Array) => Listed,
  ): Record<string, Listed> =>
    Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, convert(list)]));
  return {
    method: outcome.method,
    milliseconds: Number(outcome.milliseconds.toFixed(2)),
    warnings: outcome.warnings,
    figures: outcome.figures,
    quantity: outcome.quantity,
    values: values && numbers(values),
    fields: fields && each(fields, numbers),
    directions: directions && each(directions, vectors),
    segments: segments && [...segments],
    segmentNames: outcome.segmentNames,
    paths: paths?.map((path) => vectors(path, path.length / 3)),
  };
}

/** The character that a method made or, failing that, its input painted with its values. */
export function characterOf(outcome: Outcome, input: Character): Character | undefined {
  const { character, values } = outcome;
  if (character || !values || !input.mesh) return character;
  const colors = colorsOf(values, scaleFor(sampleByArea(values, input.mesh)));
  const mesh = { ...input.mesh, colors, materials: undefined };
  return createCharacter({ ...input, mesh, materials: [] });
}
