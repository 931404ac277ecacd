import { EmberwalkError } from "../../core/error";
import type { Vec3 } from "../../core/geometry";
import { distanceBetween, linkSiblings, next, previous } from "../halfedges";
import { groupItems, type Groups } from "../packed";
import { areaNormal } from "../polygon";
import { triangleCount, vertexCount, type TriangleMesh } from "../triangle-mesh";
import { weldVertices } from "../weld";

/**
 * How a mesh's triangles hang together once its seams are welded. It need not be manifold, closed
 * or in one piece. Vertices keep their numbers: one that is welded to an earlier one is in no face.
 * Building it costs O(n log n). Read-only.
 */
export class Surface {
  readonly positions: Float64Array;
  readonly vertexCount: number;
  /** For each of the mesh's vertices, the one that stands for it here. */
  readonly welded: Uint32Array;
  /** For each face, its triangle in the mesh. Those that welding shrinks to a line are left out. */
  readonly triangles: Uint32Array;
  /** For each halfedge, the vertex that it starts from. */
  readonly corners: Uint32Array;
  /** For each halfedge, the next one on the same edge. */
  readonly siblings: Uint32Array;
  /** For each halfedge, its length. */
  readonly lengths: Float64Array;
  /** For each vertex, the halfedges that start from it. */
  readonly outgoing: Groups;

  constructor(readonly mesh: TriangleMesh) {
    checkMesh(mesh);
    this.positions = mesh.positions;
    this.vertexCount = vertexCount(mesh);
    this.welded = weldVertices(mesh);
    const triangles: number[] = [];
    const corners: number[] = [];
    for (let triangle = 0; triangle < triangleCount(mesh); triangle++) {
      const a = this.welded[mesh.indices[3 * triangle]];
      const b = this.welded[mesh.indices[3 * triangle + 1]];
      const c = this.welded[mesh.indices[3 * triangle + 2]];
      if (a === b || b === c || c === a) continue;
      triangles.push(triangle);
      corners.push(a, b, c);
    }
    this.triangles = new Uint32Array(triangles);
    this.corners = new Uint32Array(corners);
    this.siblings = linkSiblings(this.corners);
    this.outgoing = groupItems(this.corners, this.vertexCount);
    this.lengths = new Float64Array(
      corners.map((from, halfedge) => distanceBetween(this.positions, from, this.end(halfedge))),
    );
  }

  get faceCount(): number {
    return this.triangles.length;
  }

  /** The vertex that a halfedge runs to. */
  end(halfedge: number): number {
    return this.corners[next(halfedge)];
  }

  /** The vertex across its face from a halfedge. */
  apex(halfedge: number): number {
    return this.corners[previous(halfedge)];
  }

  isBoundary(halfedge: number): boolean {
    return this.siblings[halfedge] === halfedge;
  }

  /** Whether more than two faces meet at a halfedge's edge. */
  isBranching(halfedge: number): boolean {
    return this.siblings[this.siblings[halfedge]] !== halfedge;
  }

  /** Whether just two faces meet at a halfedge's edge, and agree on which side is outside. */
  isRegular(halfedge: number): boolean {
    const sibling = this.siblings[halfedge];
    return !this.isBranching(halfedge) && this.corners[sibling] !== this.corners[halfedge];
  }

  /** True for just one halfedge of each edge, because siblings descend round their ring. */
  isFirstOfEdge(halfedge: number): boolean {
    return this.siblings[halfedge] >= halfedge;
  }

  /** A face's normal, as long as twice its area. */
  areaNormal(face: number): Vec3 {
    return areaNormal(this.positions, this.corners.subarray(3 * face, 3 * face + 3));
  }

  /** Calls `visit` with each neighbour of a vertex, once for each face that they share. */
  forEachNeighbour(vertex: number, visit: (neighbour: number, length: number) => void): void {
    const { starts, items } = this.outgoing;
    for (let index = starts[vertex]; index < starts[vertex + 1]; index++) {
      const halfedge = items[index];
      visit(this.end(halfedge), this.lengths[halfedge]);
      visit(this.apex(halfedge), this.lengths[previous(halfedge)]);
    }
  }

  /** Hands what was found for welded vertices on to all of the mesh's. */
  unweld(values: Float64Array, width = 1): Float64Array {
    return values.map(
      (_, index) => values[this.welded[Math.floor(index / width)] * width + (index % width)],
    );
  }
}

/** The surface of a mesh that is to be measured or edited. One with no faces is an error. */
export function surfaceOf(mesh: TriangleMesh): Surface {
  const surface = new Surface(mesh);
  if (surface.faceCount > 0) return surface;
  throw new EmberwalkError({
    message: "The mesh has no surface: none of its triangles has three separate corners.",
    hint: "Export it with its faces.",
  });
}

/** Meshes are open to editing, so what no file would pass with may still arrive here. */
function checkMesh(mesh: TriangleMesh): void {
  const unplaced = mesh.positions.findIndex((value) => !Number.isFinite(value));
  if (unplaced >= 0) {
    const message = `Vertex ${Math.floor(unplaced / 3)} has a coordinate that is not a number.`;
    throw new EmberwalkError({ message });
  }
  const stray = mesh.indices.findIndex((vertex) => vertex >= vertexCount(mesh));
  if (stray >= 0) {
    const place = `Triangle ${Math.floor(stray / 3)} names vertex ${mesh.indices[stray]}`;
    throw new EmberwalkError({ message: `${place}, but there are ${vertexCount(mesh)}.` });
  }
}
