import type { Grid } from "./grid";
import type { Footing } from "./walkable";

/** One level of a building, or the ground round it. */
export interface Storey {
  /** Whatever is this high, and lower than the next storey's `from`, belongs to it. In metres. */
  from: number;
  /** The height of its floor in each cell of the survey. NaN where it has none. */
  floor: Float32Array;
}

/** Floors are counted in bands this many metres high. */
const BAND = 0.25;
/** An upper storey has this many square metres of level floor, which a stair or a landing has not. */
const LEAST_AREA = 5;
const LEAST_STOREY_HEIGHT = 2;
/** A storey begins this many metres below its floor, partway up the stairs. */
const LEAD = 0.9;
const MOST_STOREYS = 12;

/** Sorts places to stand into storeys, from the lowest. A hill or a terrace is not a storey. */
export function findStoreys(footings: Footing[], grid: Grid): Storey[] {
  const storeys = [-Infinity, ...upperLevels(footings, grid).map((level) => level - LEAD)].map(
    (from) => ({ from, floor: new Float32Array(grid.columns * grid.rows).fill(NaN) }),
  );
  for (const { cell, height } of footings) {
    const { floor } = storeys[storeyAt(storeys, height)];
    if (!(floor[cell] > height)) floor[cell] = height;
  }
  return storeys;
}

/** The index of the storey that a height belongs to. */
export function storeyAt(storeys: readonly Pick<Storey, "from">[], height: number): number {
  return storeys.filter(({ from }) => from <= height).length - 1;
}

/** The square metres of floor in each band of height, given one height a cell. */
export function areasByBand(heights: number[], grid: Grid): Map<number, number> {
  const areas = new Map<number, number>();
  for (const height of heights) {
    const band = Math.round(height / BAND);
    areas.set(band, (areas.get(band) ?? 0) + grid.cell ** 2);
  }
  return areas;
}

/** Whether there is more floor at a height than a stair or a landing has. */
export function isBroad(areas: Map<number, number>, height: number): boolean {
  return (areas.get(Math.round(height / BAND)) ?? 0) >= LEAST_AREA;
}

/** The heights at which much floor lies over other floor. */
function upperLevels(footings: Footing[], grid: Grid): number[] {
  const upstairs = footings.filter(({ isUpstairs }) => isUpstairs).map(({ height }) => height);
  const areas = areasByBand(upstairs, grid);
  const levels: number[] = [];
  for (const [band, area] of [...areas].sort((a, b) => b[1] - a[1])) {
    const isApart = levels.every((level) => Math.abs(level - band * BAND) >= LEAST_STOREY_HEIGHT);
    if (area >= LEAST_AREA && isApart && levels.length < MOST_STOREYS - 1) levels.push(band * BAND);
  }
  return levels.sort((a, b) => a - b);
}
