import type { TriangleSoup, Vec3 } from "../../core/geometry";
import { BODY_RADIUS, EYE_HEIGHT, isWalkable, STEP_HEIGHT } from "../body";
import { cellAt, type Grid, neighbourOf } from "./grid";
import { scanTriangles } from "./scan";

/** A stretch of solid over one cell. */
interface Span {
  cell: number;
  low: number;
  high: number;
  /** Its top is gentle enough to stand on. */
  isGentle: boolean;
  /** The next one up. */
  above?: Span;
}

/** A place to stand. */
export interface Footing {
  cell: number;
  height: number;
  /** There is another place to stand beneath it. */
  isUpstairs: boolean;
}

/** Tops within this many metres of each other are one surface. */
const SAME_TOP = 0.1;
/** A floor is looked for up to this many metres below a start, which may hang on a wall. */
const START_DROP = 2.5;

/** Every place that can be walked to from some starts, on all storeys. */
export function findFootings(soups: TriangleSoup[], grid: Grid, starts: Vec3[]): Footing[] {
  const columns = new Array<Span | undefined>(grid.columns * grid.rows).fill(undefined);
  for (const soup of soups) {
    scanTriangles(soup, grid, (cell, low, high, flatness) => {
      const isGentle = isWalkable([0, flatness, 0]);
      columns[cell] = insert(columns[cell], { cell, low, high, isGentle, above: undefined });
    });
  }
  const climb = Math.max(STEP_HEIGHT, grid.cell);
  const stepTo = (from: Span, side: number): Span | undefined => {
    let span = columns[neighbourOf(grid, from.cell, side)];
    while (span && !canStep(from, span, climb)) span = span.above;
    return span;
  };
  // A place with no room round it is a gap between rails or a ledge, where a body does not fit.
  const needsRoom = grid.cell < BODY_RADIUS;
  const passable = new Set(starts.flatMap((start) => floorUnder(columns, grid, start) ?? []));
  const origins = new Set(passable);
  for (const span of passable) {
    const around = [0, 1, 2, 3].flatMap((side) => stepTo(span, side) ?? []);
    if (needsRoom && around.length < 4 && !origins.has(span)) continue;
    for (const next of around) passable.add(next);
  }
  const lowest = new Map<number, number>();
  for (const { cell, high } of passable) lowest.set(cell, Math.min(lowest.get(cell) ?? high, high));
  return [...passable].map(({ cell, high }) => ({
    cell,
    height: high,
    isUpstairs: high > lowest.get(cell)!,
  }));
}

/** Puts a span into a column, joined with those that it touches. Returns the column's lowest. */
function insert(lowest: Span | undefined, added: Span): Span {
  let below: Span | undefined;
  let span = lowest;
  for (; span && span.high < added.low; span = span.above) below = span;
  for (; span && span.low <= added.high; span = span.above) {
    if (Math.abs(span.high - added.high) < SAME_TOP) added.isGentle ||= span.isGentle;
    else if (span.high > added.high) added.isGentle = span.isGentle;
    added.low = Math.min(added.low, span.low);
    added.high = Math.max(added.high, span.high);
  }
  added.above = span;
  if (!below) return added;
  below.above = added;
  return lowest!;
}

function ceilingOf(span: Span): number {
  return span.above?.low ?? Infinity;
}

function canStep(from: Span, to: Span, climb: number): boolean {
  const headroom = Math.min(ceilingOf(from), ceilingOf(to)) - Math.max(from.high, to.high);
  return to.isGentle && Math.abs(to.high - from.high) <= climb && headroom >= EYE_HEIGHT - climb;
}

function floorUnder(columns: (Span | undefined)[], grid: Grid, [x, y, z]: Vec3): Span | undefined {
  let floor: Span | undefined;
  for (let span = columns[cellAt(grid, x, z)]; span; span = span.above) {
    const isNear = span.high <= y + STEP_HEIGHT && span.high >= y - START_DROP;
    if (isNear && canStep(span, span, 0)) floor = span;
  }
  return floor;
}
