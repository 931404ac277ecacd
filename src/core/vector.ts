// Arithmetic that returns new tuples, for code where formulas matter more than allocations.
// gl-matrix's own results are 32-bit, which is too coarse a kilometre from the origin.
import type { Vec3 } from "./geometry";

export type Vector = Readonly<Vec3>;

export const ORIGIN: Vector = [0, 0, 0];
export const UP: Vector = [0, 1, 0];
export const DOWN: Vector = [0, -1, 0];
/** The axes of a figure that stands as glTF asks: facing +Z, with its left hand towards +X. */
export const LEFT: Vector = [1, 0, 0];
export const FORWARD: Vector = [0, 0, 1];

/** Shorter than this, a vector has no direction. */
export const TINY = 1e-9;

export function add(a: Vector, b: Vector): Vec3 {
  return addScaled(a, b, 1);
}

export function subtract(a: Vector, b: Vector): Vec3 {
  return addScaled(a, b, -1);
}

/** a + b × factor. */
export function addScaled(a: Vector, b: Vector, factor: number): Vec3 {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];
}

export function scale(a: Vector, factor: number): Vec3 {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

export function mix(from: Vector, to: Vector, fraction: number): Vec3 {
  return addScaled(from, subtract(to, from), fraction);
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function length(a: Vector): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vector, b: Vector): number {
  return length(subtract(a, b));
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

/** The vector without its height. */
export function level(a: Vector): Vec3 {
  return [a[0], 0, a[2]];
}

export function raise(a: Vector, height: number): Vec3 {
  return [a[0], a[1] + height, a[2]];
}

/** Level offsets, evenly spaced round a circle. */
export function ring(count: number, radius: number): Vec3[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [radius * Math.cos(angle), 0, radius * Math.sin(angle)];
  });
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
