import {
  PARTICLE_WORDS,
  RESTING,
  TICKS_MASK,
  TICKS_PER_SECOND,
  TIMER_WORD,
  TRAIL_WORDS,
  VELOCITY_WORD,
} from "../storage/particle-record";
import type { ParticlePool } from "./particle-pool";

const POINT_WORDS = 4;
/** Room after the last trail, so that a texture can be filled in whole rows. */
const SPARE_TRAILS = 256;
const SLACK = 1.5;

/**
 * Every awake trail, packed in the order of the particles that own them. A step first shifts
 * them up by the number of its births, and then writes them back down.
 */
export class TrailPool {
  words = new Uint32Array(0);
  count = 0;
  private integers = new Int32Array(0);
  private floats = new Float32Array(0);
  /** The word of the next trail to read, during a step. */
  private unread = 0;

  constructor(count = 0) {
    this.reserve(count);
    this.count = count;
  }

  /** Starts a step that adds at most `births` trails. */
  beginStep(births: number): void {
    this.reserve(this.count + births);
    this.unread = births * TRAIL_WORDS;
    if (births > 0) this.words.copyWithin(this.unread, 0, this.count * TRAIL_WORDS);
    this.count = 0;
  }

  /**
   * Follows a layer that had `before` particles, and whose particles now lie from index `first`
   * up to the pool's cursor: the survivors in their old order, and then the newborn.
   */
  follow(pool: ParticlePool, first: number, before: number, stride: number): void {
    const end = pool.cursor * PARTICLE_WORDS;
    let particle = first * PARTICLE_WORDS;
    for (let left = before; left > 0; left--, this.unread += TRAIL_WORDS) {
      if (this.integers[this.unread + TIMER_WORD] < 0) continue;
      this.extend(pool, particle, stride);
      particle += PARTICLE_WORDS;
    }
    for (; particle < end; particle += PARTICLE_WORDS) this.start(pool, particle);
  }

  private extend(pool: ParticlePool, particle: number, stride: number): void {
    const { floats, integers, unread: from } = this;
    const to = this.count * TRAIL_WORDS;
    const age = integers[from + TIMER_WORD] & TICKS_MASK;
    const newAge = pool.integers[particle + TIMER_WORD] & TICKS_MASK;
    const points = to + PARTICLE_WORDS;
    if (((age / stride) | 0) === ((newAge / stride) | 0)) {
      if (to !== from) integers.copyWithin(points, from + PARTICLE_WORDS, from + TRAIL_WORDS);
    } else {
      const kept = from + TRAIL_WORDS - POINT_WORDS;
      integers.copyWithin(points + POINT_WORDS, from + PARTICLE_WORDS, kept);
      for (let axis = 0; axis < 3; axis++) floats[points + axis] = floats[from + axis];
      floats[points + 3] = age / TICKS_PER_SECOND;
    }
    this.finish(pool, particle);
  }

  private start(pool: ParticlePool, particle: number): void {
    const to = this.count * TRAIL_WORDS;
    const timer = pool.integers[particle + TIMER_WORD];
    const flown = timer & RESTING ? 0 : (timer & TICKS_MASK) / TICKS_PER_SECOND;
    for (let point = to + PARTICLE_WORDS; point < to + TRAIL_WORDS; point += POINT_WORDS) {
      for (let axis = 0; axis < 3; axis++) {
        const velocity = pool.floats[particle + VELOCITY_WORD + axis];
        this.floats[point + axis] = pool.floats[particle + axis] - velocity * flown;
      }
      this.floats[point + 3] = 0;
    }
    this.finish(pool, particle);
  }

  private finish(pool: ParticlePool, particle: number): void {
    const to = this.count++ * TRAIL_WORDS;
    for (let word = 0; word < PARTICLE_WORDS; word++) {
      this.integers[to + word] = pool.integers[particle + word];
    }
  }

  private reserve(trails: number): void {
    if ((trails + SPARE_TRAILS) * TRAIL_WORDS <= this.words.length) return;
    const grown = new Uint32Array((Math.ceil(trails * SLACK) + SPARE_TRAILS) * TRAIL_WORDS);
    grown.set(this.words);
    this.words = grown;
    this.integers = new Int32Array(grown.buffer);
    this.floats = new Float32Array(grown.buffer);
  }
}
