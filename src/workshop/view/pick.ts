import { addScaled, distance } from "../../core/vector";
import { meetTriangle } from "../../mesh/surface/face-tree";
import { triangleCount, vectorAt, type TriangleMesh } from "../../mesh/triangle-mesh";
import type { SurfaceHit } from "../state/clicks";
import type { Ray } from "./orbit";

/** Where a ray first meets a mesh, from either side . */
export function pickSurface(
  mesh: TriangleMesh,
  { origin, direction }: Ray,
): SurfaceHit | undefined {
  const { positions, indices } = mesh;
  let nearest = { face: -1, along: Infinity };
  for (let face = 0; face < triangleCount(mesh); face++) {
    const corners = vectorAt(indices, face).map((vertex) => vectorAt(positions, vertex));
    const along = meetTriangle(origin, direction, corners);
    if (along < nearest.along) nearest = { face, along };
  }
  const { face, along } = nearest;
  if (face < 0) return undefined;
  const point = addScaled(origin, direction, along);
  const gapTo = (vertex: number): number => distance(point, vectorAt(positions, vertex));
  const [vertex] = indices.slice(3 * face, 3 * face + 3).sort((a, b) => gapTo(a) - gapTo(b));
  return { face, vertex, point };
}
