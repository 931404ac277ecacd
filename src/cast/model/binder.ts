import type { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { INFLUENCES, type Binding } from "../../rig/skin";
import type { ModelRig } from "./read-rig";

/** Weights that were stored in bytes miss 1 by less than this. */
const WEIGHT_SLACK = 0.02;

/** Collects the bindings that vertices really use, each once, however many skins repeat it. */
export class Binder {
  readonly bindings: Binding[] = [];
  /** How many vertices had weights that did not add up to 1. They do now. */
  reweighted = 0;
  private readonly known = new Map<string, number>();

  constructor(private readonly rig: ModelRig) {}

  /**
   * The strongest bindings of each vertex, and their weights.
   * @param instance Where a rigid mesh lies within its node.
   */
  bind(
    mesh: AbstractMesh,
    instance: Matrix,
  ): Record<"matricesIndices" | "matricesWeights", Float32Array> {
    const matricesIndices = new Float32Array(mesh.getTotalVertices() * INFLUENCES);
    const matricesWeights = new Float32Array(matricesIndices.length);
    const sets = ["", "Extra"].flatMap((suffix) => {
      const bones = mesh.getVerticesData(`matricesIndices${suffix}`);
      const shares = mesh.getVerticesData(`matricesWeights${suffix}`);
      return mesh.skeleton && bones && shares ? [{ bones, shares }] : [];
    });
    const bindingOf = this.bindingsOf(mesh, instance);
    for (let first = 0; first < matricesWeights.length; first += INFLUENCES) {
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
        matricesIndices[first + place] = bindingOf(bone);
        matricesWeights[first + place] = weight / total;
      });
    }
    return { matricesIndices, matricesWeights };
  }

  /** From a mesh's own bone numbers to bindings. A rigid mesh is bound to its node. */
  private bindingsOf(mesh: AbstractMesh, instance: Matrix): (bone: number) => number {
    const bones = new Map(mesh.skeleton?.bones.map((bone) => [bone.getIndex(), bone]));
    const seen = new Map<number, number>();
    return (number) => {
      if (!seen.has(number)) {
        const bone = bones.get(number);
        const joint = this.rig.indices.get(bone?.getTransformNode() ?? mesh) ?? 0;
        const inverseBind = (bone?.getAbsoluteInverseBindMatrix() ?? instance).asArray();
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
