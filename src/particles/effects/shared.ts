/** Pieces of data that several built-in effects are put together from. */
import type { Curve, Spread } from "../look/values";

/** Uniform within `mean ± variance`. */
export function about(mean: number, variance: number): Spread {
  return { mean, variance };
}

/** A straight line over life. */
export function ramp(atBirth: number, atDeath: number): Curve {
  return [
    [0, atBirth],
    [1, atDeath],
  ];
}

/** Rises from 0 to `peak` by `risen`, holds until `holds`, and is back at 0 by death. */
export function swell(peak: number, risen: number, holds = risen): Curve {
  return [
    [0, 0],
    [risen, peak],
    [holds, peak],
    [1, 0],
  ];
}

/** Stays at `value` until `holds`, and is down to `atDeath` by death. */
export function fade(value: number, holds: number, atDeath = 0): Curve {
  return [
    [holds, value],
    [1, atDeath],
  ];
}

/** Grows quickly at first and then slowly, as a puff does. */
export function spreadOut(atBirth: number, atDeath: number): Curve {
  return [0, 0.1, 0.25, 0.5, 1].map((at) => [at, atBirth + (atDeath - atBirth) * at ** 0.6]);
}

export const ANY_ANGLE = about(0, 180);
