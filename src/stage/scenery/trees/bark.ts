const FURROWS_AROUND = 11;
const TURN = 2 * Math.PI;

/**
 * Furrows that wander and merge, at a place round and along the wood. It tiles.
 * @returns Lightness, and the slope across the furrows about 0.5.
 */
export function paintBark(around: number, along: number): number[] {
  const wander =
    0.45 * Math.sin(TURN * (2 * along + 3 * around)) +
    0.3 * Math.sin(TURN * (3 * along - 5 * around) + 1) +
    0.12 * Math.sin(TURN * (9 * along + 7 * around));
  const phase = Math.PI * (FURROWS_AROUND * around + wander);
  const ridge = Math.abs(Math.sin(phase));
  const mottle = Math.sin(TURN * (5 * along + 2 * around)) * Math.sin(TURN * (4 * around - along));
  return [
    0.3 + 0.55 * Math.sqrt(ridge) + 0.12 * mottle,
    0.5 - 0.5 * Math.sign(Math.sin(phase)) * Math.cos(phase),
  ];
}
