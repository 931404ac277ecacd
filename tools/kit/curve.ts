import { clamp, lerp } from "../../src/core/scalar";

/** `count` values, one for each index. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The `segments + 1` evenly spaced numbers from `from` to `to`, both included. */
export function steps(segments: number, from = 0, to = 1): number[] {
  return times(segments + 1, (index) => lerp(from, to, index / segments));
}

/** A bell: 1 at `centre`, and 1/e at `width` from it. */
export function bell(value: number, centre: number, width: number): number {
  return Math.exp(-(((value - centre) / width) ** 2));
}

/** The part of a number after the point, in [0, 1) for negative numbers too. */
export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** The cubic with the given values and slopes at 0 and 1. */
export function hermite(
  from: number,
  fromSlope: number,
  to: number,
  toSlope: number,
  t: number,
): number {
  const rise = to - from;
  const square = 3 * rise - 2 * fromSlope - toSlope;
  const cube = fromSlope + toSlope - 2 * rise;
  return from + t * (fromSlope + t * (square + t * cube));
}

/**
 * A smooth curve through a table. Each row is a key followed by its values, and keys rise.
 * The result gives the values at any key, and holds the first and last rows beyond the ends.
 */
export function curveThrough(rows: number[][]): (key: number) => number[] {
  const last = rows.length - 1;
  const slope = (row: number, column: number): number => {
    const before = rows[Math.max(row - 1, 0)];
    const after = rows[Math.min(row + 1, last)];
    return (after[column] - before[column]) / (after[0] - before[0]);
  };
  return (key) => {
    const row = clamp(
      rows.findLastIndex(([start]) => start <= key),
      0,
      last - 1,
    );
    const [from, to] = [rows[row], rows[row + 1]];
    const span = to[0] - from[0];
    const t = clamp((key - from[0]) / span, 0, 1);
    return times(from.length - 1, (index) => {
      const column = index + 1;
      const [fromSlope, toSlope] = [slope(row, column) * span, slope(row + 1, column) * span];
      return hermite(from[column], fromSlope, to[column], toSlope, t);
    });
  };
}

/** `segments + 1` points along a smooth path through the given ones, of any dimension. */
export function smoothPath<Point extends number[]>(points: Point[], segments: number): Point[] {
  const curve = curveThrough(points.map((point, index) => [index, ...point]));
  return steps(segments, 0, points.length - 1).map((key) => curve(key) as Point);
}

/** A smooth closed path through the points. Its first point is repeated at its end. */
export function smoothLoop<Point extends number[]>(points: Point[], segments: number): Point[] {
  const wrapped = [...points.slice(-1), ...points, ...points.slice(0, 2)];
  const curve = curveThrough(wrapped.map((point, index) => [index, ...point]));
  return steps(segments, 1, points.length + 1).map((key) => curve(key) as Point);
}

/** Numbers from `from` to `to`, both included, as near to `spacing` apart as fits evenly. */
export function spaced(from: number, to: number, spacing: number): number[] {
  return steps(Math.max(Math.round(Math.abs(to - from) / spacing), 1), from, to);
}

/** Each item with the one after it. */
export function pairs<Item>(items: Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index], item]);
}
