import type { Task } from "./task";

/** One pass of cyclic coordinate descent: from the tips to the base, each joint does its best. */
export function ccdPass(task: Task): void {
  for (const joint of task.joints.toReversed()) {
    const goals = task.goals.filter(({ chain }) => chain.slice(0, -1).includes(joint));
    task.turnTowards(joint, task.pulls(goals));
  }
}
