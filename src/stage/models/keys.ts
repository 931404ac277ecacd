import type { AnimationGroup } from "@babylonjs/core/Animations/animationGroup.js";
import type { IAnimationKey } from "@babylonjs/core/Animations/animationKey.js";

/** A key's value or tangent, be it a number, a vector or a quaternion. */
export function numbersOf(value: unknown): number[] {
  return typeof value === "number" ? [value] : (value as { asArray(): number[] }).asArray();
}

/**
 * A glTF channel holds its first value until it starts, and its last after it ends. Babylon pads
 * each channel to the animation's length with copies of those keys, tangents and all, and a cubic
 * curve then swings between the two.
 */
export function holdCurveEnds(group: AnimationGroup): void {
  for (const { animation } of group.targetedAnimations) {
    const keys = animation.getKeys();
    if (keys.length < 2 || keys[0].outTangent === undefined) continue;
    const ends = [keys.slice(0, 2), keys.slice(-2)].filter(([from, to]) => isCopy(from, to));
    for (const [from, to] of ends) from.outTangent = to.inTangent = zeroLike(from.outTangent);
  }
}

function isCopy(key: IAnimationKey, other: IAnimationKey): boolean {
  const fields = ["value", "inTangent", "outTangent"] as const;
  return fields.every((field) => key[field] === other[field]);
}

function zeroLike(tangent: unknown): unknown {
  return typeof tangent === "number" ? 0 : (tangent as { scale(by: number): unknown }).scale(0);
}
