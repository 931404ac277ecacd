import type { FigureModel, Warn } from "./figure-model";

/** Metres. */
const HUMAN_HEIGHT = 1.7;
const HUMAN_RANGE = { min: 0.5, max: 2.2 };
/** Any other figure that is taller than this is taken to be in centimetres or millimetres. */
const TALLEST_BEAST = 20;

/** A model's own height in metres, or a likely one where it is clearly in other units. */
export function naturalHeight({ bounds, humanoid, name }: FigureModel, warn: Warn): number {
  const own = bounds.max[1] - bounds.min[1] || 1;
  const likely = humanoid
    ? [own, own / 100].find((height) => height >= HUMAN_RANGE.min && height <= HUMAN_RANGE.max)
    : [own, own / 100, own / 1000].find((height) => height <= TALLEST_BEAST);
  const height = likely ?? HUMAN_HEIGHT;
  if (height !== own) {
    const [units, metres] = [own, height].map((value) => Number(value.toPrecision(3)));
    warn({
      field: "height",
      message: `${name} is ${units} units tall, and is shown ${metres} m tall.`,
      hint: 'Set "height" to choose.',
    });
  }
  return height;
}
