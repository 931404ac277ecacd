import type { Quat, Vec3 } from "../core/geometry";
import type { Vector } from "../core/vector";
import type { Rotation } from "./rotation";

/** For each joint a translation, a rotation and a scale; then the weight of each morph target. */
export type Pose = Float64Array;

/** Where each part lies among a joint's numbers. */
export const TRANSLATION = 0;
export const ROTATION = 3;
export const SCALE = 7;
export const JOINT_STRIDE = 10;

export function translationOf(pose: Pose, joint: number): Vec3 {
  const at = joint * JOINT_STRIDE + TRANSLATION;
  return [pose[at], pose[at + 1], pose[at + 2]];
}

export function rotationOf(pose: Pose, joint: number): Quat {
  const at = joint * JOINT_STRIDE + ROTATION;
  return [pose[at], pose[at + 1], pose[at + 2], pose[at + 3]];
}

export function scaleOf(pose: Pose, joint: number): Vec3 {
  const at = joint * JOINT_STRIDE + SCALE;
  return [pose[at], pose[at + 1], pose[at + 2]];
}

export function setTranslation(pose: Pose, joint: number, translation: Vector): void {
  const at = joint * JOINT_STRIDE + TRANSLATION;
  for (let axis = 0; axis < 3; axis++) pose[at + axis] = translation[axis];
}

export function setRotation(pose: Pose, joint: number, rotation: Rotation): void {
  const at = joint * JOINT_STRIDE + ROTATION;
  for (let part = 0; part < 4; part++) pose[at + part] = rotation[part];
}

export function setScale(pose: Pose, joint: number, scale: Vector): void {
  const at = joint * JOINT_STRIDE + SCALE;
  for (let axis = 0; axis < 3; axis++) pose[at + axis] = scale[axis];
}

/** Writes to `out[at]` the normalised blend of two quaternions, by the shorter way round. */
export function blendRotations(
  out: Pose,
  at: number,
  from: Float32Array | Float64Array,
  fromAt: number,
  to: Float32Array | Float64Array,
  toAt: number,
  weight: number,
): void {
  let agreement = 0;
  for (let part = 0; part < 4; part++) agreement += from[fromAt + part] * to[toAt + part];
  const toWeight = agreement < 0 ? -weight : weight;
  const x = from[fromAt] * (1 - weight) + to[toAt] * toWeight;
  const y = from[fromAt + 1] * (1 - weight) + to[toAt + 1] * toWeight;
  const z = from[fromAt + 2] * (1 - weight) + to[toAt + 2] * toWeight;
  const w = from[fromAt + 3] * (1 - weight) + to[toAt + 3] * toWeight;
  // Keys of all zeros, which damaged files have, are taken for no turn.
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  const inverseLength = size > 0 ? 1 / size : 0;
  out[at] = x * inverseLength;
  out[at + 1] = y * inverseLength;
  out[at + 2] = z * inverseLength;
  out[at + 3] = size > 0 ? w * inverseLength : 1;
}

/**
 * Moves `pose` towards `other` by `weight`, from 0 to 1. Morph weights blend too.
 * @param mask A further weight for each joint, which makes `other` a layer over part of the body.
 */
export function blendPose(
  pose: Pose,
  other: Pose,
  weight: number,
  jointCount: number,
  mask?: Float32Array,
): void {
  for (let joint = 0; joint < jointCount; joint++) {
    const share = mask ? weight * mask[joint] : weight;
    if (share === 0) continue;
    const at = joint * JOINT_STRIDE;
    for (let axis = 0; axis < 3; axis++) {
      const translation = at + TRANSLATION + axis;
      const scale = at + SCALE + axis;
      pose[translation] += (other[translation] - pose[translation]) * share;
      pose[scale] += (other[scale] - pose[scale]) * share;
    }
    const rotation = at + ROTATION;
    blendRotations(pose, rotation, pose, rotation, other, rotation, share);
  }
  for (let morph = jointCount * JOINT_STRIDE; morph < pose.length; morph++) {
    pose[morph] += (other[morph] - pose[morph]) * weight;
  }
}
