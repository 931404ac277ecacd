// Arithmetic that returns new tuples, for code that handles a few points a step. gl-matrix's
// results are 32-bit, which is too coarse a kilometre from the origin.
import type { Vec3 } from "../core/geometry";

export const UP: Readonly<Vec3> = [0, 1, 0];
export const DOWN: Readonly<Vec3> = [0, -1, 0];

type Vector = Readonly<Vec3>;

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

/** The distance as a map shows it, with height left out. */
export function levelDistance(a: Vector, b: Vector): number {
  return Math.hypot(a[0] - b[0], a[2] - b[2]);
}

/** A unit vector, or zero for zero. */
export function normalize(a: Vector): Vec3 {
  return scale(a, 1 / (length(a) || 1));
}

/** The vector without its height. */
export function level(a: Vector): Vec3 {
  return [a[0], 0, a[2]];
}

export function raise(a: Vector, height: number): Vec3 {
  return [a[0], a[1] + height, a[2]];
}

/** The part of a vector that lies in the plane of a unit normal. */
export function alongPlane(a: Vector, normal: Vector): Vec3 {
  return addScaled(a, normal, -dot(a, normal));
}

/** Level offsets, evenly spaced round a circle. */
export function ring(count: number, radius: number): Vec3[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [radius * Math.cos(angle), 0, radius * Math.sin(angle)];
  });
}
