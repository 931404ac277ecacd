import { clamp } from "../../core/scalar";
import {
  addScaled,
  angleAbout,
  cross,
  distance,
  dot,
  flatten,
  length,
  perpendicular,
  subtract,
  TINY,
  unit,
  type Vector,
} from "../../core/vector";
import type { PosedSkeleton } from "../posed-skeleton";
import { aboutAxis, between, rotate } from "../rotation";

/** Three joints, each somewhere below the one before. */
interface TwoBones {
  upper: number;
  lower: number;
  end: number;
  /**
   * The axis about which the middle joint closes, in the upper joint's world rotation. It decides
   * where a straight limb bends. Default: towards the pole.
   */
  hinge?: Vector;
}

/** The sine of the bend at which a limb's own plane and its hinge count equally. */
const HINGE_WEIGHT = 0.1;

/**
 * Puts the end of a limb on the target in closed form, or as near as the bones allow: it bends the
 * middle joint, swings the whole limb, and then swivels it until that joint faces the pole.
 *
 * A target at the root folds the limb where it is. A pole on the line to the target is ignored.
 */
export function solveTwoBones(
  posed: PosedSkeleton,
  bones: TwoBones,
  target: Vector,
  pole?: Vector,
): void {
  const { upper, lower, end } = bones;
  const root = posed.position(upper);
  const first = subtract(posed.position(lower), root);
  const second = subtract(posed.position(end), posed.position(lower));
  const [a, b] = [length(first), length(second)];
  if (a * b < TINY * TINY) return;

  const cosine = (distance(root, target) ** 2 - a * a - b * b) / (2 * a * b);
  const hinge = bones.hinge && rotate(posed.rotation(upper), bones.hinge);
  const axis = bendAxis(unit(first), unit(second), hinge, pole && subtract(pole, root));
  const bent = rotate(aboutAxis(axis, Math.acos(clamp(cosine, -1, 1))), first);
  posed.turn(lower, between(second, bent));

  const reach = subtract(posed.position(end), root);
  const aim = unit(subtract(target, root), unit(reach, unit(first)));
  const swing = between(reach, aim);
  posed.turn(upper, swing);
  if (!pole) return;
  // Unlike the elbow's offset from the line, this still has a direction when the limb is straight.
  const elbowSide = cross(aim, rotate(swing, axis));
  const poleSide = flatten(subtract(pole, root), aim);
  if (length(poleSide) < TINY) return;
  posed.turn(upper, aboutAxis(aim, angleAbout(aim, elbowSide, poleSide)));
}

function bendAxis(first: Vector, second: Vector, hinge?: Vector, toPole?: Vector): Vector {
  const plane = cross(first, second);
  if (hinge) {
    const axis = dot(plane, hinge) > 0 ? addScaled(plane, hinge, HINGE_WEIGHT) : hinge;
    return unit(flatten(axis, first), perpendicular(first));
  }
  const whenStraight = toPole ? unit(cross(toPole, first)) : undefined;
  if (length(plane) > Math.sqrt(TINY)) return unit(plane);
  return whenStraight && length(whenStraight) > 0 ? whenStraight : perpendicular(first);
}
