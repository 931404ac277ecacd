import type { Vec3 } from "../core/geometry";

/**
 * Triangles over shared vertices, as plain arrays that may be edited and sent to a worker.
 * A vertex has one of each attribute, so the mesh is split wherever they jump, as at a UV seam.
 */
export interface TriangleMesh {
  /** x, y, z of each vertex. */
  positions: Float64Array;
  /** Three vertices for each triangle, anticlockwise as seen from outside. */
  indices: Uint32Array;
  /** x, y, z of each vertex's unit normal. */
  normals?: Float32Array;
  /** Red, green, blue and opacity of each vertex, from 0 to 1. Linear, as in glTF. */
  colors?: Float32Array;
  /** u, v of each vertex. v runs down from the top of the image, as in glTF. */
  uvs?: Float32Array;
  /** For each triangle, the number of its material. */
  materials?: Uint16Array;
  /**
   * OBJ and OFF can give one vertex several texture coordinates, normals or colours. The file's
   * vertices then come first, in its order, and copies follow. For each copy: its original.
   */
  copies?: Uint32Array;
}

export const ATTRIBUTES = ["normals", "colors", "uvs"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** How many numbers a vertex has of each optional attribute. */
export const ATTRIBUTE_WIDTHS = { normals: 3, colors: 4, uvs: 2 } as const;

export function vertexCount(mesh: Pick<TriangleMesh, "positions">): number {
  return mesh.positions.length / 3;
}

export function triangleCount(mesh: Pick<TriangleMesh, "indices">): number {
  return mesh.indices.length / 3;
}

/** How many vertices the mesh's file lists. Results for each vertex are reported for these. */
export function fileVertexCount(mesh: TriangleMesh): number {
  return vertexCount(mesh) - (mesh.copies?.length ?? 0);
}

/** The number that a vertex has in the mesh's file, counted from 0. */
export function fileVertex(mesh: TriangleMesh, vertex: number): number {
  const copy = vertex - fileVertexCount(mesh);
  return mesh.copies && copy >= 0 ? mesh.copies[copy] : vertex;
}

/** One vector from packed x, y, z values. */
export function vectorAt(packed: ArrayLike<number>, index: number): Vec3 {
  return [packed[3 * index], packed[3 * index + 1], packed[3 * index + 2]];
}
