import type { TriangleSoup } from "../../core/geometry";
import { length } from "../../core/vector";
import { windingOf } from "../soup";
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

/** Visits every cell that each triangle touches, so that no wall is too thin to be seen. */
export function scanTriangles(soup: TriangleSoup, grid: Grid, visit: CellVisitor): void {
  const { positions, indices } = soup;
  const [corners, half, strip] = [0, 1, 2].map(() => new Float64Array(STRIP_NUMBERS));
  for (let triangle = 0; triangle < indices.length / 3; triangle++) {
    for (let corner = 0; corner < 3; corner++) {
      const vertex = 3 * indices[3 * triangle + corner];
      corners[3 * corner] = (positions[vertex] - grid.west) / grid.cell;
      corners[3 * corner + 1] = positions[vertex + 1];
      corners[3 * corner + 2] = (positions[vertex + 2] - grid.north) / grid.cell;
    }
    const normal = windingOf(soup, triangle);
    const flatness = Math.abs(normal[1]) / length(normal);
    const first = Math.max(Math.floor(Math.min(corners[2], corners[5], corners[8])), 0);
    const last = Math.min(Math.max(corners[2], corners[5], corners[8]), grid.rows - 1);
    for (let row = first; row <= last; row++) {
      const count = clip(half, clip(corners, 3, row, 1, half), row + 1, -1, strip);
      scanStrip(strip, count, grid.columns, (column, low, high) =>
        visit(row * grid.columns + column, low, high, flatness),
      );
    }
  }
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
  let west = Infinity;
  let east = -Infinity;
  let isLevel = true;
  for (let at = 0; at < 3 * count; at += 3) {
    west = Math.min(west, strip[at]);
    east = Math.max(east, strip[at]);
    isLevel &&= Math.abs(strip[at + 1] - strip[1]) < LEVEL_METRES;
  }
  const last = Math.min(east, columns - 1);
  for (let column = Math.max(Math.floor(west), 0); column <= last; column++) {
    if (isLevel) {
      visit(column, strip[1], strip[1]);
      continue;
    }
    let low = Infinity;
    let high = -Infinity;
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
