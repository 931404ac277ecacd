import type { Bounds, Vec3 } from "../../core/geometry";

/** Square cells over the ground, numbered row by row. Columns run along +X and rows along +Z. */
export interface Grid {
  west: number;
  north: number;
  /** The side of a cell, in metres. */
  cell: number;
  columns: number;
  rows: number;
}

/** The grid over a box that has at most `most` cells a side, and none under `finest` metres. */
export function gridOver({ min, max }: Bounds, most: number, finest: number): Grid {
  const [width, depth] = [max[0] - min[0], max[2] - min[2]];
  const cell = Math.max(Math.max(width, depth) / most, finest);
  const count = (span: number): number => Math.max(Math.ceil(span / cell), 1);
  return { west: min[0], north: min[2], cell, columns: count(width), rows: count(depth) };
}

/** The cell under a point, or the nearest one. */
export function cellAt({ west, north, cell, columns, rows }: Grid, x: number, z: number): number {
  const column = Math.min(Math.max(Math.floor((x - west) / cell), 0), columns - 1);
  const row = Math.min(Math.max(Math.floor((z - north) / cell), 0), rows - 1);
  return row * columns + column;
}

export function centreOf({ west, north, cell, columns }: Grid, index: number, y = 0): Vec3 {
  const column = index % columns;
  const row = Math.floor(index / columns);
  return [west + (column + 0.5) * cell, y, north + (row + 0.5) * cell];
}

/** The cell to the west, east, north or south, for `side` from 0 to 3. Off the grid it is −1. */
export function neighbourOf({ columns, rows }: Grid, index: number, side: number): number {
  if (side === 0) return index % columns > 0 ? index - 1 : -1;
  if (side === 1) return index % columns < columns - 1 ? index + 1 : -1;
  if (side === 2) return index >= columns ? index - columns : -1;
  return index < columns * (rows - 1) ? index + columns : -1;
}

/**
 * Spreads from some cells to their neighbours, nearest first, and returns all that were reached.
 * @param enter Says whether to go on into a cell. It must not say so twice for one cell.
 */
export function spread(
  { columns, rows }: Grid,
  seeds: number[],
  enter: (to: number, from: number, steps: number) => boolean,
): number[] {
  const lastRow = columns * (rows - 1);
  const reached = seeds.slice();
  let [steps, waveEnd] = [1, reached.length];
  for (let at = 0; at < reached.length; at++) {
    if (at === waveEnd) [steps, waveEnd] = [steps + 1, reached.length];
    const from = reached[at];
    const column = from % columns;
    if (column > 0 && enter(from - 1, from, steps)) reached.push(from - 1);
    if (column < columns - 1 && enter(from + 1, from, steps)) reached.push(from + 1);
    if (from >= columns && enter(from - columns, from, steps)) reached.push(from - columns);
    if (from < lastRow && enter(from + columns, from, steps)) reached.push(from + columns);
  }
  return reached;
}

/** The cells for which something holds. */
export function cellsWhere({ columns, rows }: Grid, holds: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < columns * rows; cell++) if (holds(cell)) cells.push(cell);
  return cells;
}
