/** What turning and resizing mean for each kind of thing, as changes to its fields. */
import { RADIANS_PER_DEGREE, wrapDegrees, type Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { add, subtract } from "../../core/vector";
import { gazeAlong } from "../../roam/pose";
import { valueAt, type FieldPath } from "../../scene-file/field-path";
import { sceneJsonSchema, type JsonSchema } from "../../scene-file/json-schema";
import { childSchema, formFor, formsOf, schemaAt } from "../../scene-file/schema-forms";
import { rangeOf } from "../../ui/form/shape";
import { roundTo } from "../../ui/number-text";
import { isVec3, tidyPoint, type PlacedPoint } from "../document/points";

export interface Change {
  path: FieldPath;
  value: unknown;
}

export interface Turning {
  heading: number;
  turnTo(heading: number): Change;
}

export interface Sizing {
  /** The thing's own axes along which it can be stretched alone. */
  axes: number[];
  /** @param axis Default: all of them. */
  resize(factor: number, axis?: number): Change;
}

/** The fields that say how large a thing is, the best first. */
const SIZE_KEYS = ["size", "radius", "height", "range"];
/** What a size that is left to the model is taken for. */
const USUAL_SIZES: Record<string, number> = { height: 1.7 };
const LEAST_SIZE = 0.01;

/** The object whose `position` a point is, with its schema. A bare point has none. */
function ownerOf(
  data: unknown,
  { path }: PlacedPoint,
): { path: FieldPath; form: JsonSchema } | undefined {
  if (path.at(-1) !== "position") return undefined;
  const [root, owner] = [sceneJsonSchema(), path.slice(0, -1)];
  const form = formFor(valueAt(data, owner), formsOf(schemaAt(root, data, owner), root));
  return form && { path: owner, form };
}

export function turningOf(data: unknown, placed: PlacedPoint): Turning | undefined {
  const owner = ownerOf(data, placed);
  if (!owner) return undefined;
  if (owner.form.properties?.heading) {
    const path = [...owner.path, "heading"];
    const heading = Number(valueAt(data, path)) || 0;
    return { heading, turnTo: (to) => ({ path, value: roundTo(wrapDegrees(to), 1) }) };
  }
  // A camera turns by its target, and a spot light by its direction.
  const key = ["target", "direction"].find((each) => isVec3(valueAt(data, [...owner.path, each])));
  if (!key) return undefined;
  const path = [...owner.path, key];
  const centre: Vec3 = key === "target" ? placed.point : [0, 0, 0];
  const aim = subtract(valueAt(data, path) as Vec3, centre);
  const { heading } = gazeAlong(aim);
  const turnTo = (to: number): Change => ({
    path,
    value: tidyPoint(add(centre, turned(aim, to - heading))),
  });
  return { heading, turnTo };
}

export function sizingOf(data: unknown, placed: PlacedPoint): Sizing | undefined {
  const owner = ownerOf(data, placed);
  const key = SIZE_KEYS.find((each) => owner?.form.properties?.[each]);
  if (!owner || !key) return undefined;
  const path = [...owner.path, key];
  const schema = childSchema(owner.form, key) as JsonSchema;
  const forms = formsOf(schema, sceneJsonSchema());
  const size = valueAt(data, path) ?? schema.default ?? USUAL_SIZES[key] ?? 1;
  const limits = rangeOf(
    (Array.isArray(forms[0].items) ? forms[0].items[0] : forms[0]) as JsonSchema,
  );
  const times = (part: unknown, factor: number): number =>
    clamp(roundTo(Number(part) * factor, LEAST_SIZE), Math.max(limits.min, LEAST_SIZE), limits.max);
  if (!Array.isArray(size)) {
    return { axes: [], resize: (factor) => ({ path, value: times(size, factor) }) };
  }
  // A pair that may also be one number is a range; any other is an extent along X and Z.
  const axes = forms.length > 1 ? [] : size.length === 3 ? [0, 1, 2] : [0, 2];
  const resize = (factor: number, axis?: number): Change => ({
    path,
    value: size.map((part: unknown, index) =>
      axis === undefined || axes[index] === axis ? times(part, factor) : part,
    ),
  });
  return { axes, resize };
}

/** A vector turned by some degrees of heading. */
export function turned([x, y, z]: Readonly<Vec3>, degrees: number): Vec3 {
  const angle = degrees * RADIANS_PER_DEGREE;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  return [x * cosine + z * sine, y, z * cosine - x * sine];
}
