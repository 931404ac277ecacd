import type { AnimationGroup } from "@babylonjs/core/Animations/animationGroup.js";
import {
  AnimationKeyInterpolation,
  type IAnimationKey,
} from "@babylonjs/core/Animations/animationKey.js";
import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { leavesRest } from "../../rig/bake-clip";
import type { Clip, Track, TrackPath } from "../../rig/clip";
import { NO_JOINT, Skeleton, type JointDefinition, type MorphDefinition } from "../../rig/skeleton";
import { numbersOf } from "../../stage/models/keys";
import { nodeNameOf } from "../../stage/models/shape";

/** A model's nodes and morph targets as one skeleton, with the way from Babylon's objects to it. */
export interface ModelRig {
  /** Joint 0 is an added root, above all of the model's own nodes. */
  skeleton: Skeleton;
  /** The index of each node among the joints, and of each morph target among the morphs. */
  indices: ReadonlyMap<unknown, number>;
}

const PATHS: Partial<Record<string, TrackPath>> = {
  position: "translation",
  rotationQuaternion: "rotation",
  scaling: "scale",
  influence: "weight",
};

/** Every node becomes a joint, but for the holders of skinned meshes, which glTF does not move. */
export function readRig(container: AssetContainer): ModelRig {
  const meshes = new Set<TransformNode>(container.meshes);
  const nodes = new Set([...container.transformNodes, ...meshes]);
  const indices = new Map<unknown, number>();
  const joints: JointDefinition[] = [{ name: "(model)", parent: NO_JOINT }];
  const bones = new Set(
    container.skeletons.flatMap((skin) => skin.bones.map((bone) => bone.getTransformNode())),
  );
  const skinnedNames = new Set(container.meshes.filter(isSkinned).flatMap(ownNames));
  const visit = (node: TransformNode, parent: number): void => {
    const children = node.getChildren<TransformNode>().filter((child) => nodes.has(child));
    const holdsNothing = children.every((child) => isSkinned(child) && !child.getChildren().length);
    const isHolder = skinnedNames.has(node.name) && (isSkinned(node) || !meshes.has(node));
    if (isHolder && !bones.has(node) && holdsNothing) return;
    indices.set(node, joints.length);
    joints.push({
      name: node.name,
      parent,
      translation: node.position.asArray(),
      rotation: (node.rotationQuaternion ?? node.rotation.toQuaternion()).asArray(),
      scale: node.scaling.asArray(),
    });
    for (const child of children) visit(child, indices.get(node) as number);
  };
  for (const node of nodes) if (!nodes.has(node.parent as TransformNode)) visit(node, 0);

  const morphs: MorphDefinition[] = [];
  for (const { morphTargetManager: manager } of container.meshes) {
    for (let index = 0; manager && index < manager.numTargets; index++) {
      const target = manager.getTarget(index);
      if (indices.has(target)) continue;
      indices.set(target, morphs.length);
      morphs.push({ name: target.name, weight: target.influence });
    }
  }
  return { skeleton: new Skeleton(joints, morphs), indices };
}

/** A mesh's own name, and its node's. */
export function ownNames(mesh: AbstractMesh): string[] {
  return [mesh.name, nodeNameOf(mesh)];
}

export function readClip(group: AnimationGroup, { skeleton, indices }: ModelRig): Clip {
  const tracks: Track[] = [];
  let duration = 0;
  for (const { animation, target: animated } of group.targetedAnimations) {
    const path = PATHS[animation.targetProperty];
    const target = indices.get(animated);
    const keys = animation.getKeys();
    if (path === undefined || target === undefined || keys.length === 0) continue;

    const { framePerSecond } = animation;
    const ownTimes = Float32Array.from(keys, (key) => (key.frame - group.from) / framePerSecond);
    const lastTimes = tracks.at(-1)?.times;
    const times = lastTimes && areEqual(lastTimes, ownTimes) ? lastTimes : ownTimes;
    const track = { target, path, times, ...readValues(keys, framePerSecond) };
    duration = Math.max(duration, times[times.length - 1]);
    if (leavesRest(skeleton, track)) tracks.push(track);
  }
  return { name: group.name, duration, tracks };
}

function readValues(
  keys: readonly IAnimationKey[],
  framesPerSecond: number,
): Pick<Track, "interpolation" | "values"> {
  if (keys[0].outTangent === undefined) {
    const values = Float32Array.from(keys.flatMap((key) => numbersOf(key.value)));
    return {
      interpolation: keys[0].interpolation === AnimationKeyInterpolation.STEP ? "step" : "linear",
      values,
    };
  }
  const perSecond = (tangent: unknown): number[] =>
    numbersOf(tangent).map((perFrame) => perFrame * framesPerSecond);
  const values = keys.flatMap((key) => [
    ...perSecond(key.inTangent),
    ...numbersOf(key.value),
    ...perSecond(key.outTangent),
  ]);
  return { interpolation: "cubic", values: Float32Array.from(values) };
}

function isSkinned(node: TransformNode): boolean {
  return Boolean((node as AbstractMesh).skeleton);
}

function areEqual(a: Float32Array, b: Float32Array): boolean {
  return a.length === b.length && a.every((value, index) => value === b[index]);
}
