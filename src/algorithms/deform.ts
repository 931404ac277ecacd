import type { TriangleMesh } from "../mesh/triangle-mesh";
import { offsetOf } from "../rig/clip";
import { rotationOf, scaleOf, translationOf, type Pose } from "../rig/pose";
import { NO_JOINT, type Skeleton } from "../rig/skeleton";
import { INFLUENCES } from "../rig/skin";
import type { CharacterWith, WeightTable } from "./character";
import { composeMatrix, invertMatrix, multiplyMatrices, normalMatrixOf } from "./matrix";
import type { Matrix } from "./matrix";

/** A joint's matrix relative to its parent. */
export function localMatrix(pose: Pose, joint: number): number[] {
  return composeMatrix(translationOf(pose, joint), rotationOf(pose, joint), scaleOf(pose, joint));
}

/** Each joint's matrix in the model's space. */
export function jointMatrices(skeleton: Skeleton, pose: Pose = skeleton.rest): number[][] {
  const matrices: number[][] = [];
  skeleton.parents.forEach((parent, joint) => {
    const local = localMatrix(pose, joint);
    matrices.push(parent === NO_JOINT ? local : multiplyMatrices(matrices[parent], local));
  });
  return matrices;
}

/** The character's mesh in a pose of its skeleton, with morph targets applied. */
export function poseMesh(character: CharacterWith<"mesh">, pose: Pose): TriangleMesh {
  const { mesh, skeleton, weights, morphs = [] } = character;
  if (!skeleton) return mesh;
  const positions = mesh.positions.slice();
  morphs.forEach((moves, morph) => {
    const share = pose[offsetOf(skeleton, morph, "weight")];
    if (share !== 0) moves.forEach((move, index) => (positions[index] += move * share));
  });
  if (!weights) return { ...mesh, positions };
  const rest = jointMatrices(skeleton);
  const fromRest = jointMatrices(skeleton, pose).map((matrix, joint) =>
    multiplyMatrices(matrix, invertMatrix(rest[joint])),
  );
  return moveVertices({ ...mesh, positions }, fromRest, weights);
}

/**
 * The mesh with its positions and normals moved.
 * @param table Which of the matrices move each vertex. Default: the first moves them all.
 */
export function moveVertices(
  mesh: TriangleMesh,
  matrices: readonly Matrix[],
  table?: WeightTable,
): TriangleMesh {
  const positions = blendVectors(mesh.positions, matrices, table);
  if (!mesh.normals) return { ...mesh, positions };
  const normals = blendVectors(mesh.normals, matrices.map(normalMatrixOf), table);
  return { ...mesh, positions, normals: unitVectors(normals) };
}

/** Linear blend skinning of packed x, y, z values. */
export function blendVectors(
  vectors: Float32Array | Float64Array,
  matrices: readonly Matrix[],
  table?: WeightTable,
): Float64Array {
  const moved = new Float64Array(vectors.length);
  const places = table ? INFLUENCES : 1;
  for (let vertex = 0, at = 0; at < vectors.length; vertex++, at += 3) {
    const x = vectors[at];
    const y = vectors[at + 1];
    const z = vectors[at + 2];
    for (let place = vertex * places; place < (vertex + 1) * places; place++) {
      const weight = table ? table.weights[place] : 1;
      if (weight === 0) continue;
      const m = matrices[table ? table.joints[place] : 0];
      moved[at] += (m[0] * x + m[4] * y + m[8] * z + m[12]) * weight;
      moved[at + 1] += (m[1] * x + m[5] * y + m[9] * z + m[13]) * weight;
      moved[at + 2] += (m[2] * x + m[6] * y + m[10] * z + m[14]) * weight;
    }
  }
  return moved;
}

/** Packed x, y, z values at unit length. One with no direction points up. */
export function unitVectors(vectors: Float32Array | Float64Array): Float32Array {
  const units = new Float32Array(vectors.length);
  for (let at = 0; at < vectors.length; at += 3) {
    const size = Math.sqrt(vectors[at] ** 2 + vectors[at + 1] ** 2 + vectors[at + 2] ** 2);
    if (size > 0) for (let axis = at; axis < at + 3; axis++) units[axis] = vectors[axis] / size;
    else units[at + 1] = 1;
  }
  return units;
}
