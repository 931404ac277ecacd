/** Posing the active character by hand. */
import { writeJoint, type JointForm, type JointForms } from "../../algorithms/frames";
import { withClips } from "../../algorithms/problems/animating/with-clips";
import { reach } from "../../algorithms/reach";
import { EmberwalkError } from "../../core/error";
import type { Vector } from "../../core/vector";
import { clipFromPoses } from "../../rig/bake-clip";
import { humanLimits } from "../../rig/humanoid/human-limits";
import { cutChain, usualBase, type Chain } from "../../rig/ik/chain";
import type { JointLimit } from "../../rig/ik/limits";
import { setTranslation, type Pose } from "../../rig/pose";
import { NO_JOINT } from "../../rig/skeleton";
import { freeName } from "../../ui/free-name";
import type { Bench } from "./bench";
import { activeItem, type Posing, type State } from "./state";

/** The joints that dragging the chosen one turns, and then that one. A root has no chain. */
export function chainOf(state: State): Chain | undefined {
  const { joint, posing } = state;
  const skeleton = activeItem(state)?.character.skeleton;
  if (!skeleton || joint === undefined || skeleton.parents[joint] === NO_JOINT) return undefined;
  const { base = joint } = posing;
  const isAbove = base !== joint && skeleton.contains(base, joint) && posing.method !== "two-bone";
  return cutChain(skeleton, isAbove ? base : usualBase(skeleton, joint), joint);
}

export function changePosing(bench: Bench, change: Partial<Posing>): void {
  bench.update({ posing: { ...bench.current.posing, ...change } });
}

/**
 * Brings the chosen joint as near to a point as its chain allows. A root is simply moved there.
 * @param ongoing Whether this goes on from the last change, and is undone with it.
 */
export function reachFor(bench: Bench, target: Vector, ongoing: boolean): void {
  const { joint, posing } = bench.current;
  const [skeleton, pose] = [bench.active?.character.skeleton, bench.pose];
  if (!skeleton || !pose || joint === undefined) return;
  const chain = chainOf(bench.current);
  if (!chain) {
    const moved = pose.slice();
    setTranslation(moved, joint, target);
    return setPose(bench, moved, ongoing);
  }
  const method = posing.method === "two-bone" && chain.length !== 3 ? "ccd" : posing.method;
  // A fresh start would make the limb jump under the pointer.
  const options = { method, limits: posing.limits, restarts: 0 };
  const goal = { effector: joint, base: chain[0], target };
  const { pose: reached, ...result } = reach(skeleton, pose, [goal], options);
  changePosing(bench, { result });
  setPose(bench, reached, ongoing);
}

export function setJoint(bench: Bench, value: JointForms[JointForm], ongoing: boolean): void {
  const [pose, { joint }] = [bench.pose?.slice(), bench.current];
  if (!pose || joint === undefined) return;
  writeJoint(pose, joint, value);
  if (pose.every(Number.isFinite)) setPose(bench, pose, ongoing);
}

export function setLimit(bench: Bench, joint: number, limit: JointLimit | undefined): void {
  const limits = new Map(bench.current.posing.limits);
  if (limit) limits.set(joint, limit);
  else limits.delete(joint);
  changePosing(bench, { limits });
}

export function setHumanLimits(bench: Bench): void {
  const skeleton = bench.active?.character.skeleton;
  try {
    if (skeleton) changePosing(bench, { limits: humanLimits(skeleton) });
  } catch (error) {
    if (!(error instanceof EmberwalkError)) throw error;
    const problems = [{ ...error.problems[0], hint: "Set its limits joint by joint." }];
    bench.update({ notice: { kind: "error", problems } });
  }
}

/** Adds the pose to the character, as a clip of one frame. */
export function keepPose(bench: Bench): void {
  const { active, pose } = bench;
  if (!active?.character.skeleton || !pose) return;
  const { skeleton, clips } = active.character;
  const name = freeName(
    "pose",
    clips.map((clip) => clip.name),
  );
  const character = withClips(active.character, [clipFromPoses(skeleton, name, [0], [pose])]);
  bench.replace(active.id, character, "keeping the pose", clips.length);
}

function setPose(bench: Bench, pose: Pose, ongoing: boolean): void {
  if (ongoing) bench.update({ pose });
  else bench.edit("posing", { pose });
}
