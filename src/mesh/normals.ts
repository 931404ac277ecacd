import { unit, UP } from "../core/vector";
import { areaNormal } from "./polygon";
import { vectorAt, type TriangleMesh } from "./triangle-mesh";
import { weldVertices } from "./weld";

/**
 * A unit normal for each vertex: the mean of its triangles' by area.
 * @param welded For each vertex, the one whose normal it shares. Default: smooth across seams.
 */
export function vertexNormals(mesh: TriangleMesh, welded = weldVertices(mesh)): Float32Array {
  const { positions, indices } = mesh;
  const sums = new Float64Array(positions.length);
  for (let first = 0; first < indices.length; first += 3) {
    const vertices = indices.subarray(first, first + 3);
    const normal = areaNormal(positions, vertices);
    for (const vertex of vertices) {
      for (let axis = 0; axis < 3; axis++) sums[3 * welded[vertex] + axis] += normal[axis];
    }
  }
  const normals = new Float32Array(positions.length);
  welded.forEach((point, vertex) => {
    const sum = vectorAt(sums, point);
    const size = Math.hypot(...sum);
    normals.set(size > 0 ? sum.map((part) => part / size) : UP, 3 * vertex);
  });
  return normals;
}

/** The mesh with any normals at unit length. Those with no direction point up. */
export function withUnitNormals(mesh: TriangleMesh): TriangleMesh {
  if (!mesh.normals) return mesh;
  const normals = mesh.normals.slice();
  for (let vertex = 0; 3 * vertex < normals.length; vertex++) {
    normals.set(unit(vectorAt(normals, vertex), UP), 3 * vertex);
  }
  return { ...mesh, normals };
}
