// gl-matrix on plain arrays, whose numbers are 64-bit where its own are 32.
import { mat4 } from "gl-matrix";
import type { Quat, Vec3 } from "../core/geometry";
import { cross, dot, length, scale, type Vector } from "../core/vector";
import { matrixToRotation, type Rotation } from "../rig/rotation";

/** Sixteen numbers, column-major as in glTF. The last row is 0, 0, 0, 1. */
export type Matrix = readonly number[];

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function composeMatrix(translation: Vector, rotation: Rotation, size: Vector): number[] {
  return mat4.fromRotationTranslationScale([...IDENTITY], rotation, translation, size) as number[];
}

/** A mirror becomes a negative scale along X. Shear is lost. */
export function decomposeMatrix(matrix: Matrix): {
  translation: Vec3;
  rotation: Quat;
  scale: Vec3;
} {
  const [x, y, z, translation] = columnsOf(matrix);
  const size: Vec3 = [mirrors(matrix) ? -length(x) : length(x), length(y), length(z)];
  const axes = [x, y, z].flatMap((axis, index) => scale(axis, 1 / (size[index] || 1)));
  return { translation, rotation: matrixToRotation(axes), scale: size };
}

/** The matrix that applies `first` and then `second`. */
export function multiplyMatrices(second: Matrix, first: Matrix): number[] {
  return mat4.multiply([...IDENTITY], second, first) as number[];
}

/** The identity, for a matrix that flattens space and so has no inverse. */
export function invertMatrix(matrix: Matrix): number[] {
  const inverse = (mat4.invert([...IDENTITY], matrix) as number[] | null) ?? [...IDENTITY];
  // Rounding leaves the last row a little off, which glTF does not allow.
  return inverse.map((value, index) => (index % 4 === 3 ? IDENTITY[index] : value));
}

export function mirrors(matrix: Matrix): boolean {
  const [x, y, z] = columnsOf(matrix);
  return dot(cross(x, y), z) < 0;
}

/** What turns normals as `matrix` turns a surface. It does not keep their length. */
export function normalMatrixOf(matrix: Matrix): number[] {
  const [x, y, z] = columnsOf(matrix);
  const factor = (mirrors(matrix) ? -1 : 1) / (length(cross(x, y)) || 1);
  const columns = [cross(y, z), cross(z, x), cross(x, y)];
  return [...columns.flatMap((column) => [...scale(column, factor), 0]), 0, 0, 0, 1];
}

/** The matrix with no translation: what it does to a difference of points. */
export function linearPartOf(matrix: Matrix): number[] {
  return [...matrix.slice(0, 12), 0, 0, 0, 1];
}

function columnsOf(matrix: Matrix): Vec3[] {
  return [0, 4, 8, 12].map((at) => [matrix[at], matrix[at + 1], matrix[at + 2]]);
}
