import { GOLDEN_RATIO_32, hash32 } from "../../core/random";

/** Which of a particle's random numbers decides what. A set of three takes the next two as well. */
export const Roll = {
  id: 0,
  life: 1,
  speed: 2,
  tilt: 3,
  turn: 4,
  place: 5,
  jitter: 8,
} as const;

const ROLLS = 11;
const UNIT = 2 ** -24;

/** The random numbers of one birth. They follow from a seed and a serial number alone. */
export class Dice {
  readonly bits = new Int32Array(ROLLS);
  /** The same, each in [0, 1). */
  readonly units = new Float64Array(ROLLS);

  /** Rolls for the `serial`th particle of the seed at `seeds[at]`. */
  roll(seeds: Int32Array, at: number, serial: number): void {
    let counter = hash32((seeds[at] + Math.imul(serial, GOLDEN_RATIO_32)) | 0) | 0;
    for (let index = 0; index < ROLLS; index++) {
      counter = (counter + GOLDEN_RATIO_32) | 0;
      const bits = hash32(counter);
      this.bits[index] = bits;
      this.units[index] = (bits >>> 8) * UNIT;
    }
  }
}
