// gl-matrix as expressions, for the kinematics, where formulas matter more than allocations.
// The loops that run for every joint of every figure work on flat arrays instead.
import { vec3 } from "gl-matrix";
import type { Vec3 } from "../core/geometry";

export type Vector = Readonly<Vec3>;

export const ORIGIN: Vector = [0, 0, 0];
/** The axes of a figure that stands as glTF asks: facing +Z, with its left hand towards +X. */
export const LEFT: Vector = [1, 0, 0];
export const UP: Vector = [0, 1, 0];
export const FORWARD: Vector = [0, 0, 1];

/** Shorter than this, a vector has no direction. */
export const TINY = 1e-9;

export function add(a: Vector, b: Vector): Vec3 {
  return vec3.add([0, 0, 0], a, b) as Vec3;
}

export function subtract(a: Vector, b: Vector): Vec3 {
  return vec3.subtract([0, 0, 0], a, b) as Vec3;
}

export function scale(a: Vector, factor: number): Vec3 {
  return vec3.scale([0, 0, 0], a, factor) as Vec3;
}

/** `a + b × factor`. */
export function addScaled(a: Vector, b: Vector, factor: number): Vec3 {
  return vec3.scaleAndAdd([0, 0, 0], a, b, factor) as Vec3;
}

export function mix(a: Vector, b: Vector, fraction: number): Vec3 {
  return vec3.lerp([0, 0, 0], a, b, fraction) as Vec3;
}

export function cross(a: Vector, b: Vector): Vec3 {
  return vec3.cross([0, 0, 0], a, b) as Vec3;
}

export function dot(a: Vector, b: Vector): number {
  return vec3.dot(a, b);
}

export function length(a: Vector): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vector, b: Vector): number {
  return Math.sqrt(vec3.squaredDistance(a, b));
}

/** The distance as seen from above. */
export function levelDistance(a: Vector, b: Vector): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[2] - b[2]) ** 2);
}

/** `a` at unit length, or `fallback` where it has no direction. */
export function unit(a: Vector, fallback: Vector = ORIGIN): Vec3 {
  const size = length(a);
  return size > TINY ? scale(a, 1 / size) : [...fallback];
}

/** `a` without its part along the unit vector `axis`. */
export function flatten(a: Vector, axis: Vector): Vec3 {
  return addScaled(a, axis, -dot(a, axis));
}

/** Some unit vector at right angles to the unit vector `a`. */
export function perpendicular(a: Vector): Vec3 {
  return unit(cross(a, Math.abs(a[0]) < 0.9 ? LEFT : UP));
}

/** The radians that turn `from` to `to` about the unit vector `axis`, from −π to π. */
export function angleAbout(axis: Vector, from: Vector, to: Vector): number {
  return Math.atan2(dot(axis, cross(from, to)), dot(flatten(from, axis), flatten(to, axis)));
}

/** The one of the six axis directions that is closest to `a`. */
export function nearestAxis(a: Vector): Vec3 {
  const sizes = a.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  const result: Vec3 = [0, 0, 0];
  result[axis] = a[axis] < 0 ? -1 : 1;
  return result;
}

/** The average of points, of which there must be some. */
export function centroid(points: readonly Vector[]): Vec3 {
  return scale(points.reduce(add, ORIGIN), 1 / points.length);
}
