import type { Vec3 } from "../../core/geometry";
import { clamp, lerp, smoothstep } from "../../core/scalar";
import { levelDistance } from "../../core/vector";
import { cellAt, cellsWhere, centreOf, neighbourOf, spread } from "./grid";
import { Kind, type Section } from "./section";

/** The spread of a tree's branches. */
export interface Crown {
  position: Vec3;
  radius: number;
}

type Color = readonly [red: number, green: number, blue: number];

/** In sRGB, for a dark panel. */
const COLORS: Record<number, Color> = {
  [Kind.floor]: [74, 78, 86],
  [Kind.room]: [104, 88, 74],
  [Kind.wall]: [238, 228, 208],
  [Kind.mass]: [96, 96, 98],
  [Kind.thing]: [132, 126, 118],
  [Kind.verge]: [42, 47, 54],
  [Kind.water]: [30, 78, 104],
};
const SHALLOWS: Color = [52, 116, 142];
const EARTH: Color = [44, 62, 56];
const LEAVES: Color = [104, 150, 112];
const LINE: Color = [16, 17, 24];
const OPAQUE = 255;

/** A drop of this many metres between two cells is drawn as a faint line, and as a full one. */
const LINE_DROP = { faint: 0.015, full: 0.16 };
const LINE_STRENGTH = 0.6;
/** Floor that rises by this much a metre is open ground, where this share of it does: not a ramp. */
const EARTH_SLOPE = { least: 0.004, most: 0.3 };
const LEAST_EARTH_SHARE = 0.15;
/** Water is paler within this many metres of its shore. */
const SHORE_METRES = 0.9;
const CROWN_STRENGTH = { inside: 0.3, rim: 0.55 };
/** How much of the storey below shows where this one has nothing. */
const GHOST = 0.25;

/** Colours a section, as rows of red, green, blue and opacity. */
export function paintSection(
  section: Section,
  crowns: readonly Crown[],
  below?: Uint8ClampedArray,
): Uint8ClampedArray<ArrayBuffer> {
  const { kinds } = section;
  const pixels = below?.slice() ?? new Uint8ClampedArray(4 * kinds.length);
  const floor = cellsWhere(section.grid, (cell) => kinds[cell] === Kind.floor);
  const earth = floor.filter((cell) => earthAt(section, cell) === 1);
  const hasEarth = earth.length > LEAST_EARTH_SHARE * floor.length;
  for (let cell = 0; cell < kinds.length; cell++) {
    if (kinds[cell] === Kind.outside) {
      pixels[4 * cell + 3] *= GHOST;
      continue;
    }
    tint(pixels, cell, COLORS[kinds[cell]], 1);
    if (hasEarth && kinds[cell] === Kind.floor) tint(pixels, cell, EARTH, earthAt(section, cell));
    tint(pixels, cell, LINE, LINE_STRENGTH * lineAt(section, cell));
    pixels[4 * cell + 3] = OPAQUE;
  }
  paintShores(section, pixels);
  for (const crown of crowns) paintCrown(section, pixels, crown);
  return pixels;
}

function tint(pixels: Uint8ClampedArray, cell: number, color: Color, share: number): void {
  for (let channel = 0; channel < 3; channel++) {
    pixels[4 * cell + channel] = lerp(pixels[4 * cell + channel], color[channel], share);
  }
}

/** From 0 to 1: how sharply the surface breaks here, as at a step or a table's edge. A slope is 0. */
function lineAt(section: Section, cell: number): number {
  const { grid, kinds, top } = section;
  if (!isSurface(section, cell) || kinds[cell] === Kind.water) return 0;
  let sharpest = 0;
  for (let side = 0; side < 4; side += 2) {
    const one = neighbourOf(grid, cell, side);
    const other = neighbourOf(grid, cell, side + 1);
    if (!isSurface(section, one) || !isSurface(section, other)) continue;
    sharpest = Math.max(sharpest, Math.abs(top[one] + top[other] - 2 * top[cell]));
  }
  return Math.sqrt(clamp((sharpest - LINE_DROP.faint) / LINE_DROP.full, 0, 1));
}

/** From 0 to 1: whether this is open ground, which rolls gently, and not paving, which is level. */
function earthAt({ grid, top }: Section, cell: number): number {
  const across = top[cell + 1] - top[cell - 1];
  const along = top[cell + grid.columns] - top[cell - grid.columns];
  const slope = Math.sqrt(across ** 2 + along ** 2) / (2 * grid.cell);
  return slope < EARTH_SLOPE.most ? smoothstep(0, EARTH_SLOPE.least, slope) : 0;
}

function isSurface({ kinds, top }: Section, cell: number): boolean {
  return (
    cell >= 0 &&
    kinds[cell] !== Kind.wall &&
    kinds[cell] !== Kind.mass &&
    Number.isFinite(top[cell])
  );
}

function paintShores({ grid, kinds }: Section, pixels: Uint8ClampedArray): void {
  const painted = new Uint8Array(kinds.length);
  const touchesWater = (cell: number): boolean =>
    kinds[cell - 1] === Kind.water ||
    kinds[cell + 1] === Kind.water ||
    kinds[cell - grid.columns] === Kind.water ||
    kinds[cell + grid.columns] === Kind.water;
  const land = cellsWhere(grid, (cell) => kinds[cell] !== Kind.water && touchesWater(cell));
  spread(grid, land, (to, _, steps) => {
    const nearness = 1 - smoothstep(0, SHORE_METRES, steps * grid.cell);
    if (kinds[to] !== Kind.water || painted[to] || nearness === 0) return false;
    painted[to] = 1;
    tint(pixels, to, SHALLOWS, nearness);
    return true;
  });
}

function paintCrown({ grid, kinds }: Section, pixels: Uint8ClampedArray, crown: Crown): void {
  const { position, radius } = crown;
  const gapOf = (cell: number): number => radius - levelDistance(centreOf(grid, cell), position);
  const disc = new Set([cellAt(grid, position[0], position[2])]);
  spread(grid, [...disc], (to) => gapOf(to) > 0 && disc.size < disc.add(to).size);
  for (const cell of disc) {
    if (kinds[cell] === Kind.wall || kinds[cell] === Kind.room || gapOf(cell) <= 0) continue;
    const isRim = gapOf(cell) < 2 * grid.cell;
    tint(pixels, cell, LEAVES, isRim ? CROWN_STRENGTH.rim : CROWN_STRENGTH.inside);
  }
}
