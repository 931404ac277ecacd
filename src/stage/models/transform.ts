import { Vector3, type Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { FloatArray } from "@babylonjs/core/types.js";

/** Packed x, y, z positions, moved by a matrix. */
export function transformPoints(points: FloatArray, matrix: Matrix): Float32Array {
  const moved = new Float32Array(points.length);
  const point = new Vector3();
  for (let start = 0; start < points.length; start += 3) {
    Vector3.TransformCoordinatesToRef(point.fromArray(points, start), matrix, point);
    point.toArray(moved, start);
  }
  return moved;
}

/** Unit vectors, each the first three of `width` numbers, turned by a matrix. */
export function transformDirections(
  directions: ArrayLike<number>,
  width: number,
  matrix: Matrix,
): Float32Array {
  const turned = Float32Array.from(directions);
  const direction = new Vector3();
  for (let start = 0; start < turned.length; start += width) {
    Vector3.TransformNormalToRef(direction.fromArray(turned, start), matrix, direction);
    direction.normalize().toArray(turned, start);
  }
  return turned;
}
