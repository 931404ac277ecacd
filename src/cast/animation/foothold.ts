import { add, addScaled, levelDistance, mix, unit, UP, type Vector } from "../../core/vector";
import type { Body, Ground } from "../body";

/** A place on the ground for a foot: the point under its ankle, and the slope there. */
export interface Foothold {
  point: Vector;
  normal: Vector;
}

/** Ground further than this many metres from where it was expected is furniture, or a drop. */
const MOST_SURPRISE = 0.4;
/** The Y of the steepest normal that a foot lies along (50°). */
const STEEPEST = 0.64;
/** A foot whose ends stand within this many metres of one plane lies on one surface. */
const EVEN = 0.015;
/** The ground is felt at this many points from the ankle to the ball, and a foot shifts by as much. */
const POINTS_TO_BALL = 4;
const [HEEL, TIP] = [-1, 6];
const SHIFTS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];
/** What counts against a foothold: each point from heel to tip that is over air, or inside a step. */
const OVERHANG_COSTS = [0.5, 2, 0, 0, 2, 0, 2, 0.5];
const BURIED_COST = 10;
const SHIFT_COST = 0.1;

/** Metres between the probes that follow the ground: less than a tread, so that none is missed. */
const PROBE_SPACING = 0.2;
/** Steps are short from this many metres before stairs until this many after them. */
const SURVEY = { ahead: 1.1, behind: 0.8 };

/** The ground under a point, near the point's own height; undefined where there is none. */
export function probe(ground: Ground | undefined, [x, y, z]: Vector): Foothold | undefined {
  const hit = ground?.groundBelow([x, y + MOST_SURPRISE, z], 2 * MOST_SURPRISE);
  return hit && { point: hit.point, normal: hit.normal[1] > STEEPEST ? hit.normal : UP };
}

/** The height of a foothold's plane under a point. */
export function heightOn({ point, normal }: Foothold, [x, , z]: Vector): number {
  return point[1] - ((x - point[0]) * normal[0] + (z - point[2]) * normal[2]) / normal[1];
}

/**
 * The place near `wish` where a foot best fits on one tread. Where no tread is deep enough its ends
 * overhang, and where there is no ground at all it keeps the height of the wish.
 * @param toBall From the ankle to the ball of the foot, level.
 */
export function findFoothold(ground: Ground | undefined, wish: Vector, toBall: Vector): Foothold {
  const placeOf = (point: number): Vector => addScaled(wish, toBall, point / POINTS_TO_BALL);
  const felt = new Map<number, Foothold | undefined>();
  const feel = (point: number): Foothold | undefined => {
    if (!felt.has(point)) felt.set(point, probe(ground, placeOf(point)));
    return felt.get(point);
  };
  const standOn = (plane: Foothold, shift: number): Foothold => {
    const [x, , z] = placeOf(shift);
    return { point: [x, heightOn(plane, [x, 0, z]), z], normal: plane.normal };
  };

  const [heel, tip] = [feel(HEEL), feel(TIP)];
  if (!heel && !tip) return { point: wish, normal: UP };
  if (heel && tip && Math.abs(riseFrom(heel, tip)) < EVEN) return standOn(heel, 0);

  let best = { cost: Infinity, hold: { point: wish, normal: UP } };
  for (const shift of SHIFTS) {
    let cost = Math.abs(shift) * SHIFT_COST;
    const ball = cost < best.cost && feel(shift + POINTS_TO_BALL);
    if (!ball) continue;
    OVERHANG_COSTS.forEach((overhangCost, index) => {
      const rise = riseFrom(ball, feel(shift + HEEL + index));
      if (Math.abs(rise) > EVEN) cost += rise > 0 ? BURIED_COST : overhangCost;
    });
    if (cost < best.cost) best = { cost, hold: standOn(ball, shift) };
  }
  return best.hold;
}

/** The highest ground under a foot that is at `ankle` and about to move on by `ahead`. */
export function highestUnder(
  ground: Ground | undefined,
  ankle: Vector,
  toBall: Vector,
  ahead: Vector,
): number {
  const ball = add(ankle, [toBall[0], 0, toBall[2]]);
  const points = [ankle, ball, add(ball, ahead)];
  return Math.max(...points.map((point) => probe(ground, point)?.point[1] ?? -Infinity));
}

/** The ground's height under `to`, felt out from `from`: it climbs stairs, but not onto a table. */
export function heightTowards(ground: Ground | undefined, from: Vector, to: Vector): number {
  const probes = Math.ceil(levelDistance(from, to) / PROBE_SPACING);
  let [, height] = from;
  for (let count = 0; count <= probes; count++) {
    const [x, , z] = mix(from, to, count / (probes || 1));
    height = probe(ground, [x, height, z])?.point[1] ?? height;
  }
  return height;
}

/** Rise over run, up or down, of the steeper of the ground ahead of a body and behind it. */
export function gradientAround(ground: Ground | undefined, { position, velocity }: Body): number {
  if (!ground) return 0;
  const way = unit([velocity[0], 0, velocity[2]]);
  const gradients = [SURVEY.ahead, -SURVEY.behind].map((metres) => {
    const height = heightTowards(ground, position, addScaled(position, way, metres));
    return Math.abs(height - position[1]) / SURVEY.ahead;
  });
  return Math.max(...gradients);
}

/** How far a foothold is above another's plane. One that is missing is far below. */
function riseFrom(plane: Foothold, hold: Foothold | undefined): number {
  return hold ? hold.point[1] - heightOn(plane, hold.point) : -Infinity;
}
