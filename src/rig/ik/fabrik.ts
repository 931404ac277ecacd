import { addScaled, centroid, distance, subtract, unit, type Vector } from "../../core/vector";
import { ccdPass } from "./ccd";
import { effectorOf } from "./chain";
import type { Task } from "./task";

/**
 * One pass of FABRIK (Aristidou and Lasenby, 2011). Points are drawn after the targets from the
 * tips inwards, meeting at their average where chains branch. On the way back out each joint turns
 * towards them, which keeps bone lengths and limits.
 */
export function fabrikPass(task: Task): void {
  const { posed, goals } = task;
  const places = new Map<number, Vector>();
  const below = (joint: number, steps: number): number[] => {
    const chains = goals.map((goal) => goal.chain).filter((chain) => chain.includes(joint));
    return [...new Set(chains.flatMap((chain) => chain[chain.indexOf(joint) + steps] ?? []))];
  };
  const placeOf = (joint: number): Vector => places.get(joint) ?? posed.position(joint);

  for (const goal of goals) places.set(effectorOf(goal.chain), goal.target);
  for (const joint of task.joints.toReversed()) {
    if (places.has(joint)) continue;
    const position = posed.position(joint);
    const wishes = below(joint, 1).map((child) => {
      const boneLength = distance(position, posed.position(child));
      return addScaled(placeOf(child), unit(subtract(position, placeOf(child))), boneLength);
    });
    places.set(joint, centroid(wishes));
  }

  for (const joint of task.joints) {
    // A hinge cannot leave its plane, so the joint above it must twist that plane into place.
    const children = below(joint, 1);
    const beyondHinges = children.filter((child) => task.hingeOf(child));
    const carried = [...children, ...beyondHinges.flatMap((child) => below(child, 1))];
    const pulls = carried.map((each) => ({ from: posed.position(each), to: placeOf(each) }));
    task.turnTowards(joint, pulls);
  }
  // The points know nothing of limits, so where those hold a joint back the others make up for it.
  if (task.limits.size > 0) ccdPass(task);
}
