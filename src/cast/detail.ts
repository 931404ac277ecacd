import { distance, type Vector } from "../core/vector";
import type { Character } from "./character";

/** How many characters of one kind get the costly animation, and within how many of their heights. */
interface DetailBudget {
  count: number;
  heights: number;
}

export const PLACED_BUDGET: DetailBudget = { count: 24, heights: Infinity };
export const CROWD_BUDGET: DetailBudget = { count: 12, heights: 10 };

/** One that has the detail counts as this much nearer, so that two never trade it back and forth. */
const INCUMBENT = 0.85;

/** Gives the detail to those who look largest from `eye`, and to any whose hands are busy. */
export function shareDetail(
  characters: readonly Character[],
  eye: Vector,
  budget: DetailBudget,
): void {
  const ranked = characters
    .map((character) => {
      const { height, isDetailed } = character.figure;
      const heights = distance(eye, character.mover.body.position) / height;
      return { character, heights: heights * (isDetailed ? INCUMBENT : 1) };
    })
    .sort((a, b) => a.heights - b.heights);
  ranked.forEach(({ character: { figure, handTask }, heights }, rank) => {
    const isBusy = handTask !== undefined || figure.isCarrying;
    figure.isDetailed = isBusy || (rank < budget.count && heights < budget.heights);
  });
}
