/** Turns a description of a pose, in terms of hands and feet, into joint rotations. */
import { clamp } from "../../src/core/scalar";
import {
  add,
  compose,
  cross,
  distance,
  facing,
  fromAngles,
  invert,
  mix,
  NO_ROTATION,
  normalise,
  rotate,
  scale,
  squareTo,
  subtract,
  turnAbout,
  type Quat,
  type Vec3,
} from "../kit/vector";
import { ARM_DIRECTION, ARM_ROTATION, onSide, SIDES, type Side, type Skeleton } from "./skeleton";

/** In the chest's frame, and written for the left side: +X is away from the body. */
export interface ArmPose {
  /** From the shoulder, in metres. */
  wrist: Vec3;
  /** Where the elbow, the fingers and the palm point. */
  elbow: Vec3;
  fingers: Vec3;
  palm: Vec3;
  /** The curl of the index finger and of the other three, in degrees. */
  index: number;
  grip: number;
}

/** In the model's space, and written for the left side. */
export interface FootPose {
  ankle: Vec3;
  /** Degrees: toes down, toes out, and toes bent up from the foot. */
  pitch: number;
  yaw: number;
  toes: number;
}

export interface Pose {
  /** The hips' offset from rest, in metres. They sink further if a foot is out of reach. */
  shift: Vec3;
  /** Pitch (forward), yaw (to the left) and roll, in degrees, each from its parent. */
  hips: Vec3;
  spine: Vec3;
  chest: Vec3;
  head: Vec3;
  arms: Record<Side, ArmPose>;
  feet: Record<Side, FootPose>;
}

export interface SolvedPose {
  hipsPosition: Vec3;
  /** Each joint's rotation from its parent. */
  rotations: Record<string, Quat>;
}

/** A limb never straightens past this share of its length, where the joint would snap. */
const LONGEST_REACH = 0.997;
const SHRUG_DEGREES_PER_METRE = 22;

export function mixArms(from: ArmPose, to: ArmPose, fraction: number): ArmPose {
  // The wrist swings out in front, rather than cutting the corner past the shoulder.
  const arc = 0.8 * fraction * (1 - fraction) * distance(from.wrist, to.wrist);
  return {
    wrist: add(mix(from.wrist, to.wrist, fraction), [0, 0, arc]),
    elbow: mix(from.elbow, to.elbow, fraction),
    fingers: add(mix(from.fingers, to.fingers, fraction), [0, 0, 4 * arc]),
    palm: mix(from.palm, to.palm, fraction),
    index: from.index + (to.index - from.index) * fraction,
    grip: from.grip + (to.grip - from.grip) * fraction,
  };
}

export function solvePose(skeleton: Skeleton, pose: Pose): SolvedPose {
  const halfHead = fromAngles(scale(pose.head, 0.5));
  const rotations: Record<string, Quat> = {
    hips: fromAngles(pose.hips),
    spine: fromAngles(pose.spine),
    chest: fromAngles(pose.chest),
    neck: halfHead,
    head: halfHead,
  };
  const hipJoint = (side: Side, hips: Vec3): Vec3 =>
    add(hips, rotate(boneTo(skeleton, `${side}UpperLeg`), rotations.hips));
  const wanted = add(skeleton.hips.position, pose.shift);
  const excesses = SIDES.map((side) => {
    const [x, y, z] = subtract(hipJoint(side, wanted), onSide(side, pose.feet[side].ankle));
    const reach = LONGEST_REACH * limbLength(skeleton, LEG);
    return y - Math.sqrt(Math.max(reach ** 2 - x ** 2 - z ** 2, 0));
  });
  const hipsPosition = subtract(wanted, [0, Math.max(0, ...excesses), 0]);

  for (const side of SIDES) {
    // The right side is solved as the left side of the mirrored figure.
    const hip = onSide(side, hipJoint(side, hipsPosition));
    const leftJoints = {
      ...solveLeg(skeleton, pose.feet[side], hip, rotationOnSide(side, rotations.hips)),
      ...solveArm(skeleton, pose.arms[side]),
    };
    for (const [role, rotation] of Object.entries(leftJoints)) {
      rotations[side + role] = rotationOnSide(side, rotation);
    }
  }
  return { hipsPosition, rotations };
}

