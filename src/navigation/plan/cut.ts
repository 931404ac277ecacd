import type { TriangleSoup } from "../../core/geometry";
import { STEP_HEIGHT } from "../body";
import { cellAt, cellsWhere, centreOf, type Grid, spread } from "./grid";
import { demoteSpecks, fillHollows, fillSurfaces, keepJoined } from "./patches";
import { type CellVisitor, scanTriangles } from "./scan";
import { Kind, type Section } from "./section";
import { areasByBand, isBroad } from "./storeys";

interface SectionInput {
  solid: TriangleSoup;
  water: readonly TriangleSoup[];
  isUpstairs: boolean;
  /** The storey's floor on the coarser grid of the survey. */
  survey: { grid: Grid; floor: Float32Array };
}

/** Metres above the floor. */
const CUT_HEIGHT = 1.25;
/** What lies more than this many metres below the floor belongs to another storey. */
const DEPTH = 1.6;
/** What stands this many metres above the floor is a thing on it. */
const LEAST_THING_HEIGHT = 0.15;
/** The survey's floor stops up to this many of its cells short of a wall. */
const SURVEY_SHORTFALL = 3;
/** A surface at least this flat is a roof over what is under it. */
const LEAST_ROOF_FLATNESS = 0.5;
const NARROWEST_ROOF = 1.3;

export function cutSection(
  { solid, water, survey, isUpstairs }: SectionInput,
  grid: Grid,
): Section {
  const count = grid.columns * grid.rows;
  const surveyCells = new Int32Array(count).map((_, cell) => {
    const centre = centreOf(grid, cell);
    return cellAt(survey.grid, centre[0], centre[2]);
  });
  const nearest = nearestFloors(survey);
  const levelAt = (cell: number): number => nearest[surveyCells[cell]];

  const section = { grid, kinds: new Uint8Array(count), top: new Float32Array(count) };
  const { kinds, top } = section;
  const roofed = new Uint8Array(count);
  top.fill(-Infinity);
  const meet: CellVisitor = (cell, low, high, flatness) => {
    const cut = levelAt(cell) + CUT_HEIGHT;
    if (high < cut) top[cell] = Math.max(top[cell], high);
    else if (low <= cut) kinds[cell] = Kind.wall;
    if (high >= cut && flatness > LEAST_ROOF_FLATNESS) roofed[cell] = 1;
  };
  const lowest = nearest.reduce((least, level) => Math.min(least, level)) - DEPTH;
  scanTriangles(solid, grid, meet, isUpstairs ? lowest : -Infinity);
  dropNarrow(grid, roofed);
  for (const surface of water) {
    scanTriangles(surface, grid, (cell, height) => {
      if (kinds[cell] === Kind.wall || height < top[cell]) return;
      const rise = height - levelAt(cell);
      if (rise < CUT_HEIGHT && (!isUpstairs || rise > -DEPTH)) kinds[cell] = Kind.water;
    });
  }

  const isOpen = (cell: number): boolean => kinds[cell] === Kind.outside;
  const layFloor = (cell: number): number => (kinds[cell] = roofed[cell] ? Kind.room : Kind.floor);
  const surveyed = cellsWhere(
    grid,
    (cell) => isOpen(cell) && Math.abs(top[cell] - survey.floor[surveyCells[cell]]) < STEP_HEIGHT,
  );
  surveyed.forEach(layFloor);
  const reach = (SURVEY_SHORTFALL * survey.grid.cell) / grid.cell;
  spread(grid, surveyed, (to, from, steps) => {
    const isLevel = Math.abs(top[to] - top[from]) < LEAST_THING_HEIGHT;
    return steps <= reach && isOpen(to) && isLevel && layFloor(to) !== Kind.outside;
  });

  fillHollows(section);
  fillSurfaces(section, (cell) => {
    const rise = top[cell] - levelAt(cell);
    if (rise < -DEPTH) return Kind.outside;
    if (rise > LEAST_THING_HEIGHT) return Kind.thing;
    return roofed[cell] && rise > -LEAST_THING_HEIGHT ? Kind.room : Kind.verge;
  });
  demoteSpecks(section, roofed);
  if (isUpstairs) keepJoined(section, surveyed);
  return section;
}

/** Clears the marked strips that are too narrow to shelter under: beams, lintels, copings. */
function dropNarrow({ columns, rows, cell }: Grid, marks: Uint8Array): void {
  const reach = NARROWEST_ROOF / 2 / cell;
  const carry = (value: number, first: number, stride: number, count: number): void => {
    let gap = reach;
    for (let at = first, left = count; left > 0; at += stride, left--) {
      gap = marks[at] === value ? 0 : gap + 1;
      if (gap <= reach) marks[at] = value;
    }
  };
  // Worn down and grown back, along rows and then columns, which keeps corners square.
  for (const value of [0, 1]) {
    for (let first = 0; first < marks.length; first += columns) {
      carry(value, first, 1, columns);
      carry(value, first + columns - 1, -1, columns);
    }
    for (let first = 0; first < columns; first++) {
      carry(value, first, columns, rows);
      carry(value, first + columns * (rows - 1), -columns, rows);
    }
  }
}

/**
 * For every cell, the height from which it is measured: that of the floor in it or just beside it,
 * or else of the nearest broad floor. A stair thus lifts the cut over itself, and not over the room.
 */
function nearestFloors({ grid, floor }: SectionInput["survey"]): Float32Array {
  const isKnown = (cell: number): boolean => !Number.isNaN(floor[cell]);
  const known = cellsWhere(grid, isKnown);
  const areas = areasByBand(
    known.map((cell) => floor[cell]),
    grid,
  );
  const broad = known.filter((cell) => isBroad(areas, floor[cell]));
  const carry = (seeds: number[], reach: number): Float32Array => {
    const heights = new Float32Array(floor.length).fill(NaN);
    for (const cell of seeds) heights[cell] = floor[cell];
    spread(grid, seeds, (to, from, steps) => {
      if (steps > reach || !Number.isNaN(heights[to])) return false;
      heights[to] = heights[from];
      return true;
    });
    return heights;
  };
  const far = carry(broad.length > 0 ? broad : known, Infinity);
  return carry(known, SURVEY_SHORTFALL).map((near, cell) =>
    Number.isNaN(near) ? far[cell] : near,
  );
}
