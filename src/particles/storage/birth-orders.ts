import type { StepVector } from "../step-vector";
import type { FieldType } from "./layer-parameters";

/** Times within a step are whole numbers out of this, so both simulators round them alike. */
export const WHOLE_STEP = 1 << 24;

/** In an order's tag: the particles have no parent, so each starts a family of its own. */
export const NEW_FAMILY = 1 << 14;

/** Where each field of an order lies, in 32-bit words. Vectors are floats; the rest integers. */
export const OrderWord = {
  /** Where the emitter or parent was when the step began. */
  place: 0,
  /** The target's row, with the parent's family or `NEW_FAMILY`. */
  tag: 3,
  /** How far the emitter or parent moved in the step. */
  travel: 4,
  seed: 7,
  /** The emitter's or parent's. */
  velocity: 8,
  /** The serial number of the first particle. */
  first: 11,
  /** The normal of the surface that was hit, a swaying emitter's direction, or zero. */
  normal: 12,
  count: 15,
  /** The size of the whole burst, of which the order may be a part. */
  total: 16,
  /** When in the step the first particle is born, out of `WHOLE_STEP`. */
  start: 17,
  /** The time from each birth to the next, out of `WHOLE_STEP`. */
  spacing: 18,
  /** Multiplies the launch speed; a float. */
  speedScale: 19,
} as const;

/** The same fields, for the GPU's struct. */
export const ORDER_FIELDS = {
  place: "vec3f",
  tag: "u32",
  travel: "vec3f",
  seed: "u32",
  velocity: "vec3f",
  first: "u32",
  normal: "vec3f",
  count: "u32",
  total: "u32",
  start: "u32",
  spacing: "u32",
  speedScale: "f32",
} as const satisfies Record<keyof typeof OrderWord, FieldType>;

export const ORDER_WORDS = 20;
const FIRST_CAPACITY = 256;
/** In one step. They fit in half of the largest buffer that every WebGPU device can bind. */
const MOST_ORDERS = 2 ** 19;

/** A list of requests for particles. Emitters and events alike give birth through these. */
export class BirthOrders {
  length = 0;
  /** How many have found no room, since the start. */
  lost = 0;
  integers = new Int32Array(FIRST_CAPACITY * ORDER_WORDS);
  floats = new Float32Array(this.integers.buffer);

  constructor(private readonly most = MOST_ORDERS) {}

  /**
   * Adds an order that is all zero but its speed scale, and returns its first word. In a full list
   * it takes the place of the last.
   */
  push(): number {
    if (this.length === this.most) {
      this.length--;
      this.lost++;
    }
    const at = this.length++ * ORDER_WORDS;
    if (at === this.integers.length) {
      const grown = new Int32Array(at * 2);
      grown.set(this.integers);
      this.integers = grown;
      this.floats = new Float32Array(grown.buffer);
    }
    for (let word = 0; word < ORDER_WORDS; word++) this.integers[at + word] = 0;
    this.floats[at + OrderWord.speedScale] = 1;
    return at;
  }

  /** Adds a copy of the order at word `from` of another list, and returns its first word. */
  pushCopy(source: BirthOrders, from: number): number {
    const at = this.push();
    for (let word = 0; word < ORDER_WORDS; word++) {
      this.integers[at + word] = source.integers[from + word];
    }
    return at;
  }

  /** Moves all of another list's orders to the end of this one. */
  takeFrom(source: BirthOrders): void {
    for (let index = 0; index < source.length; index++) this.pushCopy(source, index * ORDER_WORDS);
    source.length = 0;
  }

  setVector(word: number, vector: StepVector): void {
    this.floats[word] = vector[0];
    this.floats[word + 1] = vector[1];
    this.floats[word + 2] = vector[2];
  }
}
