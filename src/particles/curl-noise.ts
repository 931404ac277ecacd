import { vec3 } from "gl-matrix";
import type { Vec3 } from "../core/geometry";
import { Random } from "../core/random";
import { TURN } from "./step-vector";

/** Along each axis of the tile; a power of two. */
export const NOISE_CELLS = 32;
/** Half of a typical wave. */
export const CELLS_PER_EDDY = 4;

const WAVES = 40;
/** Whole waves across the tile. Shorter ones than these would not survive interpolation. */
const FEWEST_CYCLES = 2.5;
const MOST_CYCLES = 7;

/**
 * A tiling field of vectors with no divergence and a root mean square of 1: x, y, z for each cell,
 * with X changing fastest. It is the curl of a sum of plane waves, so each wave's vector lies
 * across its direction of travel (Kraichnan, 1970).
 */
export function bakeCurlNoise(): Float32Array {
  const random = new Random("curl noise");
  const tile = new Float32Array(NOISE_CELLS ** 3 * 3);
  let power = 0;
  for (let wave = 0; wave < WAVES; wave++) {
    const cycles = randomCycles(random);
    const vector = [0, 0, 0].map(() => random.between(-1, 1)) as Vec3;
    vec3.normalize(vector, vec3.cross(vector, vector, cycles));
    vec3.scale(vector, vector, 1 / vec3.squaredLength(cycles) ** 0.75);
    power += vec3.squaredLength(vector) / 2;
    addWave(tile, cycles, vector, random.next());
  }
  const scale = 1 / Math.sqrt(power);
  return tile.map((value) => value * scale);
}

function randomCycles(random: Random): Vec3 {
  for (;;) {
    const cycles = [0, 0, 0].map(() => Math.round(random.between(-MOST_CYCLES, MOST_CYCLES)));
    const length = Math.hypot(...cycles);
    if (length >= FEWEST_CYCLES && length <= MOST_CYCLES) return cycles as Vec3;
  }
}

function addWave(tile: Float32Array, cycles: Vec3, vector: Vec3, phase: number): void {
  const sines = new Float64Array(NOISE_CELLS).map((_, cell) =>
    Math.sin(TURN * (cell / NOISE_CELLS + phase)),
  );
  let at = 0;
  for (let z = 0; z < NOISE_CELLS; z++) {
    for (let y = 0; y < NOISE_CELLS; y++) {
      for (let x = 0; x < NOISE_CELLS; x++) {
        const sine = sines[(x * cycles[0] + y * cycles[1] + z * cycles[2]) & (NOISE_CELLS - 1)];
        tile[at++] += sine * vector[0];
        tile[at++] += sine * vector[1];
        tile[at++] += sine * vector[2];
      }
    }
  }
}
