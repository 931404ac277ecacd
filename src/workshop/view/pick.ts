import { addScaled, cross, distance, dot, subtract } from "../../core/vector";
import { triangleCount, vectorAt, type TriangleMesh } from "../../mesh/triangle-mesh";
import type { SurfaceHit } from "../state/clicks";
import type { Ray } from "./orbit";

/** Where a ray first meets a mesh, from either side (Möller and Trumbore, 1997). */
export function pickSurface(
  mesh: TriangleMesh,
  { origin, direction }: Ray,
): SurfaceHit | undefined {
  const { positions, indices } = mesh;
  let nearest = { face: -1, along: Infinity };
  for (let face = 0; face < triangleCount(mesh); face++) {
    const corner = vectorAt(positions, indices[3 * face]);
    const first = subtract(vectorAt(positions, indices[3 * face + 1]), corner);
    const second = subtract(vectorAt(positions, indices[3 * face + 2]), corner);
    const across = cross(direction, second);
    const offset = subtract(origin, corner);
    const determinant = dot(first, across);
    const u = dot(offset, across) / determinant;
    if (!(u >= 0 && u <= 1)) continue;
    const turned = cross(offset, first);
    const v = dot(direction, turned) / determinant;
    const along = dot(second, turned) / determinant;
    if (v >= 0 && u + v <= 1 && along > 0 && along < nearest.along) nearest = { face, along };
  }
  const { face, along } = nearest;
  if (face < 0) return undefined;
  const point = addScaled(origin, direction, along);
  const gapTo = (vertex: number): number => distance(point, vectorAt(positions, vertex));
  const [vertex] = indices.slice(3 * face, 3 * face + 3).sort((a, b) => gapTo(a) - gapTo(b));
  return { face, vertex, point };
}
