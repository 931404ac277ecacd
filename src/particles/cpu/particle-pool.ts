import { PARTICLE_BYTES, PARTICLE_WORDS } from "../storage/particle-record";

/** Room after the last particle, so that a texture can be filled in whole rows. */
const SPARE_PARTICLES = 4096;
const LEAST_CAPACITY = 4096;
/** A new pool has this many times the room that is needed, and is kept down to `LEAST_SLACK`. */
const SLACK = 1.5;
const LEAST_SLACK = 1.1;
/** When it is packed afresh, it shrinks if it is this many times the size of a new one. */
const MOST_WASTE = 1.25;
/** In a page of WebAssembly's memory. */
const PARTICLES_PER_PAGE = 65_536 / PARTICLE_BYTES;

/**
 * Every awake particle, packed with no gaps. A step reads them in order and writes them back a
 * little lower in the same array, leaving out the dead and putting in the newborn. So they creep
 * towards the start, and now and then are moved back to the end in one copy.
 */
export class ParticlePool {
  /** Each of these reserves much address space, so it is kept for as long as it fits. */
  memory!: WebAssembly.Memory;
  words!: Uint32Array;
  integers!: Int32Array;
  floats!: Float32Array;
  /** The index of the first particle. */
  first = 0;
  count = 0;
  /** Where the next particle is written, during a step. */
  cursor = 0;

  constructor() {
    this.allocate(0);
  }

  /** In particles. The spare room starts here. */
  get capacity(): number {
    return this.words.length / PARTICLE_WORDS - SPARE_PARTICLES;
  }

  /** Forgets its particles, and makes room for `count` others from `first`. */
  reset(count: number): void {
    const wasteful = this.capacity > capacityFor(count) * MOST_WASTE;
    if (wasteful || count * LEAST_SLACK > this.capacity) this.allocate(count);
    this.count = count;
    this.first = this.capacity - count;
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
    const pages = (capacityFor(particles) + SPARE_PARTICLES) / PARTICLES_PER_PAGE;
    this.memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.words = new Uint32Array(this.memory.buffer);
    this.integers = new Int32Array(this.memory.buffer);
    this.floats = new Float32Array(this.memory.buffer);
  }
}

function capacityFor(particles: number): number {
  const wanted = Math.max(particles * SLACK, LEAST_CAPACITY);
  return Math.ceil(wanted / PARTICLES_PER_PAGE) * PARTICLES_PER_PAGE;
}
