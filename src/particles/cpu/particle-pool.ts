import { PARTICLE_WORDS } from "../storage/particle-record";

/** Room after the last particle, so that a texture can be filled in whole rows. */
export const SPARE_PARTICLES = 4096;
const LEAST_CAPACITY = 4096;
/** A new array has this many times the room that is needed, and is kept down to `LEAST_SLACK`. */
const SLACK = 1.5;
const LEAST_SLACK = 1.1;

/**
 * Every awake particle, packed with no gaps. A step reads them in order and writes them back a
 * little lower in the same array, leaving out the dead and putting in the newborn. So they creep
 * towards the start, and now and then are moved back to the end in one copy.
 */
export class ParticlePool {
  words = new Uint32Array(0);
  integers = new Int32Array(0);
  floats = new Float32Array(0);
  /** The index of the first particle. */
  first = 0;
  count = 0;
  /** Where the next particle is written, during a step. */
  cursor = 0;

  constructor(count = 0) {
    this.allocate(count);
    this.count = count;
    this.first = this.capacity - count;
  }

  private get capacity(): number {
    return this.words.length / PARTICLE_WORDS - SPARE_PARTICLES;
  }

  /** Starts a step that adds at most `births`. It may change `first` and replace the arrays. */
  beginStep(births: number): void {
    if (this.first < births) {
      const { words } = this;
      const start = this.first * PARTICLE_WORDS;
      const end = start + this.count * PARTICLE_WORDS;
      const needed = this.count + births;
      if (needed * LEAST_SLACK > this.capacity) this.allocate(needed);
      this.first = this.capacity - this.count;
      if (words === this.words) words.copyWithin(this.first * PARTICLE_WORDS, start, end);
      else this.words.set(words.subarray(start, end), this.first * PARTICLE_WORDS);
    }
    this.cursor = this.first - births;
  }

  /** Moves `count` particles from index `from` to the cursor, as they are. */
  keep(from: number, count: number): void {
    const start = from * PARTICLE_WORDS;
    this.words.copyWithin(this.cursor * PARTICLE_WORDS, start, start + count * PARTICLE_WORDS);
    this.cursor += count;
  }

  private allocate(particles: number): void {
    const capacity = Math.max(Math.ceil(particles * SLACK), LEAST_CAPACITY);
    this.words = new Uint32Array((capacity + SPARE_PARTICLES) * PARTICLE_WORDS);
    this.integers = new Int32Array(this.words.buffer);
    this.floats = new Float32Array(this.words.buffer);
  }
}
