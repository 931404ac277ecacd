import { Material } from "@babylonjs/core/Materials/material.js";
import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { hasTriangles, indicesOf } from "./shape";

/** How primitives that share vertices with their neighbours are written out one by one. */
interface Listing {
  mode: number;
  count(vertices: number): number;
  /** Places in the mesh's order of vertices. One past the last is the first. */
  corners(primitive: number): number[];
}

const TRIANGLES = { mode: Material.TriangleFillMode, count: (vertices: number) => vertices - 2 };
const LINES = { mode: Material.LineListDrawMode, corners: (line: number) => [line, line + 1] };

const LISTINGS: Partial<Record<number, Listing>> = {
  // Every other triangle of a strip is turned round, so that all face the same way.
  [Material.TriangleStripDrawMode]: {
    ...TRIANGLES,
    corners: (at) => (at % 2 === 0 ? [at, at + 1, at + 2] : [at, at + 2, at + 1]),
  },
  [Material.TriangleFanDrawMode]: { ...TRIANGLES, corners: (at) => [at + 1, at + 2, 0] },
  [Material.LineStripDrawMode]: { ...LINES, count: (vertices) => vertices - 1 },
  [Material.LineLoopDrawMode]: { ...LINES, count: (vertices) => vertices },
};

/**
 * Turns strips, fans and loops into plain lists. WebGPU cannot draw the last two, and only lists
 * can be joined or mirrored.
 */
export function listPrimitives(meshes: readonly Mesh[]): void {
  // The mode belongs to the material, which meshes share, so all are read before any is changed.
  const modes = new Map<Material, number>();
  for (const mesh of meshes) {
    const material = mesh.material as PBRMaterial;
    const listing = LISTINGS[material.fillMode];
    if (!listing) continue;
    mesh.setIndices(listed(indicesOf(mesh), listing));
    mesh.isUnIndexed = false;
    modes.set(material, listing.mode);
  }
  for (const [material, mode] of modes) material.fillMode = mode;
}

/** Lines and points have no face to take a normal from, so without their own they are not lit. */
export function unlightFaceless(mesh: Mesh): void {
  if (hasTriangles(mesh) || mesh.isVerticesDataPresent("normal")) return;
  (mesh.material as PBRMaterial).unlit = true;
}

function listed(order: ArrayLike<number>, listing: Listing): Uint32Array {
  const places = Array.from({ length: listing.count(order.length) }, (_, primitive) =>
    listing.corners(primitive),
  );
  return Uint32Array.from(places.flat(), (place) => order[place % order.length]);
}
