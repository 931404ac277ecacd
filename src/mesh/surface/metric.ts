/** Measures within a surface, which stay the same however it is bent. */
import { cross, dot, length, subtract } from "../../core/vector";
import { faceOf, next, previous } from "../halfedges";
import { vectorAt } from "../triangle-mesh";
import type { Surface } from "./surface";

/** Two sides of a triangle together exceed the third by at least this share of the mean side. */
const LEAST_SLACK = 1e-7;

/**
 * The lengths with one tiny amount added to all, so that no triangle is flat (intrinsic
 * mollification: Sharp and Crane, "A Laplacian for Nonmanifold Triangle Meshes", 2020).
 */
export function mollify(lengths: Float64Array): Float64Array {
  const wanted = LEAST_SLACK * meanOf(lengths);
  const added = lengths.reduce((most, side, halfedge) => {
    const slack = lengths[next(halfedge)] + lengths[previous(halfedge)] - side;
    return Math.max(most, wanted - slack);
  }, 0);
  return lengths.map((side) => side + added);
}

export function meanOf(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** By Heron's formula. */
export function faceArea(lengths: Float64Array, face: number): number {
  const a = lengths[3 * face];
  const b = lengths[3 * face + 1];
  const c = lengths[3 * face + 2];
  return Math.sqrt(Math.max(0, (a + b + c) * (b + c - a) * (a + c - b) * (a + b - c))) / 4;
}

/** The cotangent of the angle that faces a halfedge. The lengths must be mollified. */
export function cotangent(lengths: Float64Array, halfedge: number): number {
  const squares = lengths[next(halfedge)] ** 2 + lengths[previous(halfedge)] ** 2;
  return (squares - lengths[halfedge] ** 2) / (4 * faceArea(lengths, faceOf(halfedge)));
}

/** How far along a halfedge its face's third corner lies. */
export function apexAlong(lengths: Float64Array, halfedge: number): number {
  const base = lengths[halfedge];
  return (base ** 2 + lengths[previous(halfedge)] ** 2 - lengths[next(halfedge)] ** 2) / (2 * base);
}

/** For each vertex, the radians of all its corners together. */
export function angleSums(surface: Surface): Float64Array {
  const sums = new Float64Array(surface.vertexCount);
  surface.corners.forEach((vertex, halfedge) => {
    const at = vectorAt(surface.positions, vertex);
    const ahead = subtract(vectorAt(surface.positions, surface.end(halfedge)), at);
    const behind = subtract(vectorAt(surface.positions, surface.apex(halfedge)), at);
    sums[vertex] += Math.atan2(length(cross(ahead, behind)), dot(ahead, behind));
  });
  return sums;
}
