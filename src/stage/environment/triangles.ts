import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { TriangleSoup } from "../../core/geometry";
import { hasTriangles, indicesOf, placementsOf } from "../models/shape";

/** The triangles of the meshes in world space, every instance included. Lines and points have none. */
export function worldTriangles(meshes: readonly AbstractMesh[]): TriangleSoup {
  const pieces = meshes.filter(hasTriangles).flatMap((mesh) => {
    const indices = indicesOf(mesh);
    const positions = indices.length > 0 ? mesh.getPositionData(true, true) : null;
    return positions ? placementsOf(mesh).map((world) => ({ positions, indices, world })) : [];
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
