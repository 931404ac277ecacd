import type { Material } from "@babylonjs/core/Materials/material.js";
import type { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { MorphTarget } from "@babylonjs/core/Morph/morphTarget.js";
import type { Binding, SkinnedVertices } from "../../rig/skin";
import {
  indicesOf,
  instancesOf,
  joinAlike,
  PAINT_KINDS,
  readColumns,
  type Shape,
} from "../../stage/models/shape";
import { Binder } from "./binder";
import type { ModelRig } from "./read-rig";

/**
 * All of a model that one draw can cover: the meshes that share a material and a layout. The column
 * `matricesIndices` counts among the model's bindings.
 */
export interface Part extends Shape {
  material: Material | null;
  hasVertexAlpha: boolean;
  /** Each with its index among the skeleton's morphs. A part that has any is a single mesh. */
  morphs: { target: MorphTarget; index: number }[];
}

const KINDS = ["position", "normal", "tangent", ...PAINT_KINDS];

/** Binds skinned and rigid meshes alike to one list of joints, and merges what can be merged. */
export function readParts(
  meshes: readonly AbstractMesh[],
  rig: ModelRig,
): { parts: Part[]; bindings: Binding[]; reweighted: number } {
  const binder = new Binder(rig);
  const pieces = meshes.flatMap((mesh) =>
    instancesOf(mesh).map((instance) => readPart(mesh, instance, rig, binder)),
  );
  const parts = joinAlike(pieces, (piece) => [
    piece.material?.uniqueId,
    piece.hasVertexAlpha,
    piece.morphs.length > 0 && pieces.indexOf(piece),
  ]);
  return { parts, bindings: binder.bindings, reweighted: binder.reweighted };
}

/** A part's vertices, as its morph targets shape them before any clip plays. */
export function restingVertices({ columns, morphs }: Part): SkinnedVertices {
  const positions = columns.position.slice();
  for (const { target } of morphs) {
    if (target.influence === 0) continue;
    target.getPositions()?.forEach((value, index) => {
      positions[index] += (value - columns.position[index]) * target.influence;
    });
  }
  return { positions, bindings: columns.matricesIndices, weights: columns.matricesWeights };
}

function readPart(mesh: AbstractMesh, instance: Matrix, rig: ModelRig, binder: Binder): Part {
  const { material, hasVertexAlpha, morphTargetManager: manager } = mesh;
  const morphs = Array.from({ length: manager?.numTargets ?? 0 }, (_, place) => {
    const target = manager?.getTarget(place) as MorphTarget;
    return { target, index: rig.indices.get(target) as number };
  });
  const columns = { ...readColumns(mesh, KINDS), ...binder.bind(mesh, instance) };
  const indices = Uint32Array.from(indicesOf(mesh));
  if (instance.multiply(mesh.computeWorldMatrix(true)).determinant() < 0) indices.reverse();
  return { material, hasVertexAlpha, columns, indices, morphs };
}
