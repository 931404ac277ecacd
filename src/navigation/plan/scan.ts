import type { TriangleSoup, Vec3 } from "../../core/geometry";
import { cross, length } from "../../core/vector";
import type { Grid } from "./grid";

/**
 * Told of the part of a triangle over one cell.
 * @param flatness The upright part of the triangle's normal: 1 when level, 0 when it stands.
 */
export type CellVisitor = (cell: number, low: number, high: number, flatness: number) => void;

/** A triangle cut to a row has at most five corners, of three numbers each. */
const STRIP_NUMBERS = 15;
/** A strip whose heights differ by less than this has one height, which spares most of the work. */
const LEVEL_METRES = 0.002;

/**
 * Visits every cell that each triangle touches, so that no wall is too thin to be seen.
 * @param lowest Triangles that lie wholly below this height are passed over.
 */
export function scanTriangles(
  soup: TriangleSoup,
  grid: Grid,
  visit: CellVisitor,
  lowest = -Infinity,
): void {
  const { positions, indices } = soup;
  const [corners, half, strip] = [0, 1, 2].map(() => new Float64Array(STRIP_NUMBERS));
  let rowStart = 0;
  let flatness = 0;
  const visitColumn = (column: number, low: number, high: number): void =>
    visit(rowStart + column, low, high, flatness);
  for (let triangle = 0; triangle < indices.length / 3; triangle++) {
    for (let corner = 0; corner < 3; corner++) {
      const vertex = 3 * indices[3 * triangle + corner];
      corners[3 * corner] = (positions[vertex] - grid.west) / grid.cell;
      corners[3 * corner + 1] = positions[vertex + 1];
      corners[3 * corner + 2] = (positions[vertex + 2] - grid.north) / grid.cell;
    }
    const isAside = most(corners, 0) < 0 || least(corners, 0) > grid.columns;
    if (isAside || most(corners, 1) < lowest) continue;
    flatness = flatnessOf(corners, grid.cell);
    const last = Math.min(most(corners, 2), grid.rows - 1);
    for (let row = Math.max(Math.floor(least(corners, 2)), 0); row <= last; row++) {
      rowStart = row * grid.columns;
      const count = clip(half, clip(corners, 3, row, 1, half), row + 1, -1, strip);
      scanStrip(strip, count, grid.columns, visitColumn);
    }
  }
}

function least(corners: Float64Array, axis: number): number {
  return Math.min(corners[axis], corners[axis + 3], corners[axis + 6]);
}

function most(corners: Float64Array, axis: number): number {
  return Math.max(corners[axis], corners[axis + 3], corners[axis + 6]);
}

/** @param corners With X and Z in cells, and Y in metres. */
function flatnessOf(corners: Float64Array, cell: number): number {
  const edge = (to: number): Vec3 => [
    (corners[to] - corners[0]) * cell,
    corners[to + 1] - corners[1],
    (corners[to + 2] - corners[2]) * cell,
  ];
  const normal = cross(edge(3), edge(6));
  return Math.abs(normal[1]) / length(normal);
}

/** Keeps the part of a polygon on one side of a Z, and returns how many corners that has. */
function clip(
  from: Float64Array,
  count: number,
  z: number,
  side: number,
  to: Float64Array,
): number {
  let end = 0;
  for (let b = 0, a = 3 * count - 3; b < 3 * count; a = b, b += 3) {
    const before = (from[a + 2] - z) * side;
    const after = (from[b + 2] - z) * side;
    if (before * after < 0) {
      const share = before / (before - after);
      for (let axis = 0; axis < 3; axis++) {
        to[end++] = from[a + axis] + (from[b + axis] - from[a + axis]) * share;
      }
    }
    if (after >= 0) for (let axis = 0; axis < 3; axis++) to[end++] = from[b + axis];
  }
  return end / 3;
}

/** The heights of a flat, convex polygon within each column are found on its edges. */
function scanStrip(
  strip: Float64Array,
  count: number,
  columns: number,
  visit: (column: number, low: number, high: number) => void,
): void {
  let west = columns;
  let east = -1;
  let bottom = strip[1];
  let top = strip[1];
  for (let at = 0; at < 3 * count; at += 3) {
    west = Math.min(west, strip[at]);
    east = Math.max(east, strip[at]);
    bottom = Math.min(bottom, strip[at + 1]);
    top = Math.max(top, strip[at + 1]);
  }
  const isLevel = top - bottom < LEVEL_METRES;
  const isOneCell = Math.floor(west) === Math.floor(east);
  const last = Math.min(east, columns - 1);
  for (let column = Math.max(Math.floor(west), 0); column <= last; column++) {
    if (isLevel || isOneCell) {
      visit(column, bottom, top);
      continue;
    }
    let low = top;
    let high = bottom;
    for (let b = 0, a = 3 * count - 3; b < 3 * count; a = b, b += 3) {
      const from = Math.max(Math.min(strip[a], strip[b]), column);
      const to = Math.min(Math.max(strip[a], strip[b]), column + 1);
      if (from > to) continue;
      const run = strip[b] - strip[a];
      const rise = strip[b + 1] - strip[a + 1];
      const start = strip[a + 1] + (run === 0 ? 0 : (rise * (from - strip[a])) / run);
      const end = strip[a + 1] + (run === 0 ? rise : (rise * (to - strip[a])) / run);
      low = Math.min(low, start, end);
      high = Math.max(high, start, end);
    }
    visit(column, low, high);
  }
}
