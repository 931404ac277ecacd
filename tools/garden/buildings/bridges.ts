import { pairs, spaced, steps } from "../../kit/curve";
import { keepInside, type Plot } from "../../kit/fields";
import { between, inRing, made, put, stand, type Prop } from "../../kit/prop";
import { flip, place, projectUvs } from "../../kit/shape";
import { block } from "../../kit/solids";
import { surface } from "../../kit/surfaces";
import { add, atHeight, type Vec2, type Vec3 } from "../../kit/vector";
import { lamp, roundLantern, stoneLantern } from "../lanterns";
import { WATER_LEVEL } from "../plan";
import { HUES, MASONRY } from "../stuffs/stuffs";
import {
  balustrade,
  budPost,
  flight,
  postsAlong,
  RISER,
  stoneBeam,
  TREAD,
  weathered,
} from "./stonework";

/** Metres: the arch's radius, the depth of its ring of stones, and half the level top. */
const [RADIUS, RING, LANDING] = [1.9, 0.26, 0.75];
const CROWN = WATER_LEVEL + RADIUS + RING + 0.1;
export const ARCH = { width: 1.8, end: LANDING + (Math.round(CROWN / RISER) - 1) * TREAD };

/** The height of the zigzag bridge's deck, and half its width, in metres. */
export const ZIGZAG_DECK = 0.12;
const ZIGZAG_HALF_WIDTH = 0.85;

/** The height of the arched bridge's deck at `x` from its middle. */
export function archDeckAt(x: number): number {
  return Math.min(
    CROWN,
    CROWN - ((Math.abs(x) - LANDING) * (CROWN - RISER)) / (ARCH.end - LANDING),
  );
}

/** A stepped bridge along X, whose arch and its reflection make a full moon. */
export function archedBridge(): Prop {
  const { width, end } = ARCH;
  const side = width / 2 + 0.14;
  const along = (spacing: number): number[] => [
    ...spaced(-end, -LANDING, spacing),
    ...spaced(LANDING, end, spacing),
  ];
  const columns = [...along(0.4), 0].sort((a, b) => a - b);
  const wall = surface(columns, steps(7), (x, up) => [x, -0.9 + up * (archDeckAt(x) + 0.9), side]);
  const spandrel = keepInside(wall, ([x, y]) => RADIUS + RING / 2 - Math.hypot(x, y - WATER_LEVEL));
  const vault = surface(steps(16, -0.3, Math.PI + 0.3), [-side, 0, side], (angle, z) => [
    Math.cos(angle) * (RADIUS + 0.02),
    WATER_LEVEL + Math.sin(angle) * (RADIUS + 0.02),
    z,
  ]);
  const stones = 15;
  const stone = block([0, RADIUS, side - 0.08], [(3.42 * RADIUS) / (stones - 1), RING, 0.24], 0.02);
  const voussoirs = steps(stones - 1, -92, 92).map((degrees) =>
    place(stone, { angles: [0, 0, degrees], at: [0, WATER_LEVEL, 0] }),
  );
  const rail = along(1.3).map((x): Vec3 => [x, archDeckAt(x), side - 0.06]);
  return [
    made(MASONRY, flip(vault), HUES.granite),
    ...weathered("landing", [block([0, CROWN - 0.2, 0], [2 * LANDING, 0.2, width + 0.2], 0.02)]),
    ...put(roundLantern(0.12, "amber"), { at: [0, WATER_LEVEL + RADIUS, 0], size: 1.2 }),
    ...inRing(2, [
      made(MASONRY, projectUvs(spandrel), HUES.granite),
      ...weathered("arch", voussoirs),
      ...stand(flight(CROWN, width + 0.2), [LANDING, 0, 0]),
      ...balustrade(rail, 0.66),
      lamp([0, 0.2, side + 2.2], 14),
    ]),
  ];
}

/** The floor of each leg of a zigzag bridge, whose turns are all right angles. */
export function legsOf(path: Vec2[]): Plot[] {
  return pairs(path).map(([from, to]) => ({
    west: Math.min(from[0], to[0]) - ZIGZAG_HALF_WIDTH,
    east: Math.max(from[0], to[0]) + ZIGZAG_HALF_WIDTH,
    north: Math.min(from[1], to[1]) - ZIGZAG_HALF_WIDTH,
    south: Math.max(from[1], to[1]) + ZIGZAG_HALF_WIDTH,
  }));
}

/** Long slabs on piers just clear of the water, between rails that are low enough to sit on. */
export function zigzagBridge(path: Vec2[]): Prop {
  const half = ZIGZAG_HALF_WIDTH;
  const legs = pairs(path).flatMap(([from, to], index) =>
    between(atHeight(from), atHeight(to), (length) => {
      // Each leg takes in the corner at its start, and stops short of the next.
      const joints = spaced(-length / 2 - (index > 0 ? half : 0), length / 2 - half, 1.7);
      if (index === path.length - 2) joints[joints.length - 1] += half;
      const slabs = pairs(joints).flatMap(([start, end]) =>
        [-half / 2, half / 2].map((z) =>
          block([(start + end) / 2, ZIGZAG_DECK - 0.16, z], [end - start, 0.16, half], 0.015),
        ),
      );
      const piers = joints
        .slice(1)
        .map((x) => block([x - 0.2, -0.9, 0], [0.3, 0.87, 2 * half - 0.2], 0));
      return weathered(`leg ${index}`, [...slabs, ...piers]);
    }),
  );
  const edges = [-1, 1].map((side) => offset(path, side * (half - 0.1)));
  const lanterns = [edges[0][1], edges[1][2], edges[1][3], edges[0][4], edges[0][5], edges[1][6]];
  return [
    ...legs,
    ...edges.flatMap((edge) => seatRail(edge.slice(0, -1))),
    ...lanterns.flatMap((at) => put(stoneLantern(), { at: add(at, [0, 0.1, 0]), size: 0.72 })),
  ];
}

/** The deck's edge, `metres` to one side of the path. */
function offset(path: Vec2[], metres: number): Vec3[] {
  const sideways = pairs(path).map(([from, to]): Vec3 => [
    Math.sign(from[1] - to[1]) * metres,
    0,
    Math.sign(to[0] - from[0]) * metres,
  ]);
  return path.map((point, index) =>
    add(atHeight(point, ZIGZAG_DECK), ...sideways.slice(Math.max(index - 1, 0), index + 1)),
  );
}

function seatRail(corners: Vec3[]): Prop {
  const posts = postsAlong(corners, 1.7);
  const rails = pairs(posts).flatMap(([from, to]) =>
    between(from, to, (length) => weathered(from.join(), [stoneBeam(length, 0.27, 0.11, 0.1)])),
  );
  return [
    ...weathered(
      "zigzag",
      posts.map((at) => place(budPost(0.36), { at })),
    ),
    ...rails,
  ];
}
