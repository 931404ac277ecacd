import { hash32, hashToUnit } from "../../core/random";
import { lerp, smoothstep } from "../../core/scalar";

const OCTAVES = 5;
const COARSEST_CELLS = 4;
const OCTAVE_GAIN = 0.52;

/** Fractal value noise from 0 to 1 that repeats at whole numbers of `u` and `v`. */
export function cloudNoise(u: number, v: number, seed: number): number {
  let sum = 0;
  let total = 0;
  for (let octave = 0; octave < OCTAVES; octave++) {
    const weight = OCTAVE_GAIN ** octave;
    sum += weight * valueNoise(u, v, COARSEST_CELLS << octave, seed * OCTAVES + octave);
    total += weight;
  }
  return sum / total;
}

function valueNoise(u: number, v: number, cells: number, seed: number): number {
  const column = Math.floor(u * cells);
  const row = Math.floor(v * cells);
  const corner = (x: number, y: number): number =>
    hashToUnit(hash32(hash32(seed) + (x % cells) + (y % cells) * cells));
  const across = smoothstep(0, 1, u * cells - column);
  return lerp(
    lerp(corner(column, row), corner(column + 1, row), across),
    lerp(corner(column, row + 1), corner(column + 1, row + 1), across),
    smoothstep(0, 1, v * cells - row),
  );
}
