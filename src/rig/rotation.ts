import { quat, vec3 } from "gl-matrix";
import { RADIANS_PER_DEGREE, type Quat, type Vec3 } from "../core/geometry";
import { cross, dot, length, perpendicular, TINY, unit, type Vector } from "../core/vector";

export type Rotation = Readonly<Quat>;

export const NO_ROTATION: Rotation = [0, 0, 0, 1];

/** Angles in rig/ are radians; this writes one in degrees. */
export function degrees(angle: number): number {
  return angle * RADIANS_PER_DEGREE;
}

/** The same angle from −π up to π. */
export function wrapAngle(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

/** The rotation that applies `first` and then `second`. */
export function multiply(second: Rotation, first: Rotation): Quat {
  return quat.multiply([0, 0, 0, 1], second, first) as Quat;
}

export function invert(rotation: Rotation): Quat {
  return quat.conjugate([0, 0, 0, 1], rotation) as Quat;
}

/** A quaternion of all zeros, which damaged files have, is taken for no turn. */
export function normalise(rotation: Rotation): Quat {
  if (quat.squaredLength(rotation) === 0) return [...NO_ROTATION];
  return quat.normalize([0, 0, 0, 1], rotation) as Quat;
}

export function rotate(rotation: Rotation, vector: Vector): Vec3 {
  return vec3.transformQuat([0, 0, 0], vector, rotation) as Vec3;
}

/** Part of the way from one rotation to another, at an even rate, by the shorter way. */
export function slerp(from: Rotation, to: Rotation, fraction: number): Quat {
  return normalise(quat.slerp([0, 0, 0, 1], from, to, fraction) as Quat);
}

/** A turn about a unit axis. */
export function aboutAxis(axis: Vector, angle: number): Quat {
  return quat.setAxisAngle([0, 0, 0, 1], axis, angle) as Quat;
}

/** A turn about the vector, by as many radians as it is long. */
export function fromRotationVector(vector: Vector): Quat {
  return aboutAxis(unit(vector), length(vector));
}

/**
 * The least turn from one direction to another; neither need be of unit length. Opposite
 * directions give some half turn, and a zero vector gives no turn.
 */
export function between(from: Vector, to: Vector): Quat {
  const sizes = length(from) * length(to);
  if (sizes < TINY * TINY) return [...NO_ROTATION];
  const w = sizes + dot(from, to);
  if (w < sizes * 1e-12) return aboutAxis(perpendicular(unit(from)), Math.PI);
  return normalise([...cross(from, to), w]);
}

/** The radians between two rotations, from 0 to π. */
export function angleBetween(a: Rotation, b: Rotation): number {
  const [x, y, z, w] = multiply(b, invert(a));
  return 2 * Math.atan2(length([x, y, z]), Math.abs(w));
}

/** The radians that a rotation turns about the unit `axis`, leaving its swing aside. */
export function twistAbout(rotation: Rotation, axis: Vector): number {
  const [x, y, z, w] = rotation;
  return wrapAngle(2 * Math.atan2(dot([x, y, z], axis), w));
}

/** From an orthonormal, right-handed 3×3 matrix in column-major order. */
export function matrixToRotation(matrix: readonly number[]): Quat {
  return normalise(quat.fromMat3([0, 0, 0, 1], matrix) as Quat);
}
