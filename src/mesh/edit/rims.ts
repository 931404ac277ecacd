import type { Vec3 } from "../../core/geometry";
import { addScaled, distance, length, mix, scale, UP } from "../../core/vector";
import { faceOf, next } from "../halfedges";
import { areaNormal } from "../polygon";
import type { Surface } from "../surface/surface";
import { vectorAt } from "../triangle-mesh";

/** An edge of a rim, in the mesh's own numbers. At a seam, `to` is not the next edge's `from`. */
export interface RimEdge {
  from: number;
  to: number;
  triangle: number;
}

/** The closed line of boundary edges round an opening, running as their triangles do. */
export interface Rim {
  edges: RimEdge[];
  /** Where each edge starts. */
  points: Vec3[];
  centre: Vec3;
  /** The unit direction out of the opening. */
  normal: Vec3;
  /** That of a circle with the area of the opening. */
  radius: number;
}

/**
 * A surface's rims, the widest first. A boundary that runs into a place where the surface is no
 * manifold has no one way on, and is left out.
 */
export function rimsOf(surface: Surface): Rim[] {
  const seen = new Set<number>();
  const rims: Rim[] = [];
  for (let first = 0; first < surface.corners.length; first++) {
    if (!surface.isBoundary(first) || seen.has(first)) continue;
    const loop: number[] = [];
    let halfedge: number | undefined = first;
    for (; halfedge !== undefined && !seen.has(halfedge); halfedge = onward(surface, halfedge)) {
      seen.add(halfedge);
      loop.push(halfedge);
    }
    if (halfedge === first && loop.length >= 3) rims.push(rimAlong(surface, loop));
  }
  return rims.sort((a, b) => b.radius - a.radius);
}

/** Measures a rim whose edges start at these points. */
export function measureRim(edges: RimEdge[], points: Vec3[]): Rim {
  let perimeter = 0;
  let sum: Vec3 = [0, 0, 0];
  points.forEach((from, index) => {
    const to = points[(index + 1) % points.length];
    perimeter += distance(from, to);
    sum = addScaled(sum, mix(from, to, 0.5), distance(from, to));
  });
  const inwards = areaNormal(points.flat(), [...points.keys()]);
  const doubleArea = length(inwards);
  return {
    edges,
    points,
    centre: scale(sum, 1 / perimeter),
    normal: doubleArea > 0 ? scale(inwards, -1 / doubleArea) : [...UP],
    radius: Math.sqrt(doubleArea / (2 * Math.PI)),
  };
}

/** The boundary halfedge that starts where this one ends, found by turning about that vertex. */
function onward(surface: Surface, halfedge: number): number | undefined {
  let spoke = next(halfedge);
  while (surface.isRegular(spoke)) spoke = next(surface.siblings[spoke]);
  return surface.isBoundary(spoke) ? spoke : undefined;
}

function rimAlong(surface: Surface, halfedges: number[]): Rim {
  const edges = halfedges.map((halfedge) => {
    const triangle = surface.triangles[faceOf(halfedge)];
    const corner = 3 * triangle + (halfedge % 3);
    return { from: surface.mesh.indices[corner], to: surface.mesh.indices[next(corner)], triangle };
  });
  const points = edges.map(({ from }) => vectorAt(surface.positions, from));
  return measureRim(edges, points);
}
