import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../core/geometry";
import type { Emitter } from "./emitter-schema";

interface EmitterTriangle {
  corner: Vec3;
  /** From `corner` to the other two. */
  edges: [Vec3, Vec3];
  normal: Vec3;
  area: number;
}

/** The triangles of a mesh emitter that have an area. */
export function meshTriangles({ positions = [], indices }: Emitter): EmitterTriangle[] {
  const vertex = (at: number): Vec3 => {
    const start = (indices?.[at] ?? at) * 3;
    return positions.slice(start, start + 3) as Vec3;
  };
  const triangles: EmitterTriangle[] = [];
  for (let at = 0; at < (indices?.length ?? positions.length / 3); at += 3) {
    const [corner, first, second] = [vertex(at), vertex(at + 1), vertex(at + 2)];
    vec3.subtract(first, first, corner);
    vec3.subtract(second, second, corner);
    const normal: Vec3 = [0, 0, 0];
    const area = vec3.length(vec3.cross(normal, first, second)) / 2;
    vec3.normalize(normal, normal);
    if (area > 0) triangles.push({ corner, edges: [first, second], normal, area });
  }
  return triangles;
}
