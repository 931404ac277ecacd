import { type Bounds, boundsOf, type TriangleSoup, type Vec3 } from "../core/geometry";
import { Random } from "../core/random";
import { distance, length, mix, raise, subtract, unit } from "../core/vector";
import { BODY, STEP_HEIGHT } from "./body";
import type { CollisionWorld } from "./collision-world";
import { cornersOf } from "./soup";
import { floorsAt, isCovered } from "./standing";

/** A sampled place where the visitor can stand. */
export interface Spot {
  feet: Vec3;
  level: boolean;
  /** A roof is open to the sky and has another place to stand beneath it. */
  setting: "indoors" | "outdoors" | "roof";
}

/** Spots that are joined by walking. */
export interface Region {
  spots: Spot[];
  /** Square metres of level floor. */
  levelArea: number;
  /** Metres from one spot to the next. */
  spacing: number;
}

const DETAIL_SAMPLES = 192;
/** A triangle longer than this many metres, and this many times the median, is lawn or sky. */
const BACKDROP_SIZE = 50;
const BACKDROP_RATIO = 8;
/** The share of detail at each end of an axis that counts as stray. */
const STRAY_SHARE = 0.02;
/** How far the survey looks beyond the detail, in metres. */
const MARGIN = 4;
const MOST_COLUMNS = 3000;
const FINEST_CELL = 0.25;
/** The grid seldom runs through the middle of a doorway, so it is walked by a slimmer body. */
const SLIM_BODY = { ...BODY, radius: 0.12 };
/** The upward part of the normal of a floor that slopes by 8° at most. */
const LEVEL_NORMAL = 0.99;

/** The middles of triangles picked at random: they gather where the modeller spent effort. */
export function sampleDetail(soup: TriangleSoup): Vec3[] {
  const random = new Random("detail");
  const triangles = soup.indices.length / 3;
  const samples = Array.from({ length: triangles > 0 ? DETAIL_SAMPLES : 0 }, () => {
    const [a, b, c] = cornersOf(soup, Math.floor(random.next() * triangles));
    return {
      middle: mix(mix(a, b, 1 / 2), c, 1 / 3),
      size: Math.max(distance(a, b), distance(a, c)),
    };
  });
  const sizes = samples.map(({ size }) => size).sort((a, b) => a - b);
  const largest = Math.max(BACKDROP_SIZE, BACKDROP_RATIO * sizes[Math.floor(sizes.length / 2)]);
  return samples.filter(({ size }) => size <= largest).map(({ middle }) => middle);
}

/** The box round most of the detail: a house without its square kilometre of lawn. */
export function focusOf(detail: Vec3[]): Bounds {
  const focus = boundsOf([]);
  const stray = Math.floor(detail.length * STRAY_SHARE);
  for (let axis = 0; axis < 3; axis++) {
    const values = detail.map((point) => point[axis]).sort((a, b) => a - b);
    focus.min[axis] = values.at(stray) ?? 0;
    focus.max[axis] = values.at(-1 - stray) ?? 0;
  }
  return focus;
}

/** Samples the floors in and round a box on a grid, on every storey, and groups them. */
export function surveyFloors(world: CollisionWorld, focus: Bounds): Region[] {
  const [west, , north] = focus.min.map((low, axis) =>
    Math.max(low - MARGIN, world.bounds.min[axis]),
  );
  const [east, , south] = focus.max.map((high, axis) =>
    Math.min(high + MARGIN, world.bounds.max[axis]),
  );
  const cell = Math.max(FINEST_CELL, Math.sqrt(((east - west) * (south - north)) / MOST_COLUMNS));

  const links = new Map<Spot, Spot[]>();
  let previousRow: Spot[][] = [];
  for (let z = north + cell / 2; z < south; z += cell) {
    const row: Spot[][] = [];
    for (let x = west + cell / 2; x < east; x += cell) {
      const spots = spotsAt(world, x, z);
      const neighbours = [...(row.at(-1) ?? []), ...(previousRow[row.length] ?? [])];
      for (const spot of spots) {
        const joined = neighbours.filter((other) => areJoined(world, spot, other, cell));
        links.set(spot, joined);
        for (const other of joined) links.get(other)?.push(spot);
      }
      row.push(spots);
    }
    previousRow = row;
  }
  return groupsOf(links).map((spots) => ({
    spots,
    levelArea: spots.filter((spot) => spot.level).length * cell ** 2,
    spacing: cell,
  }));
}

/** Whether feet stand among the spots of a region. */
export function isInRegion({ spots, spacing }: Region, feet: Vec3): boolean {
  return spots.some(
    (spot) =>
      distance(spot.feet, feet) < 2 * spacing && Math.abs(spot.feet[1] - feet[1]) < STEP_HEIGHT,
  );
}

/** At most `most` of the spots, evenly spread through the list. */
export function thinOut(spots: Spot[], most: number): Spot[] {
  const count = Math.min(spots.length, most);
  return Array.from({ length: count }, (_, index) => {
    return spots[Math.floor((index * spots.length) / count)];
  });
}

function spotsAt(world: CollisionWorld, x: number, z: number): Spot[] {
  const floors = floorsAt(world, x, z).filter(({ point }) => !world.overlap(SLIM_BODY, point));
  return floors.map(({ point, normal }, storey) => {
    const open = floors.length > 1 ? "roof" : "outdoors";
    const covered = storey > 0 || isCovered(world, point);
    return { feet: point, level: normal[1] >= LEVEL_NORMAL, setting: covered ? "indoors" : open };
  });
}

function areJoined(world: CollisionWorld, a: Spot, b: Spot, cell: number): boolean {
  const rise = Math.abs(a.feet[1] - b.feet[1]);
  if (rise > Math.max(STEP_HEIGHT, cell)) return false;
  const [knee, way] = [raise(a.feet, STEP_HEIGHT), subtract(b.feet, a.feet)];
  return !world.barsWay(knee, unit(way), length(way));
}

function groupsOf(links: Map<Spot, Spot[]>): Spot[][] {
  const ungrouped = new Set(links.keys());
  const groups: Spot[][] = [];
  for (const seed of ungrouped) {
    const group = new Set([seed]);
    for (const spot of group) {
      ungrouped.delete(spot);
      for (const neighbour of links.get(spot) ?? []) group.add(neighbour);
    }
    groups.push([...group]);
  }
  return groups;
}
