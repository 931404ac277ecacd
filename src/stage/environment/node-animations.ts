import type {
  AnimationGroup,
  TargetedAnimation,
} from "@babylonjs/core/Animations/animationGroup.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Node } from "@babylonjs/core/node.js";
import { numbersOf } from "../models/keys";

/** A change in a key that is smaller than this is rounding. */
const UNSEEN = 0.001;

interface Loop {
  channels: TargetedAnimation[];
  firstFrame: number;
  frames: number;
}

/**
 * Loops a model's animations on the walkthrough's clock. All play together, since exporters write
 * one for each moving thing; where two drive the same property, the first has it.
 */
export class NodeAnimations {
  private readonly loops: Loop[];
  private readonly moved = new Set<unknown>();

  constructor(groups: readonly AnimationGroup[]) {
    const taken = new Map<unknown, Set<string>>();
    const claim = ({ target, animation }: TargetedAnimation): boolean => {
      const properties = taken.get(target) ?? new Set();
      if (properties.has(animation.targetProperty)) return false;
      taken.set(target, properties.add(animation.targetProperty));
      return true;
    };
    this.loops = groups.map((group) => ({
      channels: group.targetedAnimations.filter(claim),
      firstFrame: group.from,
      frames: group.to - group.from,
    }));
    for (const channel of this.loops.flatMap((loop) => loop.channels)) {
      if (varies(channel)) this.moved.add(channel.target);
    }
  }

  /** Whether a mesh changes over time: by what carries it, by its joints or by its morph targets. */
  moves(mesh: AbstractMesh): boolean {
    const { skeleton, morphTargetManager: morphs } = mesh;
    const joints = skeleton?.bones.map((bone) => bone.getTransformNode()) ?? [];
    const targets = Array.from({ length: morphs?.numTargets ?? 0 }, (_, at) =>
      morphs?.getTarget(at),
    );
    return (
      [mesh, ...joints].some((node) => this.carries(node)) ||
      targets.some((target) => this.moved.has(target))
    );
  }

  pose(time: number): void {
    for (const { channels, firstFrame, frames } of this.loops) {
      for (const { target, animation } of channels) {
        const frame = firstFrame + (frames > 0 ? (time * animation.framePerSecond) % frames : 0);
        const value: unknown = animation.evaluate(frame);
        (target as Record<string, unknown>)[animation.targetProperty] = value;
      }
    }
  }

  private carries(node: Node | null): boolean {
    return node !== null && (this.moved.has(node) || this.carries(node.parent));
  }
}

/** Some exporters key every node, moving or not. A curve may also swing between equal keys. */
function varies({ animation }: TargetedAnimation): boolean {
  const keys = animation.getKeys();
  const first = numbersOf(keys[0].value);
  const differs = (value: unknown, from: number[]): boolean =>
    numbersOf(value ?? 0).some((number, index) => Math.abs(number - (from[index] ?? 0)) > UNSEEN);
  return keys.some(
    ({ value, inTangent, outTangent }) =>
      differs(value, first) || differs(inTangent, []) || differs(outTangent, []),
  );
}
