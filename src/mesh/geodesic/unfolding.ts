import { length } from "../../core/vector";
import { faceOf } from "../halfedges";
import { angleSums, apexAlong } from "../surface/metric";
import type { Surface } from "../surface/surface";
import { BOUNDARY, INTERIOR, vertexKinds } from "../surface/topology";

/** A face with no area gets this share of its base as height. No length changes by that. */
const LEAST_HEIGHT = 1e-9;

/** Radians by which a vertex may exceed flat, and still cast no shadow that matters. */
const FLAT_TOLERANCE = 1e-8;

/** What rays need to know of a surface. Each halfedge lies along x from 0, with its face above. */
export interface Unfolding {
  surface: Surface;
  /** For each halfedge, the first of its edge, which stands for the edge and gives it its x. */
  edges: Uint32Array;
  /** For each halfedge, where the third corner of its face lies. */
  apexX: Float64Array;
  apexY: Float64Array;
  /** For each vertex, 1 if a shortest way can bend round it: a saddle, a notch or a junction. */
  bends: Uint8Array;
}

export function unfold(surface: Surface): Unfolding {
  const { lengths, siblings } = surface;
  const edges = new Uint32Array(siblings.length);
  siblings.forEach((sibling, halfedge) => {
    edges[halfedge] = surface.isFirstOfEdge(halfedge) ? halfedge : edges[sibling];
  });
  const doubleAreas = Float64Array.from(surface.triangles, (_, face) =>
    length(surface.areaNormal(face)),
  );
  const angles = angleSums(surface);
  return {
    surface,
    edges,
    apexX: lengths.map((_, halfedge) => apexAlong(lengths, halfedge)),
    apexY: lengths.map((base, halfedge) =>
      Math.max(doubleAreas[faceOf(halfedge)] / base, LEAST_HEIGHT * base),
    ),
    bends: vertexKinds(surface).map((kind, vertex) => {
      if (kind !== INTERIOR && kind !== BOUNDARY) return 1;
      const flat = kind === INTERIOR ? 2 * Math.PI : Math.PI;
      return angles[vertex] > flat + FLAT_TOLERANCE ? 1 : 0;
    }),
  };
}
