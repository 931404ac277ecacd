import { isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";
import type { ReferenceKind } from "../../scene-file/fields";
import { sceneJsonSchema } from "../../scene-file/json-schema";
import { namesOf } from "../../scene-file/references";
import { tidy } from "../../scene-file/tidy";
import type { Vec3 } from "../../core/geometry";
import { isWithin, itemsAt, withValue } from "../document/json-edit";
import { mapPoints } from "../document/points";

/** By the name of the field, or of the list that it is an item of. */
const STARTERS: Record<string, unknown> = {
  direction: [0, -1, 0],
  heights: [-100, 100],
  languages: "en",
  scatter: { count: 12, position: [0, 0, 0], size: [8, 8] },
  area: { position: [0, 0, 0], radius: 8 },
};

/**
 * Makes the schema's bare starting value a useful one: its points lie in view, and its references
 * name something.
 */
export function sceneStarter(data: unknown, path: FieldPath, usual: unknown, ahead: Vec3): unknown {
  const key = String(path.findLast((step) => typeof step === "string"));
  if (key === "stops" && isRecord(usual))
    return { camera: unvisitedCamera(data, path.slice(0, -1)) };
  const isOwnField = path[0] !== "effectDefinitions" && Object.hasOwn(STARTERS, key);
  const placed = withValue(data, path, isOwnField ? STARTERS[key] : usual);
  let next = mapPoints(placed, path, (point) => (point.some(Boolean) ? point : ahead));
  for (const { kind, path: at } of tidy(next, sceneJsonSchema()).references) {
    const isNew = isWithin(at, path);
    if (isNew && valueAt(next, at) === "") next = withValue(next, at, firstName(next, kind, at));
  }
  return valueAt(next, path);
}

function firstName(data: unknown, kind: ReferenceKind, path: FieldPath): string {
  return namesOf(data, kind, valueAt(data, path.slice(0, -1)))?.at(0) ?? "";
}

function unvisitedCamera(data: unknown, stops: FieldPath): string | undefined {
  const visited = itemsAt(data, stops).map((stop) => valueAt(stop, ["camera"]));
  const cameras = namesOf(data, "camera") ?? [];
  return cameras.find((id) => !visited.includes(id)) ?? cameras.at(0);
}
