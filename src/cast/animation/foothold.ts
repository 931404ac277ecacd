import { add, addScaled, levelDistance, mix, UP, type Vector } from "../../rig/vector";
import type { Ground } from "../body";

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
/** The ends of a foot, and the shifts to try, in lengths from ankle to ball. */
const HEEL = -0.25;
const TIP = 1.45;
const SHIFTS = [0, 0.35, -0.35, 0.7, -0.7, 1.05, -1.05, 1.4, -1.4];

/** Metres between the probes that follow the ground. */
const PROBE_SPACING = 0.3;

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
 * The place nearest to `wish` where a whole foot fits on one tread. Where no tread is deep enough
 * the heel overhangs, and where there is no ground at all the foot keeps the height of the wish.
 * @param toBall From the ankle to the ball of the foot, level.
 */
export function findFoothold(ground: Ground | undefined, wish: Vector, toBall: Vector): Foothold {
  let overhanging: Foothold | undefined;
  for (const shift of SHIFTS) {
    const ankle = addScaled(wish, toBall, shift);
    const [heel, tip] = [HEEL, TIP].map((end) => probe(ground, addScaled(ankle, toBall, end)));
    if (!heel && !tip && shift === 0) break;
    const under = (plane: Foothold): Foothold => ({
      point: [ankle[0], heightOn(plane, ankle), ankle[2]],
      normal: plane.normal,
    });
    if (heel && tip && liesOn(heel, tip)) return under(heel);
    const ball = probe(ground, addScaled(ankle, toBall, 1));
    const heelIsFree = !heel || (tip && heel.point[1] < heightOn(tip, heel.point));
    if (tip && ball && heelIsFree && liesOn(tip, ball)) overhanging ??= under(tip);
  }
  return overhanging ?? probe(ground, wish) ?? { point: wish, normal: UP };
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
  for (let count = 1; count <= probes; count++) {
    const [x, , z] = mix(from, to, count / probes);
    height = probe(ground, [x, height, z])?.point[1] ?? height;
  }
  return height;
}

function liesOn(plane: Foothold, { point }: Foothold): boolean {
  return Math.abs(heightOn(plane, point) - point[1]) < EVEN;
}
