import type { Vec3 } from "../../core/geometry";
import { cross, dot, length, scale, subtract, unit } from "../../core/vector";
import { principalCurvatures } from "../curvature";
import { faceOf } from "../halfedges";
import type { Surface } from "../surface/surface";
import { vectorAt } from "../triangle-mesh";

/** What segmentation goes by. */
export interface ShapeMeasures {
  surface: Surface;
  /** For each face. */
  normals: Vec3[];
  areas: number[];
  /** For each face, its mean curvature times its area, creases aside. */
  bulges: Float64Array;
  totalArea: number;
  /** For each halfedge, 1 where the surface folds sharply or branches. */
  creases: Uint8Array;
  /** For each halfedge, how hollow the surface is there in its hollowest direction, in 1 / length. */
  hollows: Float64Array;
}

/** @param creaseAngle The radians between two faces' normals above which their edge is a crease. */
export function measureShape(surface: Surface, creaseAngle: number): ShapeMeasures {
  const { corners, siblings, lengths, positions } = surface;
  const areaNormals = Array.from(surface.triangles, (_, face) => surface.areaNormal(face));
  const areas = areaNormals.map((normal) => length(normal) / 2);
  const normals = areaNormals.map((normal, face) => scale(normal, 1 / (2 * areas[face] || 1)));
  const bulges = new Float64Array(surface.faceCount);
  const creases = new Uint8Array(corners.length);
  const onRidge = new Uint8Array(surface.vertexCount);
  corners.forEach((from, halfedge) => {
    if (surface.isBoundary(halfedge)) return;
    const to = surface.end(halfedge);
    const own = normals[faceOf(halfedge)];
    const other = scale(normals[faceOf(siblings[halfedge])], surface.isRegular(halfedge) ? 1 : -1);
    const along = unit(subtract(vectorAt(positions, to), vectorAt(positions, from)));
    const fold = Math.atan2(dot(cross(own, other), along), dot(own, other));
    if (Math.abs(fold) <= creaseAngle && !surface.isBranching(halfedge)) {
      bulges[faceOf(halfedge)] += (fold * lengths[halfedge]) / 4;
      return;
    }
    creases[halfedge] = 1;
    if (fold > 0) onRidge[from] = onRidge[to] = 1;
  });

  const { minimum } = principalCurvatures(surface);
  const hollowAt = (vertex: number): number =>
    onRidge[vertex] ? 0 : Math.max(0, -minimum[vertex]);
  const hollows = lengths.map((_, at) => (hollowAt(corners[at]) + hollowAt(surface.end(at))) / 2);
  const totalArea = areas.reduce((sum, area) => sum + area, 0);
  return { surface, normals, areas, bulges, totalArea, creases, hollows };
}
