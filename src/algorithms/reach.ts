/** Inverse kinematics on plain poses, as the API, the library and the page use it. */
import type { Vector } from "../core/vector";
import { cutChain, toleranceFor, usualBase } from "../rig/ik/chain";
import { solveIk, type IkOptions, type IkResult } from "../rig/ik/solve";
import type { Pose } from "../rig/pose";
import { PosedSkeleton } from "../rig/posed-skeleton";
import type { Skeleton } from "../rig/skeleton";
import { findJoint } from "./find";

/** A joint is given by its name, its humanoid role or its number. Points are in the model's space. */
export interface ReachGoal {
  /** The joint that reaches. */
  effector: string | number;
  target: Vector;
  /** The first joint that turns. Default: two above the effector. */
  base?: string | number;
  /** A point for the chain to bend towards. Default: it stays on its side. */
  pole?: Vector;
}

export type ReachOptions = Pick<IkOptions, "method" | "limits" | "restarts">;

/** A new pose, in which every effector is as near to its target as its chain can bring it. */
export function reach(
  skeleton: Skeleton,
  pose: Pose,
  goals: readonly ReachGoal[],
  options?: ReachOptions,
): IkResult & { pose: Pose } {
  const posed = new PosedSkeleton(skeleton);
  posed.local.set(pose);
  posed.update();
  const chained = goals.map(({ effector, base, target, pole }) => {
    const last = findJoint(skeleton, effector);
    const first = base === undefined ? usualBase(skeleton, last) : findJoint(skeleton, base);
    return { chain: cutChain(skeleton, first, last), target, pole };
  });
  const result = solveIk(posed, chained, { ...options, tolerance: toleranceFor(skeleton) });
  return { ...result, pose: posed.local };
}
