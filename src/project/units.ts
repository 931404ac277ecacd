import type { Problem } from "../core/error";
import type { Bounds, TriangleSoup, Vec3 } from "../core/geometry";
import { areaNormal } from "../mesh/polygon";
import type { EnvironmentData } from "../scene-file/sections/environment";

/** An environment as it stands in the world: in metres, after its `scale` and `up`. */
interface EnvironmentShape {
  bounds: Bounds;
  /** Without triangles, the up axis is judged by the bounds alone. */
  soup?: TriangleSoup;
}

/** Smaller units that models come in. The first that makes a model tall enough to enter is offered. */
const UNITS = [
  { name: "millimetres", metres: 0.001 },
  { name: "centimetres", metres: 0.01 },
  { name: "inches", metres: 0.0254 },
];

/** A room is at least this high, in metres. */
const LOWEST_ROOM = 2;

/** A town may be wider than this and a tower taller, but few exhibitions are both. In metres. */
const TOO_WIDE = 150;
const TOO_TALL = 100;

/** A model smaller than this every way cannot be walked on, in metres. */
const TOO_SMALL = 1;

/** A face counts as facing an axis within about 18°. */
const FACING_COSINE = 0.95;

/** How much shorter along Z than along X and Y a model must be, to be suspected at all. */
const LEAST_FLATNESS = 1.1;

/** How far the evidence for Z must outweigh that for the other axes. */
const CONVINCING_RATIO = 1.5;

/** A warning about a model's units, with the setting that would most likely mend it. */
export interface UnitFinding {
  warning: Problem;
  fix: Partial<Pick<EnvironmentData, "scale" | "up">>;
}

/** Warns when a model seems to be in other units, or to lie on its side, and offers the fix. */
export function unitWarnings(environment: EnvironmentData, shape: EnvironmentShape): Problem[] {
  return unitFindings(environment, shape).map(({ warning }) => warning);
}

export function unitFindings(environment: EnvironmentData, shape: EnvironmentShape): UnitFinding[] {
  const { min, max } = shape.bounds;
  const size: Vec3 = [max[0] - min[0], max[1] - min[1], max[2] - min[2]];
  if (!size.every((length) => length >= 0 && length < Infinity)) return [];
  const onItsSide = liesOnItsSide(size, shape.soup);
  const upright: Vec3 = onItsSide ? [size[0], size[2], size[1]] : size;
  const warnings = [
    scaleWarning(environment, upright),
    onItsSide ? upWarning(environment) : undefined,
  ];
  return warnings.filter((warning) => warning !== undefined);
}

function scaleWarning({ model, scale }: EnvironmentData, size: Vec3): UnitFinding | undefined {
  const [width, height, depth] = size;
  const measures = `${rounded(width)} × ${rounded(depth)} m, and ${rounded(height)} m high`;
  const setting = (factor: number): string => `"scale": ${rounded(scale * factor)}`;

  if (Math.max(width, depth) > TOO_WIDE && height > TOO_TALL) {
    const index = UNITS.findIndex((unit) => height * unit.metres >= LOWEST_ROOM);
    const [likely, next] = UNITS.slice(index);
    const unit = scale === 1 ? `looks like ${likely.name}` : "looks too large";
    const otherwise = likely === UNITS[0] ? ` (or ${setting(next.metres)} for a large site)` : "";
    const warning = {
      file: model,
      message: `The model is ${measures}, which ${unit}.`,
      hint: `If it is not meant to be so large, set ${setting(likely.metres)}${otherwise} under "environment" in the scene file.`,
    };
    return { warning, fix: { scale: rounded(scale * likely.metres) } };
  }
  const largest = Math.max(...size);
  if (largest > 0 && largest < TOO_SMALL) {
    const factor = 10 ** Math.ceil(Math.log10((2 * LOWEST_ROOM) / largest));
    const restoring = scale < 1 && largest / scale < TOO_WIDE && largest / scale > LOWEST_ROOM;
    const mending = restoring ? 1 / scale : factor;
    const warning = {
      file: model,
      message: `The model is only ${measures}: too small to walk in.`,
      hint: `Set ${setting(mending)} under "environment" in the scene file.`,
    };
    return { warning, fix: { scale: rounded(scale * mending) } };
  }
  return undefined;
}

function upWarning({ model, up }: EnvironmentData): UnitFinding {
  const other = up === "y" ? "z" : "y";
  const warning = {
    file: model,
    message: `The model seems to lie on its side: it looks ${other.toUpperCase()}-up.`,
    hint: `If so, set "up": "${other}" under "environment" in the scene file.`,
  };
  return { warning, fix: { up: other } };
}

/**
 * Places are wider than they are high, and have more floor than they have wall facing any one way.
 * Z must stand out from X as well as from Y, or else every tower would be suspected.
 */
function liesOnItsSide(size: Vec3, soup: TriangleSoup | undefined): boolean {
  const flatness = Math.min(size[0], size[1]) / size[2];
  if (!(flatness > LEAST_FLATNESS)) return false;
  if (!soup) return flatness > CONVINCING_RATIO;
  const [facingX, facingY, facingZ] = facingAreas(soup);
  const floorShare = facingZ / Math.max(facingX, facingY);
  return flatness * floorShare > CONVINCING_RATIO;
}

/** Twice the area of the faces that face along each axis, either way. */
function facingAreas({ positions, indices }: TriangleSoup): Vec3 {
  const areas: Vec3 = [0, 0, 0];
  for (let first = 0; first < indices.length; first += 3) {
    const normal = areaNormal(positions, [indices[first], indices[first + 1], indices[first + 2]]);
    const area = Math.hypot(...normal);
    const axis = normal.findIndex((part) => Math.abs(part) > FACING_COSINE * area);
    if (axis >= 0) areas[axis] += area;
  }
  return areas;
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
