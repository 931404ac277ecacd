import { boundsOf } from "../core/geometry";
import { distance, dot, unit } from "../core/vector";
import { DisjointSets } from "./disjoint-sets";
import { distanceBetween, linkSiblings, next } from "./halfedges";
import { gatherInto } from "./packed";
import { fileVertex, vectorAt, vertexCount, type TriangleMesh } from "./triangle-mesh";

/** Points closer than this share of the mesh's size are one: a few roundings of a 32-bit float. */
const WELD_SHARE = 3e-7;

/** A direction along which no model lines its vertices up. */
const SWEEP = unit([1, Math.SQRT2, Math.PI]);

/**
 * For each vertex, the first one that is the same point of the surface. That shuts seams, and
 * edges of no length. Closed pieces that merely touch stay apart. Costs O(n log n).
 */
export function weldVertices(mesh: TriangleMesh): Uint32Array {
  const { positions, indices } = mesh;
  const sets = new DisjointSets(vertexCount(mesh));
  for (let vertex = 0; vertex < vertexCount(mesh); vertex++) {
    sets.join(vertex, fileVertex(mesh, vertex));
  }
  if (indices.length === 0) return sets.all();

  const tolerance = WELD_SHARE * sizeOf(mesh);
  const corners = indices.map((vertex) => sets.find(vertex));
  const open = new Set<number>();
  linkSiblings(corners).forEach((sibling, halfedge) => {
    const [from, to] = [corners[halfedge], corners[next(halfedge)]];
    if (sibling === halfedge) open.add(from).add(to);
    if (distanceBetween(positions, from, to) <= tolerance) sets.join(from, to);
  });

  const swept = [...open]
    .map((vertex) => ({ vertex, along: dot(vectorAt(positions, vertex), SWEEP) }))
    .sort((a, b) => a.along - b.along);
  swept.forEach(({ vertex, along }, place) => {
    for (let other = place - 1; other >= 0 && along - swept[other].along <= tolerance; other--) {
      if (distanceBetween(positions, vertex, swept[other].vertex) > tolerance) continue;
      sets.join(vertex, swept[other].vertex);
      break;
    }
  });
  return sets.all();
}

/** The diagonal of the box round a mesh's triangles, of which it must have some. */
export function sizeOf({ positions, indices }: TriangleMesh): number {
  const used = new Uint8Array(positions.length / 3);
  for (const vertex of indices) used[vertex] = 1;
  const vertices = [...used.keys()].filter((vertex) => used[vertex]);
  const box = boundsOf(gatherInto(new Float64Array(3 * vertices.length), positions, vertices));
  return distance(box.min, box.max);
}
