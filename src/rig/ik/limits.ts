import type { Quat } from "../../core/geometry";
import type { Random } from "../../core/random";
import { clamp } from "../../core/scalar";
import { perpendicular, type Vector } from "../../core/vector";
import { aboutAxis, angleBetween, invert, multiply, NO_ROTATION, rotate, slerp } from "../rotation";
import { twistAbout, wrapAngle, type Rotation } from "../rotation";

/** Turns about one axis only, as an elbow does. */
export interface HingeLimit {
  kind: "hinge";
  /** A unit vector in the joint's own space. */
  axis: Vector;
  /** Radians from rest. Either may be negative; they lie at most a full turn apart. */
  min: number;
  max: number;
}

/** Swings within a cone and twists about the bone, as a shoulder does. */
export interface SwingTwistLimit {
  kind: "swing-twist";
  /** The bone's direction: a unit vector in the joint's own space. */
  axis: Vector;
  /** The most radians by which the bone leaves its direction at rest. */
  swing: number;
  /** Radians of twist from rest. */
  min: number;
  max: number;
}

export type JointLimit = HingeLimit | SwingTwistLimit;

/** The allowed local rotation that is nearest to `rotation`, for a joint that rests at `rest`. */
export function applyLimit(limit: JointLimit, rest: Rotation, rotation: Rotation): Quat {
  const fromRest = multiply(invert(rest), rotation);
  const angle = twistAbout(fromRest, limit.axis);
  const twist = aboutAxis(limit.axis, clampAngle(angle, limit));
  if (limit.kind === "hinge") return multiply(rest, twist);

  let swing = multiply(fromRest, aboutAxis(limit.axis, -angle));
  const swingAngle = angleBetween(NO_ROTATION, swing);
  if (swingAngle > limit.swing) swing = slerp(NO_ROTATION, swing, limit.swing / swingAngle);
  return multiply(rest, multiply(swing, twist));
}

/** Some allowed local rotation. With no limit, it is any within a half turn's swing. */
export function randomRotation(
  limit: JointLimit | undefined,
  rest: Rotation,
  random: Random,
): Quat {
  const { axis, min, max } = limit ?? { axis: [0, 1, 0], min: -Math.PI, max: Math.PI };
  const twist = aboutAxis(axis, random.between(min, max));
  if (limit?.kind === "hinge") return multiply(rest, twist);
  const across = rotate(aboutAxis(axis, random.between(0, 2 * Math.PI)), perpendicular(axis));
  const swing = aboutAxis(across, (limit?.swing ?? Math.PI) * Math.sqrt(random.next()));
  return multiply(rest, multiply(swing, twist));
}

/** Measured from the middle of the range, so that the nearer end wins on the circle. */
function clampAngle(angle: number, { min, max }: JointLimit): number {
  const middle = (min + max) / 2;
  return clamp(middle + wrapAngle(angle - middle), min, max);
}
