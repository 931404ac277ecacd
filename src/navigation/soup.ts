import type { TriangleSoup, Vec3 } from "../core/geometry";
import { cross, subtract } from "../core/vector";

/** Twice the area, in square metres, below which a triangle is a line or a point. */
const LEAST_DOUBLE_AREA = 1e-10;

export function cornersOf({ positions, indices }: TriangleSoup, triangle: number): Vec3[] {
  return [0, 1, 2].map((corner) => {
    const first = 3 * indices[3 * triangle + corner];
    return [positions[first], positions[first + 1], positions[first + 2]];
  });
}

/** A vector out of the side from which a triangle winds anticlockwise. */
export function windingOf(soup: TriangleSoup, triangle: number): Vec3 {
  const [a, b, c] = cornersOf(soup, triangle);
  return cross(subtract(b, a), subtract(c, a));
}

export function joinSoups(first: TriangleSoup, second: TriangleSoup): TriangleSoup {
  const positions = new Float32Array(first.positions.length + second.positions.length);
  positions.set(first.positions);
  positions.set(second.positions, first.positions.length);
  const indices = new Uint32Array(first.indices.length + second.indices.length);
  indices.set(first.indices);
  indices.set(
    second.indices.map((vertex) => vertex + first.positions.length / 3),
    first.indices.length,
  );
  return { positions, indices };
}

/** A soup of the given triangles that holds only the vertices they use. */
export function compactSoup(positions: Float32Array, triangles: Uint32Array): TriangleSoup {
  const renumbered = new Int32Array(positions.length / 3).fill(-1);
  const kept = new Float32Array(Math.min(positions.length, triangles.length * 3));
  let count = 0;
  const indices = new Uint32Array(triangles.length);
  for (let corner = 0; corner < triangles.length; corner++) {
    const vertex = triangles[corner];
    if (renumbered[vertex] < 0) {
      for (let axis = 0; axis < 3; axis++) kept[count * 3 + axis] = positions[vertex * 3 + axis];
      renumbered[vertex] = count++;
    }
    indices[corner] = renumbered[vertex];
  }
  return { positions: kept.slice(0, count * 3), indices };
}

/** Leaves out triangles with no area, and those with a corner that is missing or not finite. */
export function soundTriangles({ positions, indices }: TriangleSoup): Uint32Array {
  const sound = new Uint32Array(indices.length);
  let count = 0;
  for (let first = 0; first + 2 < indices.length; first += 3) {
    const area = doubleArea(positions, indices[first], indices[first + 1], indices[first + 2]);
    if (area > LEAST_DOUBLE_AREA && area < Infinity) {
      for (let corner = 0; corner < 3; corner++) sound[count++] = indices[first + corner];
    }
  }
  return sound.subarray(0, count);
}

function doubleArea(positions: Float32Array, a: number, b: number, c: number): number {
  const ux = positions[b * 3] - positions[a * 3];
  const uy = positions[b * 3 + 1] - positions[a * 3 + 1];
  const uz = positions[b * 3 + 2] - positions[a * 3 + 2];
  const vx = positions[c * 3] - positions[a * 3];
  const vy = positions[c * 3 + 1] - positions[a * 3 + 1];
  const vz = positions[c * 3 + 2] - positions[a * 3 + 2];
  return Math.sqrt((uy * vz - uz * vy) ** 2 + (uz * vx - ux * vz) ** 2 + (ux * vy - uy * vx) ** 2);
}
