/** Tells apart the patches of a section that are neither floor nor cut nor water. */
import { boundsOf } from "../../core/geometry";
import { levelDistance } from "../../core/vector";
import { centreOf, neighbourOf, spread } from "./grid";
import { Kind, type Section } from "./section";

/** A hollow between cuts that is thinner than this many metres is the inside of a wall. */
const THICKEST_WALL = 0.7;
/** Metres from corner to corner. */
const LARGEST_SPECK = 1.8;

/** Fills what is cut on every side: models are shells, so a cut wall is two lines. */
export function fillHollows(section: Section): void {
  const { grid, kinds } = section;
  for (const patch of patchesOf(section, (cell) => kinds[cell] === Kind.outside)) {
    const { walled, isOpen, isAtEdge } = borderOf(section, patch);
    if (isOpen || isAtEdge) continue;
    const thickness = (2 * patch.length * grid.cell) / walled;
    for (const cell of patch) kinds[cell] = thickness < THICKEST_WALL ? Kind.wall : Kind.mass;
  }
}

/** Gives surfaces their kinds, except the land round a building, which runs off the plan. */
export function fillSurfaces(section: Section, kindOf: (cell: number) => number): void {
  const isSurface = (cell: number): boolean =>
    section.kinds[cell] === Kind.outside && kindOf(cell) !== Kind.outside;
  for (const patch of patchesOf(section, isSurface)) {
    const { isOpen, isAtEdge } = borderOf(section, patch);
    if (isOpen || !isAtEdge) for (const cell of patch) section.kinds[cell] = kindOf(cell);
  }
}

/** A small thing that is cut in the open is a post, a trunk or a barrel, and not a wall. */
export function demoteSpecks(section: Section, roofed: Uint8Array): void {
  const { grid, kinds } = section;
  for (const patch of patchesOf(section, (cell) => kinds[cell] === Kind.wall)) {
    if (patch.length * grid.cell ** 2 > LARGEST_SPECK ** 2 || roofed[patch[0]]) continue;
    const { min, max } = boundsOf(patch.flatMap((cell) => centreOf(grid, cell)));
    if (levelDistance(min, max) < LARGEST_SPECK) for (const cell of patch) kinds[cell] = Kind.thing;
  }
}

/** Clears whatever does not hang together with these cells, such as the roof of another building. */
export function keepJoined({ grid, kinds }: Section, seeds: number[]): void {
  const kept = new Uint8Array(kinds.length);
  for (const cell of seeds) kept[cell] = kinds[cell];
  spread(grid, seeds, (to) => {
    if (kept[to] === kinds[to]) return false;
    kept[to] = kinds[to];
    return true;
  });
  kinds.set(kept);
}

function* patchesOf(
  { grid, kinds }: Section,
  counts: (cell: number) => boolean,
): Generator<number[]> {
  const seen = new Uint8Array(kinds.length);
  const claim = (cell: number): boolean => {
    if (seen[cell] || !counts(cell)) return false;
    seen[cell] = 1;
    return true;
  };
  for (let first = 0; first < kinds.length; first++) {
    if (claim(first)) yield spread(grid, [first], claim);
  }
}

/** How many sides of a patch's cells meet a wall, and whether any meets floor or the plan's edge. */
function borderOf(
  { grid, kinds }: Section,
  patch: number[],
): { walled: number; isOpen: boolean; isAtEdge: boolean } {
  const border = { walled: 0, isOpen: false, isAtEdge: false };
  for (const cell of patch) {
    for (let side = 0; side < 4; side++) {
      const beside = neighbourOf(grid, cell, side);
      if (beside < 0) border.isAtEdge = true;
      else if (kinds[beside] === Kind.wall) border.walled++;
      else if (kinds[beside] !== Kind.outside) border.isOpen = true;
    }
  }
  return border;
}
