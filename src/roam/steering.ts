/** What one step of held keys and pushed sticks does, besides walking. */
import { STEP_SECONDS } from "../core/clock";
import { headingToDirection, type Vec3 } from "../core/geometry";
import { addScaled, raise, scale } from "../core/vector";
import type { Cameras } from "./cameras";
import type { Handling } from "./handling";
import type { Intent } from "./intent";

/** In a second: degrees, degrees, a factor, and metres. */
const RATES = { turn: 110, tilt: 60, zoom: 3, nudge: 1.5 };

export function steerView(cameras: Cameras, { turn, tilt, zoom }: Intent): void {
  if (turn !== 0 || tilt !== 0) {
    const seconds = STEP_SECONDS * cameras.turnRate;
    cameras.turn({ heading: -turn * RATES.turn * seconds, pitch: tilt * RATES.tilt * seconds });
  }
  if (zoom !== 0) cameras.zoom(RATES.zoom ** (-zoom * STEP_SECONDS));
}

export function steerSelected(handling: Handling, cameras: Cameras, intent: Intent): void {
  const { push, shove, lift } = intent;
  if (push === 0 && shove === 0 && lift === 0) return;
  const direction = raise(directionOf(cameras.heading, push, shove), lift);
  handling.nudge(scale(direction, RATES.nudge * STEP_SECONDS));
}

/** So much forward and so much to the right, for someone with this heading. */
export function directionOf(heading: number, forward: number, right: number): Vec3 {
  const ahead = scale(headingToDirection(heading), forward);
  return addScaled(ahead, headingToDirection(heading - 90), right);
}
