/** Tiled roofs: hipped ones with upswept corners, and gabled ones for walls and galleries. */
import { lerp } from "../../../src/core/scalar";
import { smoothPath, spaced, steps } from "../../kit/curve";
import { inRing, made, type Prop } from "../../kit/prop";
import { edit, flip, merge, paint, place, vertexAt, type Shape } from "../../kit/shape";
import { moulding, outline, polygon, rectangle } from "../../kit/solids";
import { loft, surface, sweep, tube } from "../../kit/surfaces";
import { add, distance, normalise, scale, subtract, type Vec3 } from "../../kit/vector";
import { RIB_SPACING } from "../stuffs/patterns";
import { HUES, TILES, TIMBER } from "../stuffs/stuffs";

/** One face of a roof. It falls towards +Z; `rise` runs from 0 at the eave to 1 at the top. */
interface Slope {
  halfWidth: (rise: number) => number;
  point: (x: number, rise: number) => Vec3;
  columns: number;
  rows: number;
}

/** What a roof is given beyond its textured surface. */
export type Detail = "plain" | "ribs" | "rafters";

const RIB = outline(0.07, -0.01, 0.04, 0.06, -0.04, 0.06, -0.07, -0.01);
const RAFTER = outline(-0.035, 0, -0.035, -0.07, 0.035, -0.07, 0.035, 0);
const THICKNESS = 0.09;

export interface HipRoof {
  sides: number;
  /** From the centre to the middle of an eave, and to the middle of the top edge, in metres. */
  eave: number;
  top: number;
  /** Metres from the eave to the top, and from the eave to a corner's tip. */
  height: number;
  upsweep: number;
  detail: Detail;
}

/** A roof over a regular polygon, with its eaves at y = 0. */
export function hipRoof({ sides, eave, top, height, upsweep, detail }: HipRoof): Prop {
  const halfWidth = (rise: number): number => lerp(eave, top, rise) * Math.tan(Math.PI / sides);
  const point = (x: number, rise: number): Vec3 => {
    const corner = Math.abs(x / halfWidth(rise)) ** 3 * (1 - rise) ** 3;
    const flare = 1 + 0.1 * corner;
    return [x * flare, height * sag(rise) + upsweep * corner, lerp(eave, top, rise) * flare];
  };
  const rows = detail === "plain" ? 3 : 6;
  const hip = steps(rows + 2, 1, 0).map((rise) => add(point(halfWidth(rise), rise), [0, 0.07, 0]));
  const tip = hip[hip.length - 1];
  const outward = normalise([tip[0], 0, tip[2]]);
  const horn = [0.5, 1].map((t) =>
    add(tip, scale(outward, upsweep * 0.4 * Math.sqrt(t)), [0, upsweep * 0.62 * t, 0]),
  );
  const ridge = tube([...hip, ...horn], (along) => 0.115 * (1 - along ** 5) + 0.012, rows);
  return inRing(sides, [
    ...tiledSlope({ halfWidth, point, columns: 2 * rows, rows }, detail),
    made(TILES, ridge, scale(HUES.tile, 0.8)),
  ]);
}

export interface GableRoof {
  /** Metres along X, from the ridge to an eave, and from the eaves up to the ridge. */
  length: number;
  halfSpan: number;
  height: number;
  detail: Detail;
}

