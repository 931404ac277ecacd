import { EmberwalkError } from "../../core/error";
import { boundsOf } from "../../core/geometry";
import { distance } from "../../core/vector";
import { PosedSkeleton } from "../posed-skeleton";
import type { Skeleton } from "../skeleton";

/** A target counts as reached within this share of the skeleton's size. */
const TOLERANCE = 3e-4;

/** The joints from a base down to an end effector, both included. */
export type Chain = readonly number[];

/**
 * Cuts a chain out of the tree, such as hips to right hand. A solver turns every joint of it but
 * the last; all other joints keep their local pose.
 * @param base A joint's index or name.
 * @param effector A joint's index or name, below `base`.
 */
export function cutChain(
  skeleton: Skeleton,
  base: number | string,
  effector: number | string,
): Chain {
  const [first, last] = [base, effector].map((joint) =>
    typeof joint === "string" ? skeleton.find(joint) : joint,
  );
  if (first === last || !skeleton.contains(first, last)) {
    throw new EmberwalkError({
      message: `The joint "${skeleton.names[last]}" does not lie below "${skeleton.names[first]}".`,
      hint: "Choose a base on the way from the root to the effector.",
    });
  }
  return [first, ...skeleton.lineBetween(first, last)];
}

export function effectorOf(chain: Chain): number {
  return chain[chain.length - 1];
}

/** The joint two bones above an effector, as a shoulder is above a hand, or else the root. */
export function usualBase(skeleton: Skeleton, effector: number): number {
  const line = skeleton.lineOf(effector);
  return line.at(-3) ?? line[0];
}

/** How near counts as reached for a skeleton, whatever its units. */
export function toleranceFor(skeleton: Skeleton): number {
  const rest = new PosedSkeleton(skeleton);
  const { min, max } = boundsOf(skeleton.names.flatMap((_, joint) => rest.position(joint)));
  return distance(min, max) * TOLERANCE;
}
