import { add, centroid, nearestAxis, scale, subtract, UP, type Vector } from "../../core/vector";
import { clipFromPoses, frameTimes, mapFrames } from "../bake-clip";
import type { Motion } from "../clip";
import { findRoles } from "../humanoid/find-roles";
import { asHumanoid, pelvisOf, type Humanoid } from "../humanoid/humanoid";
import type { Roles } from "../humanoid/roles";
import { rotationOf, setRotation, setTranslation, translationOf, type Pose } from "../pose";
import { aboutAxis, between, invert, multiply, rotate, type Rotation } from "../rotation";
import { NO_JOINT, Skeleton } from "../skeleton";
import { closeLoop } from "./close-loop";
import { takeOutRootMotion } from "./root-motion";

interface NormaliseOptions {
  /** Frames a second. Default 30. */
  frameRate?: number;
  /** Metres in one of the motion's units. Default: whatever makes its legs 0.85 m long. */
  metresPerUnit?: number;
  /** Which of the motion's axes is up. Default: the one along which the body mostly stands. */
  up?: Vector;
  /** The part to keep, in seconds. Default: all, but for a calibration pose in the first frame. */
  from?: number;
  to?: number;
  /** Take travel over the ground out. Default false. */
  inPlace?: boolean;
  /** Ease the end into the start. Default false. */
  loop?: boolean;
  /** Default: found from the skeleton. */
  roles?: Roles;
}

const HUMAN_LEG_METRES = 0.85;
/** Frames a second at which the up axis and the floor are looked for. */
const SURVEY_RATE = 10;
/** The floor is where the lowest joint is, or lower, in this share of the frames. */
const FLOOR_SHARE = 0.1;
/** A first frame whose successor is this many times further off than the next is a T-pose. */
const CALIBRATION_JUMP = 10;

/**
 * A humanoid motion in metres, with Y up and an even frame rate. It starts over the origin, facing
 * +Z, on a floor at y = 0. Joints keep their names and order.
 */
export function normaliseMotion(motion: Motion, options: NormaliseOptions = {}): Motion {
  const { skeleton, clip } = motion;
  const { frameRate = 30, roles = findRoles(skeleton).roles } = options;
  const body = asHumanoid(skeleton, roles);
  const from = Math.min(options.from ?? startOf(motion), clip.duration);
  const duration = Math.max(0, Math.min(options.to ?? Infinity, clip.duration) - from);
  const timesAt = (rate: number): number[] => frameTimes(duration, rate).map((time) => from + time);

  const size = options.metresPerUnit ?? HUMAN_LEG_METRES / body.legs.left.length;
  const { turn, shift } = findPlacement(motion, body, timesAt(SURVEY_RATE), options.up);
  const convert = (pose: Pose, rootTurn: Rotation, rootShift: Vector): Pose => {
    const converted = pose.slice();
    skeleton.parents.forEach((parent, joint) => {
      let translation = translationOf(pose, joint);
      if (parent === NO_JOINT) {
        translation = add(rotate(rootTurn, translation), rootShift);
        setRotation(converted, joint, multiply(rootTurn, rotationOf(pose, joint)));
      }
      setTranslation(converted, joint, scale(translation, size));
    });
    return converted;
  };

  const upright = new Skeleton(skeleton.definitions(), skeleton.morphs);
  upright.rest.set(convert(skeleton.rest, invert(body.stance), restShift(body)));
  const poses = mapFrames(motion, timesAt(frameRate), ({ local }) => convert(local, turn, shift));
  const times = frameTimes(duration, frameRate);
  const result = { skeleton: upright, clip: clipFromPoses(upright, clip.name, times, poses) };
  if (options.inPlace) result.clip = takeOutRootMotion(result, body.hips, { frameRate }).clip;
  if (options.loop) result.clip = closeLoop(result, { frameRate });
  return result;
}

/** The turn, and then the shift, that stand a motion on the origin, facing +Z. */
function findPlacement(
  motion: Motion,
  body: Humanoid,
  times: readonly number[],
  knownUp?: Vector,
): { turn: Rotation; shift: Vector } {
  const { left, right } = body.legs;
  const footJoints = [left, right].flatMap((leg) => body.skeleton.subtreeOf(leg.end));
  const frames = mapFrames(motion, times, (posed) => ({
    pelvis: pelvisOf(body, posed),
    across: subtract(posed.position(left.upper), posed.position(right.upper)),
    standing: subtract(posed.position(body.head), posed.position(left.end)),
    feet: footJoints.map((joint) => posed.position(joint)),
  }));
  const up = knownUp ?? nearestAxis(centroid(frames.map((frame) => frame.standing)));
  const tilt = between(up, UP);
  const across = rotate(tilt, frames[0].across);
  const turn = multiply(aboutAxis(UP, Math.atan2(across[2], across[0])), tilt);

  const lowest = frames.map(({ feet }) => Math.min(...feet.map((foot) => rotate(turn, foot)[1])));
  const floor = lowest.sort((a, b) => a - b)[Math.floor(lowest.length * FLOOR_SHARE)];
  const [x, , z] = rotate(turn, frames[0].pelvis);
  return { turn, shift: [-x, -floor, -z] };
}

function restShift(body: Humanoid): Vector {
  const upright = (point: Vector): Vector => rotate(invert(body.stance), point);
  const feet = body.skeleton.subtreeOf(body.legs.left.end);
  const floor = Math.min(...feet.map((joint) => upright(body.rest.position(joint))[1]));
  const [x, , z] = upright(pelvisOf(body, body.rest));
  return [-x, -floor, -z];
}

/** Converters of motion capture put a T-pose in the first frame, which is no part of the motion. */
function startOf(motion: Motion): number {
  const times = motion.clip.tracks[0]?.times;
  if (!times || times.length < 4) return 0;
  const poses = mapFrames(motion, [...times.subarray(0, 4)], (posed) =>
    motion.skeleton.names.flatMap((_, joint) => posed.position(joint)),
  );
  const [first, ...later] = [1, 2, 3].map((frame) =>
    Math.hypot(...poses[frame].map((value, index) => value - poses[frame - 1][index])),
  );
  return first > CALIBRATION_JUMP * Math.max(...later) ? times[1] : 0;
}
