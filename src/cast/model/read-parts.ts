import type { Material } from "@babylonjs/core/Materials/material.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { MorphTarget } from "@babylonjs/core/Morph/morphTarget.js";
import { mat4 } from "gl-matrix";
import { PosedSkeleton } from "../../rig/posed-skeleton";
import { INFLUENCES, type Binding, type SkinnedVertices } from "../../rig/skin";
import type { ModelRig } from "./read-rig";

/** All of a model that one draw can cover: the meshes that share a material and a layout. */
export interface Part extends SkinnedVertices {
  material: Material | null;
  hasVertexAlpha: boolean;
  /** Normals, texture coordinates and the like, by Babylon's name for each. */
  attributes: Map<string, Float32Array>;
  indices: Uint32Array;
  /** Each with its index among the skeleton's morphs. A part that has any is a single mesh. */
  morphs: { target: MorphTarget; index: number }[];
}

export interface ModelParts {
  parts: Part[];
  bindings: Binding[];
  /** How many vertices had weights that did not add up to 1. They do now. */
  reweighted: number;
}

const ATTRIBUTES = ["normal", "tangent", "uv", "uv2", "color"];
/** Weights that were stored in bytes miss 1 by less than this. */
const WEIGHT_SLACK = 0.02;

/** Binds skinned and rigid meshes alike to one list of joints, and merges what can be merged. */
export function readParts(meshes: readonly AbstractMesh[], rig: ModelRig): ModelParts {
  const binder = new Binder(rig);
  const rest = new PosedSkeleton(rig.skeleton);
  const groups = new Map<string, Part[]>();
  for (const mesh of meshes) {
    const part = readPart(mesh, rig, binder);
    const [x, y, z] = mesh.skeleton ? [1, 1, 1] : rest.scale(rig.indices.get(mesh) ?? 0);
    if (x * y * z < 0) part.indices.reverse();
    const layout = [...part.attributes].map(
      ([kind, values]) => `${kind}${values.length / part.positions.length}`,
    );
    const alone = part.morphs.length > 0 || Boolean(mesh.material?.fillMode);
    const key = [mesh.material?.uniqueId, part.hasVertexAlpha, ...layout, alone && mesh.uniqueId];
    groups.set(key.join(), [...(groups.get(key.join()) ?? []), part]);
  }
  const parts = [...groups.values()].map(merge);
  return { parts, bindings: binder.bindings, reweighted: binder.reweighted };
}

function readPart(mesh: AbstractMesh, rig: ModelRig, binder: Binder): Part {
  const positions = Float32Array.from(mesh.getVerticesData("position") ?? []);
  const vertexCount = positions.length / 3;
  const attributes = new Map<string, Float32Array>();
  for (const kind of ATTRIBUTES) {
    const values = mesh.getVerticesData(kind);
    if (values) attributes.set(kind, Float32Array.from(values));
  }
  const stored = mesh.getIndices();
  const indices = stored?.length
    ? Uint32Array.from(stored)
    : Uint32Array.from({ length: vertexCount }, (_, vertex) => vertex);
  const manager = mesh.morphTargetManager;
  const morphs = Array.from({ length: manager?.numTargets ?? 0 }, (_, place) => {
    const target = manager?.getTarget(place) as MorphTarget;
    return { target, index: rig.indices.get(target) as number };
  });
  const { material, hasVertexAlpha } = mesh;
  const skinning = binder.bind(mesh, vertexCount);
  return { material, hasVertexAlpha, positions, attributes, indices, morphs, ...skinning };
}

/** Collects the bindings that vertices really use, each once, however many skins repeat it. */
class Binder {
  readonly bindings: Binding[] = [];
  reweighted = 0;
  private readonly known = new Map<string, number>();

  constructor(private readonly rig: ModelRig) {}

  bind(mesh: AbstractMesh, vertexCount: number): Omit<SkinnedVertices, "positions"> {
    const bindings = new Float32Array(vertexCount * INFLUENCES);
    const weights = new Float32Array(vertexCount * INFLUENCES);
    const sets = ["", "Extra"].flatMap((suffix) => {
      const bones = mesh.getVerticesData(`matricesIndices${suffix}`);
      const shares = mesh.getVerticesData(`matricesWeights${suffix}`);
      return mesh.skeleton && bones && shares ? [{ bones, shares }] : [];
    });
    const bindingOf = this.bindingsOf(mesh);
    for (let first = 0; first < weights.length; first += INFLUENCES) {
      const found: { bone: number; weight: number }[] = [];
      for (const { bones, shares } of sets) {
        for (let at = first; at < first + INFLUENCES; at++) {
          if (shares[at] > 0) found.push({ bone: bones[at], weight: shares[at] });
        }
      }
      if (sets.length > 0 && Math.abs(totalOf(found) - 1) > WEIGHT_SLACK) this.reweighted++;
      if (found.length === 0) found.push({ bone: sets[0]?.bones[first] ?? 0, weight: 1 });
      const kept = found.sort((a, b) => b.weight - a.weight).slice(0, INFLUENCES);
      const total = totalOf(kept);
      kept.forEach(({ bone, weight }, place) => {
        bindings[first + place] = bindingOf(bone);
        weights[first + place] = weight / total;
      });
    }
    return { bindings, weights };
  }

  /** From a mesh's own bone numbers to bindings. A rigid mesh is bound to its node. */
  private bindingsOf(mesh: AbstractMesh): (bone: number) => number {
    const bones = new Map(mesh.skeleton?.bones.map((bone) => [bone.getIndex(), bone]));
    const seen = new Map<number, number>();
    return (number) => {
      if (!seen.has(number)) {
        const bone = bones.get(number);
        const joint = this.rig.indices.get(bone?.getTransformNode() ?? mesh) ?? 0;
        const inverseBind = bone?.getAbsoluteInverseBindMatrix().asArray() ?? mat4.create();
        seen.set(number, this.add({ joint, inverseBind: Array.from(inverseBind) }));
      }
      return seen.get(number) as number;
    };
  }

  private add(binding: Binding): number {
    const key = JSON.stringify(binding);
    if (!this.known.has(key)) this.known.set(key, this.bindings.push(binding) - 1);
    return this.known.get(key) as number;
  }
}

function totalOf(influences: readonly { weight: number }[]): number {
  return influences.reduce((total, { weight }) => total + weight, 0);
}

function merge(parts: readonly Part[]): Part {
  const join = (pick: (part: Part) => Float32Array): Float32Array => {
    const joined = new Float32Array(parts.reduce((size, part) => size + pick(part).length, 0));
    let offset = 0;
    for (const values of parts.map(pick)) {
      joined.set(values, offset);
      offset += values.length;
    }
    return joined;
  };
  let vertexCount = 0;
  const indices = parts.flatMap((part) => {
    const first = vertexCount;
    vertexCount += part.positions.length / 3;
    return Array.from(part.indices, (index) => first + index);
  });
  const kinds = [...parts[0].attributes.keys()];
  return {
    ...parts[0],
    positions: join((part) => part.positions),
    bindings: join((part) => part.bindings),
    weights: join((part) => part.weights),
    attributes: new Map(
      kinds.map((kind) => [kind, join((part) => part.attributes.get(kind) as Float32Array)]),
    ),
    indices: Uint32Array.from(indices),
  };
}
