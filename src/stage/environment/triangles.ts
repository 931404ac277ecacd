import { Material } from "@babylonjs/core/Materials/material.js";
import { Vector3, type Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { TriangleSoup } from "../../core/geometry";

/** The triangles of the meshes in world space, every instance included. Lines and points have none. */
export function worldTriangles(meshes: readonly AbstractMesh[]): TriangleSoup {
  const pieces = meshes.flatMap((mesh) => {
    const indices = triangleIndices(mesh);
    const positions = indices.length > 0 ? mesh.getPositionData(true, true) : null;
    return positions ? placements(mesh).map((world) => ({ positions, indices, world })) : [];
  });
  const total = (lengths: number[]): number => lengths.reduce((sum, each) => sum + each, 0);
  const soup = {
    positions: new Float32Array(total(pieces.map((piece) => piece.positions.length))),
    indices: new Uint32Array(total(pieces.map((piece) => piece.indices.length))),
  };
  const point = new Vector3();
  let floats = 0;
  let corners = 0;
  for (const { positions, indices, world } of pieces) {
    for (let corner = 0; corner < indices.length; corner++) {
      soup.indices[corners++] = indices[corner] + floats / 3;
    }
    for (let start = 0; start < positions.length; start += 3) {
      Vector3.TransformCoordinatesToRef(point.fromArray(positions, start), world, point);
      point.toArray(soup.positions, floats + start);
    }
    floats += positions.length;
  }
  return soup;
}

/** A mesh's world matrix, or that of each of its thin instances. */
export function placements(mesh: AbstractMesh): Matrix[] {
  const world = mesh.computeWorldMatrix(true);
  if (!(mesh instanceof Mesh) || !mesh.hasThinInstances) return [world];
  return mesh.thinInstanceGetWorldMatrices().map((instance) => instance.multiply(world));
}

/** Three corners for each triangle, however the mesh stores them. */
export function triangleIndices(mesh: AbstractMesh): ArrayLike<number> {
  const given = mesh.getIndices();
  const order = given?.length
    ? given
    : Uint32Array.from({ length: mesh.getTotalVertices() }, (_, n) => n);
  const mode = mesh.material?.fillMode ?? Material.TriangleFillMode;
  if (mode === Material.TriangleFillMode) {
    const spare = order.length % 3;
    return spare === 0 ? order : order.slice(0, -spare);
  }
  if (mode !== Material.TriangleStripDrawMode && mode !== Material.TriangleFanDrawMode) return [];
  const corners: number[] = [];
  for (let last = 2; last < order.length; last++) {
    const first = mode === Material.TriangleFanDrawMode ? 0 : last - 2;
    corners.push(order[first], order[last - 1], order[last]);
  }
  return corners;
}
