import { PICTURE_HEIGHT, PICTURE_WIDTH } from "../harness/benchmark";
import type { Forest } from "./forest";

/** The rows that the trees stand in. Counting the sky and the bare ground would flatter the result. */
const BAND = { top: 275, height: 100 };

/** Draws a frame, and returns the red, green, blue and alpha of the band of trees. */
export function photographTrees(forest: Forest): Uint8ClampedArray {
  const context = new OffscreenCanvas(PICTURE_WIDTH, PICTURE_HEIGHT).getContext("2d");
  if (!context) throw new Error("This browser offers no 2D canvas.");
  forest.frame();
  context.drawImage(forest.canvas, 0, 0);
  return context.getImageData(0, BAND.top, PICTURE_WIDTH, BAND.height).data;
}

/** The mean difference of a colour channel, from 0 to 255. */
export function meanDifference(first: Uint8ClampedArray, second: Uint8ClampedArray): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += Math.abs(first[index] - second[index]);
  // Alpha never differs.
  return Number((sum / (0.75 * first.length)).toFixed(2));
}