/** Two slopes and a ridge with curled ends, centred on the origin with its eaves at y = 0. */
export function gableRoof({ length, halfSpan, height, detail }: GableRoof): Prop {
  const end = length / 2;
  const slope: Slope = {
    halfWidth: () => end,
    point: (x, rise) => [x, height * sag(rise), halfSpan * (1 - rise)],
    columns: 1,
    rows: halfSpan > 1 ? 3 : 1,
  };
  const curl = smoothPath(outline(end - 0.7, 0, end - 0.2, 0.05, end + 0.1, 0.3), 4);
  const ridge = [[0, 0], ...curl].map(([x, y]): Vec3 => [x, height + 0.07 + y, 0]);
  const taper = (along: number): number => 1 - along ** 4;
  const verge = steps(slope.rows).map((rise) => slope.point(end, rise));
  const gable = [...verge, ...verge.slice(0, -1).reverse().map(mirrorZ)];
  return inRing(2, [
    ...tiledSlope(slope, detail),
    made(TILES, moulding(ridge, rectangle(0.15, 0.22, 0.04), { size: taper }), HUES.tile),
    made(TILES, tube(verge, 0.08, 5), HUES.tile),
    ...(slope.rows === 1 ? [made(TILES, endCap(gable.toReversed(), [1, 0, 0]), HUES.tile)] : []),
  ]);
}

function mirrorZ([x, y, z]: Vec3): Vec3 {
  return [x, y, -z];
}

function endCap(points: Vec3[], normal: Vec3): Shape {
  return polygon(points.map((point) => vertexAt(point, [0, 0.1], normal)));
}

/** The height of a roof's hollow curve: shallow at the eave and steep at the top. */
function sag(rise: number): number {
  return 0.45 * rise + 0.55 * rise ** 2.6;
}

function tiledSlope(slope: Slope, detail: Detail): Prop {
  const { halfWidth, point, columns, rows } = slope;
  const across = steps(columns, -1, 1);
  const run = point(0, 0)[2] - point(0, 1)[2];
  const stretch = distance(point(0, 0), point(0, 1)) / run;
  const textured = (shape: Shape): Shape =>
    edit(shape, ({ position: [x, , z] }) => ({ uv: [x, z * stretch] }));
  const deck = surface(across, steps(rows), (share, rise) => point(share * halfWidth(rise), rise));
  const eave = across.map((share) => point(share * halfWidth(0), 0));
  const fascia = loft([eave.map((edge) => add(edge, [0, -THICKNESS, 0])), eave]);
  const soffit = flip(place(deck, { at: [0, -THICKNESS, 0] }));
  const lines = detail === "plain" ? [] : ribLines(slope);
  const ribs = lines.map((line) => sweep(line, RIB, { upright: true }));
  const tiles = made(TILES, [textured(merge(deck, ribs)), fascia], HUES.tile);
  const tileEnds = made(TILES, lines.map(tileEnd), scale(HUES.tile, 1.7));
  if (detail !== "rafters") return [tiles, tileEnds, made(TILES, soffit, HUES.tile)];

  const rafters = merge(lines.map((line) => sweep(line, RAFTER, { upright: true })));
  const underside = [
    paint(soffit, HUES.rafter),
    paint(place(rafters, { at: [0, -THICKNESS, 0] }), HUES.chestnut),
  ];
  return [tiles, tileEnds, made(TIMBER, underside)];
}

/** The path of each rib, from the eave up to where it meets the hip or the top. */
function ribLines({ halfWidth, point, rows }: Slope): Vec3[][] {
  const reach = Math.floor(halfWidth(0) / RIB_SPACING - 0.3) * RIB_SPACING;
  return spaced(-reach, reach, RIB_SPACING).map((x) => {
    const narrowing = halfWidth(0) - halfWidth(1);
    const top = narrowing > 0 ? Math.min((halfWidth(0) - Math.abs(x)) / narrowing, 1) : 1;
    return steps(Math.ceil(rows * top), 0, top).map((rise) => point(x, rise));
  });
}

/** The face that closes a rib at the eave, and drips to a point below it. */
function tileEnd([foot, next]: Vec3[]): Shape {
  const outward = normalise(subtract(foot, next));
  const face = outline(0, -0.085, 0.07, -0.02, 0.042, 0.06, -0.042, 0.06, -0.07, -0.02);
  return endCap(
    face.map(([x, y]) => add(foot, [x, y, 0.024])),
    outward,
  );
}
