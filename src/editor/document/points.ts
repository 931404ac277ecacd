/** The places in the world that a scene names, found by their mark in the schema. */
import type { Vec3 } from "../../core/geometry";
import { valueAt, type FieldPath } from "../../scene-file/field-path";
import { sceneJsonSchema } from "../../scene-file/json-schema";
import { childSchema, formFor, formsOf, schemaAt } from "../../scene-file/schema-forms";
import { roundTo } from "../../ui/number-text";
import { withValue } from "./json-edit";

export interface PlacedPoint {
  path: FieldPath;
  point: Vec3;
}

const MILLIMETRE = 0.001;

export function isVec3(value: unknown): value is Vec3 {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);
}

/** To the millimetre, which is all that a scene file needs. */
export function tidyPoint(point: Vec3): Vec3 {
  return point.map((part) => roundTo(part, MILLIMETRE)) as Vec3;
}

/** Every point at or under a path. */
export function pointsIn(data: unknown, start: FieldPath): PlacedPoint[] {
  const root = sceneJsonSchema();
  const search = (value: unknown, schema: unknown, path: FieldPath): PlacedPoint[] => {
    if (typeof value !== "object" || value === null) return [];
    const form = formFor(value, formsOf(schema, root));
    if (form?.["x-point"]) return isVec3(value) ? [{ path, point: value }] : [];
    const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
    return steps.flatMap((step) =>
      search(valueAt(value, [step]), childSchema(form, step), [...path, step]),
    );
  };
  return search(valueAt(data, start), schemaAt(root, data, start), start);
}

/** The data with every point at or under a path moved. */
export function mapPoints(data: unknown, start: FieldPath, move: (point: Vec3) => Vec3): unknown {
  const points = pointsIn(data, start);
  if (points.length === 0) return data;
  const part = structuredClone(valueAt(data, start));
  for (const { path, point } of points) {
    Object.assign(valueAt(part, path.slice(start.length)) as Vec3, tidyPoint(move(point)));
  }
  return withValue(data, start, part);
}

const ANCHORS: FieldPath[] = [
  ["position"],
  ["places", 0],
  ["places", 0, "position"],
  ["scatter", 0, "position"],
];

/** The point by which an entry is marked and moved, if it has a place. */
export function anchorOf(data: unknown, entry: FieldPath): PlacedPoint | undefined {
  for (const steps of ANCHORS) {
    const path = [...entry, ...steps];
    const point = valueAt(data, path);
    if (isVec3(point)) return { path, point };
  }
  return undefined;
}
