import { hash32, hashToUnit } from "../../core/random";
import { lerp, smoothstep } from "../../core/scalar";

const OCTAVES = 5;
const COARSEST_CELLS = 4;
const OCTAVE_GAIN = 0.52;

type Noise = (u: number, v: number) => number;

/** Fractal value noise from 0 to 1, for `u` and `v` from 0 up to 1, across which it repeats. */
export function createCloudNoise(seed: number): Noise {
  const octaves = Array.from({ length: OCTAVES }, (_, octave) => ({
    weight: OCTAVE_GAIN ** octave,
    noise: createValueNoise(COARSEST_CELLS << octave, seed * OCTAVES + octave),
  }));
  const total = octaves.reduce((sum, { weight }) => sum + weight, 0);
  return (u, v) => {
    let sum = 0;
    for (const { weight, noise } of octaves) sum += weight * noise(u, v);
    return sum / total;
  };
}

function createValueNoise(cells: number, seed: number): Noise {
  const corners = Float32Array.from({ length: cells ** 2 }, (_, corner) =>
    hashToUnit(hash32(hash32(seed) + corner)),
  );
  return (u, v) => {
    const column = Math.floor(u * cells);
    const row = Math.floor(v * cells);
    const next = (column + 1) % cells;
    const above = row * cells;
    const below = ((row + 1) % cells) * cells;
    const across = smoothstep(0, 1, u * cells - column);
    return lerp(
      lerp(corners[above + column], corners[above + next], across),
      lerp(corners[below + column], corners[below + next], across),
      smoothstep(0, 1, v * cells - row),
    );
  };
}
