import type {
  AnimationGroup,
  TargetedAnimation,
} from "@babylonjs/core/Animations/animationGroup.js";
import type { Node } from "@babylonjs/core/node.js";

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

  /** Whether the node, or anything that carries it, changes over time. */
  moves(node: Node | null): boolean {
    return node !== null && (this.moved.has(node) || this.moves(node.parent));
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
}

/** Some exporters key every node, moving or not. */
function varies({ animation }: TargetedAnimation): boolean {
  const values = animation.getKeys().map((key) => key.value as number | Comparable);
  const [first] = values;
  return values.some((value) =>
    typeof value === "number" ? value !== first : !value.equalsWithEpsilon(first),
  );
}

interface Comparable {
  equalsWithEpsilon(other: unknown): boolean;
}
