export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** 0 at or before `start`, 1 at or past `end`, and an S-curve between. */
export function smoothstep(start: number, end: number, value: number): number {
  const t = clamp((value - start) / (end - start), 0, 1);
  return t * t * (3 - 2 * t);
}

/** How much of a gap closes in `seconds` when half closes each `halfLife`, at any step size. */
export function easeFraction(halfLife: number, seconds: number): number {
  return 1 - 2 ** (-seconds / halfLife);
}
