import { hash32, hashToUnit } from "../../core/random";
import { lerp, smoothstep } from "../../core/scalar";

/** More flashes than this in a second can bring on a seizure (WCAG 2.3.1). */
const MAX_FLASHES_PER_SECOND = 3;
/** Light turns from rising to falling only at a knot, so one flash takes at least two. */
const FLICKER_KNOTS_PER_SECOND = 2 * MAX_FLASHES_PER_SECOND - 1;
/** The share of a flash in which it swells. */
const FLASH_RISE = 0.06;

/**
 * What multiplies a flickering light at a time: within `1 ± flicker`, and 1 on average.
 * Each seed flickers in its own way, but all in step, so several together flash no faster.
 */
export function flickerAt(flicker: number, seconds: number, seed: number): number {
  const position = seconds * FLICKER_KNOTS_PER_SECOND;
  const knot = Math.floor(position);
  const from = hashToUnit(hash32(seed + hash32(knot)));
  const to = hashToUnit(hash32(seed + hash32(knot + 1)));
  return 1 + flicker * (2 * lerp(from, to, smoothstep(0, 1, position - knot)) - 1);
}

/** What multiplies a flash `age` seconds after it began: a quick swell to 1, and a fade to 0. */
export function flashAt(age: number, seconds: number): number {
  const at = age / seconds;
  if (at <= 0 || at >= 1) return 0;
  return at < FLASH_RISE ? at / FLASH_RISE : ((1 - at) / (1 - FLASH_RISE)) ** 2;
}

/** Lets through at most three flashes in any second. One serves a whole scene. */
export class FlashLimiter {
  private lastSeconds = -Infinity;

  /** Whether a flash may begin at this time. If it may, it is counted. */
  admit(seconds: number): boolean {
    if (seconds - this.lastSeconds <= 1 / MAX_FLASHES_PER_SECOND) return false;
    this.lastSeconds = seconds;
    return true;
  }
}
