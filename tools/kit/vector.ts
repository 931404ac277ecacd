/** The core's vector arithmetic, with what the generators need besides. */
import { quat, vec3 } from "gl-matrix";
import { RADIANS_PER_DEGREE, type Quat, type Vec3 } from "../../src/core/geometry";
import { cross, flatten, unit } from "../../src/core/vector";

export { cross, distance, dot, length, mix, scale, subtract } from "../../src/core/vector";
export type { Quat, Vec3 };
export type Vec2 = [number, number];

/** A full circle, in radians. */
export const TURN = 2 * Math.PI;
export const UP: Vec3 = [0, 1, 0];
export const NO_ROTATION: Quat = [0, 0, 0, 1];

export function add(...terms: Vec3[]): Vec3 {
  const sum: Vec3 = [0, 0, 0];
  for (const term of terms) {
    sum[0] += term[0];
    sum[1] += term[1];
    sum[2] += term[2];
  }
  return sum;
}

/** Component by component. */
export function multiply(a: Vec3, b: Vec3): Vec3 {
  return [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
}

/** The unit vector. A zero vector gives straight up, so that a normal is never invalid. */
export function normalise(a: Vec3): Vec3 {
  return unit(a, UP);
}

/** The unit vector nearest to `direction` that is square to the unit vector `axis`. */
export function squareTo(axis: Vec3, direction: Vec3): Vec3 {
  return normalise(flatten(direction, axis));
}

/** A point on a level circle. Angle 0 lies towards +Z, and a quarter turn towards +X. */
export function around(radians: number, radius: number, height = 0): Vec3 {
  return [Math.sin(radians) * radius, height, Math.cos(radians) * radius];
}

/** A point of the plan, given as x and z, at a height. */
export function atHeight([x, z]: Vec2, y = 0): Vec3 {
  return [x, y, z];
}

export function rotate(point: Vec3, rotation: Quat): Vec3 {
  return vec3.transformQuat([0, 0, 0], point, rotation) as Vec3;
}

/** The rotation that applies the last of `rotations` first, as a child's comes before a parent's. */
export function compose(...rotations: Quat[]): Quat {
  return rotations.reduce((a, b) => quat.multiply([0, 0, 0, 1], a, b) as Quat);
}

export function invert(rotation: Quat): Quat {
  return [-rotation[0], -rotation[1], -rotation[2], rotation[3]];
}

export function turnAbout(axis: Vec3, degrees: number): Quat {
  return quat.setAxisAngle([0, 0, 0, 1], axis, degrees * RADIANS_PER_DEGREE) as Quat;
}

/** Roll about Z, then pitch about X, then yaw about Y, in degrees. */
export function fromAngles([pitch, yaw, roll]: Vec3): Quat {
  return compose(turnAbout(UP, yaw), turnAbout([1, 0, 0], pitch), turnAbout([0, 0, 1], roll));
}

/** The rotation that takes +Z to `forward`, and +Y as near to `up` as it can. */
export function facing(forward: Vec3, up: Vec3): Quat {
  const z = normalise(forward);
  const y = squareTo(z, up);
  const rotation = quat.fromMat3([0, 0, 0, 1], [...cross(y, z), ...y, ...z]);
  return quat.normalize(rotation, rotation) as Quat;
}
