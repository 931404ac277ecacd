import { quat, vec3 } from "gl-matrix";
import {
  directionToHeading,
  headingToDirection,
  type Quat,
  RADIANS_PER_DEGREE,
  type Vec3,
  wrapDegrees,
} from "../core/geometry";
import { clamp, lerp } from "../core/scalar";
import { cross, dot, mix, raise, scale, unit } from "../core/vector";

/** Where a camera is and what it takes in. */
export interface CameraPose {
  position: Vec3;
  /** Unit vectors at right angles. */
  forward: Vec3;
  up: Vec3;
  /** The vertical field of view, in degrees. */
  fov: number;
  /** Half the height of the view in metres, for an orthographic camera only. */
  orthoHalfHeight?: number;
  /** Metres ahead within which nothing is drawn or picked. Default `NEAR_PLANE`. */
  near?: number;
}

/** A direction of view in degrees: a heading, and a pitch above the horizon. */
export interface Gaze {
  heading: number;
  pitch: number;
}

/** Vertical, in degrees. */
const DEFAULT_FOV = 60;

/** The farthest near plane, in metres, that the visitor's cameras keep out of walls. */
export const NEAR_PLANE = 0.08;

/** A canvas with less width than this for its height takes in more above and below, not less across. */
export const SLIMMEST_VIEW = 0.8;

/** Beyond this pitch, in degrees, the forward direction says nothing of the heading. */
const NEARLY_VERTICAL = 89.9;

/** A pose with a level horizon. */
export function poseFromGaze(position: Vec3, gaze: Gaze, fov = DEFAULT_FOV): CameraPose {
  const ahead = headingToDirection(gaze.heading);
  const sine = Math.sin(gaze.pitch * RADIANS_PER_DEGREE);
  const cosine = Math.cos(gaze.pitch * RADIANS_PER_DEGREE);
  const forward = raise(scale(ahead, cosine), sine);
  return { position, forward, up: raise(scale(ahead, -sine), cosine), fov };
}

/** The gaze along a direction. Straight up or down, −Z counts as ahead. */
export function gazeAlong(direction: Vec3): Gaze {
  const [x, y, z] = unit(direction);
  return {
    heading: x === 0 && z === 0 ? 0 : directionToHeading(x, z),
    pitch: Math.asin(clamp(y, -1, 1)) / RADIANS_PER_DEGREE,
  };
}

export function rightOf(pose: CameraPose): Vec3 {
  return cross(pose.forward, pose.up);
}

/** The heading that leads up the picture, which a camera that looks straight down also has. */
export function headingOf(pose: CameraPose): number {
  const [x, , z] = rightOf(pose);
  return directionToHeading(z, -x);
}

/** The pose turned about the vertical and about its own right, in degrees. */
export function turnPose(pose: CameraPose, turn: Gaze): CameraPose {
  const tilt = quat.setAxisAngle(newQuat(), rightOf(pose), turn.pitch * RADIANS_PER_DEGREE);
  const pan = quat.setAxisAngle(newQuat(), [0, 1, 0], turn.heading * RADIANS_PER_DEGREE);
  const rotation = quat.multiply(newQuat(), pan, tilt);
  return { ...pose, forward: rotate(pose.forward, rotation), up: rotate(pose.up, rotation) };
}

/** A pose part of the way to another. The horizon stays level when it is level in both. */
export function blendPoses(from: CameraPose, to: CameraPose, fraction: number): CameraPose {
  const [start, end] = [anglesOf(from), anglesOf(to)];
  const [heading, pitch, roll] = start.map(
    (angle, axis) => angle + wrapDegrees(end[axis] - angle) * fraction,
  );
  const position = mix(from.position, to.position, fraction);
  const pose = poseFromGaze(position, { heading, pitch }, lerp(from.fov, to.fov, fraction));
  pose.up = rotate(pose.up, quat.setAxisAngle(newQuat(), pose.forward, roll * RADIANS_PER_DEGREE));
  if (from.orthoHalfHeight !== undefined && to.orthoHalfHeight !== undefined) {
    pose.orthoHalfHeight = lerp(from.orthoHalfHeight, to.orthoHalfHeight, fraction);
  }
  if (from.near ?? to.near)
    pose.near = lerp(from.near ?? NEAR_PLANE, to.near ?? NEAR_PLANE, fraction);
  return pose;
}

/** The pose with its picture this many times as large. Under 1 it takes in more. */
export function magnify(pose: CameraPose, factor: number): CameraPose {
  if (factor === 1) return pose;
  if (pose.orthoHalfHeight) return { ...pose, orthoHalfHeight: pose.orthoHalfHeight / factor };
  const halfHeight = Math.tan((pose.fov / 2) * RADIANS_PER_DEGREE) / factor;
  return { ...pose, fov: (2 * Math.atan(halfHeight)) / RADIANS_PER_DEGREE };
}

/** Heading, pitch and roll, in degrees. */
function anglesOf(pose: CameraPose): Vec3 {
  const gaze = gazeAlong(pose.forward);
  if (Math.abs(gaze.pitch) > NEARLY_VERTICAL) gaze.heading = headingOf(pose);
  const upright = poseFromGaze(pose.position, gaze);
  const roll = Math.atan2(dot(pose.up, rightOf(upright)), dot(pose.up, upright.up));
  return [gaze.heading, gaze.pitch, roll / RADIANS_PER_DEGREE];
}

function rotate(direction: Vec3, rotation: quat): Vec3 {
  const rotated: Vec3 = [0, 0, 0];
  vec3.transformQuat(rotated, direction, rotation);
  return rotated;
}

function newQuat(): Quat {
  return [0, 0, 0, 1];
}
