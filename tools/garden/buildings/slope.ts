/** One tiled face of a roof: its deck, its ribs, and the rafters beneath. */
import { spaced } from "../../kit/curve";
import { made, type Prop } from "../../kit/prop";
import { edit, flip, merge, paint, place, vertexAt, type Shape } from "../../kit/shape";
import { outline, polygon } from "../../kit/solids";
import { loft, sweep } from "../../kit/surfaces";
import { add, distance, normalise, scale, subtract, type Vec3 } from "../../kit/vector";
import { RIB_SPACING } from "../stuffs/patterns";
import { HUES, TILES, TIMBER } from "../stuffs/stuffs";

/** It falls towards +Z. A rise runs from 0 at the eave to 1 at the roof's top. */
export interface Slope {
  /** The rise of each row of the deck. */
  rises: number[];
  /** The x of each point in a row, from one end to the other. */
  row: (rise: number) => number[];
  point: (x: number, rise: number) => Vec3;
  /** The rise at which the rib at `x` ends. */
  ribEnd: (x: number) => number;
}

/** What a roof is given beyond its textured surface. */
export type Detail = "plain" | "ribs" | "rafters";

const RIB = outline(0.075, -0.01, 0, 0.075, -0.075, -0.01);
const RAFTER = outline(-0.04, 0, -0.04, -0.08, 0.04, -0.08, 0.04, 0);
const THICKNESS = 0.09;

export function tiledSlope(slope: Slope, detail: Detail): Prop {
  const { rises, row, point } = slope;
  const [foot, head] = [point(0, 0), point(0, rises[rises.length - 1])];
  const stretch = distance(foot, head) / (foot[2] - head[2]);
  const textured = (shape: Shape): Shape =>
    edit(shape, ({ position: [x, , z] }) => ({ uv: [x, z * stretch] }));
  const rows = rises.map((rise) => row(rise).map((x) => point(x, rise)));
  const deck = loft(rows);
  const fascia = loft([rows[0].map((edge) => add(edge, [0, -THICKNESS, 0])), rows[0]]);
  const soffit = flip(place(deck, { at: [0, -THICKNESS, 0] }));
  const lines = detail === "plain" ? [] : ribLines(slope);
  const ribs = lines.map((line) => sweep(line, RIB, { upright: true }));
  const tiles = made(TILES, [textured(merge(deck, ribs)), fascia], HUES.tile);
  const tileEnds = made(TILES, lines.map(tileEnd), scale(HUES.tile, 1.7));
  if (detail !== "rafters") return [tiles, tileEnds, made(TILES, soffit, HUES.tile)];

  const rafters = lines
    .filter((_, index) => index % 2 === 0)
    .map((line) => sweep(line.slice(0, 4), RAFTER, { upright: true }));
  const underside = [
    paint(soffit, HUES.rafter),
    paint(place(merge(rafters), { at: [0, -THICKNESS, 0] }), HUES.chestnut),
  ];
  return [tiles, tileEnds, made(TIMBER, underside)];
}

/** The path of each rib, from the eave up to where it meets the hip or the top. */
function ribLines({ rises, row, point, ribEnd }: Slope): Vec3[][] {
  const reach = Math.floor(Math.max(...row(0)) / RIB_SPACING - 0.3) * RIB_SPACING;
  return spaced(-reach, reach, RIB_SPACING).map((x) => {
    const end = ribEnd(x);
    return [...rises.filter((rise) => rise < 0.97 * end), end].map((rise) => point(x, rise));
  });
}

/** The face that closes a rib at the eave, and drips to a point below it. */
function tileEnd([foot, next]: Vec3[]): Shape {
  const face = outline(0, -0.09, 0.078, -0.01, 0, 0.078, -0.078, -0.01);
  return endCap(
    face.map(([x, y]) => add(foot, [x, y, 0.024])),
    normalise(subtract(foot, next)),
  );
}

export function endCap(points: Vec3[], normal: Vec3): Shape {
  return polygon(points.map((point) => vertexAt(point, [0, 0.1], normal)));
}