/** A limb's middle and end joints, and where the middle one points at rest. */
interface Limb {
  middle: string;
  end: string;
  bend: Vec3;
}

const LEG: Limb = { middle: "leftLowerLeg", end: "leftFoot", bend: [0, 0, 1] };
const ARM: Limb = { middle: "leftLowerArm", end: "leftHand", bend: [0, 0, -1] };

function solveLeg(skeleton: Skeleton, foot: FootPose, hip: Vec3, hips: Quat): Record<string, Quat> {
  const knee = rotate([0, 0.2, 1], fromAngles([0, foot.yaw, 0]));
  const [upper, lower] = solveLimb(skeleton, LEG, subtract(foot.ankle, hip), knee);
  return {
    UpperLeg: compose(invert(hips), upper),
    LowerLeg: compose(invert(upper), lower),
    Foot: compose(invert(lower), fromAngles([foot.pitch, foot.yaw, 0])),
    Toes: fromAngles([-foot.toes, 0, 0]),
  };
}

function solveArm(skeleton: Skeleton, arm: ArmPose): Record<string, Quat> {
  const shrug = SHRUG_DEGREES_PER_METRE * Math.max(arm.wrist[1] + 0.2, 0);
  const shoulder = shrug > 0 ? fromAngles([0, 0, shrug]) : NO_ROTATION;
  const [upper, lower] = solveLimb(skeleton, ARM, arm.wrist, arm.elbow);
  const restHand = facing(ARM_DIRECTION, rotate([-1, 0, 0], ARM_ROTATION));
  const hand = compose(facing(arm.fingers, arm.palm), invert(restHand));
  const curl = (degrees: number): Quat => turnAbout([0, 0, -1], degrees);
  return {
    Shoulder: shoulder,
    UpperArm: compose(invert(shoulder), upper),
    LowerArm: compose(invert(upper), lower),
    Hand: compose(invert(lower), hand),
    IndexProximal: curl(arm.index),
    MiddleProximal: curl(arm.grip),
    MiddleIntermediate: curl(arm.grip * 1.2),
  };
}

/** The rotations from rest of a limb's two bones that put its end at `target` from its root. */
function solveLimb(skeleton: Skeleton, limb: Limb, target: Vec3, pole: Vec3): [Quat, Quat] {
  const [upper, lower] = [boneTo(skeleton, limb.middle), boneTo(skeleton, limb.end)];
  const [a, b] = [Math.hypot(...upper), Math.hypot(...lower)];
  const reach = clamp(Math.hypot(...target), Math.abs(a - b), (a + b) * LONGEST_REACH);
  const axis = normalise(target);
  const outward = squareTo(axis, pole);
  const along = (a * a - b * b + reach * reach) / (2 * reach);
  const middle = add(scale(axis, along), scale(outward, Math.sqrt(a * a - along * along)));
  const hinge = cross(axis, outward);
  const turn = (rest: Vec3, posed: Vec3): Quat =>
    compose(facing(posed, hinge), invert(facing(rest, cross(rest, limb.bend))));
  return [turn(upper, middle), turn(lower, subtract(scale(axis, reach), middle))];
}

/** A joint's offset from its parent at rest. */
export function boneTo(skeleton: Skeleton, joint: string): Vec3 {
  const { parent, position } = skeleton[joint];
  return parent ? subtract(position, skeleton[parent].position) : position;
}

function limbLength(skeleton: Skeleton, { middle, end }: Limb): number {
  return Math.hypot(...boneTo(skeleton, middle)) + Math.hypot(...boneTo(skeleton, end));
}

function rotationOnSide(side: Side, [x, y, z, w]: Quat): Quat {
  return side === "left" ? [x, y, z, w] : [x, -y, -z, w];
}
