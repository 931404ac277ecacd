import type { Vec3 } from "../../core/geometry";
import { PARTICLE_WORDS } from "../storage/particle-record";

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/**
 * Orders particles by their distance from the eye, which unlike depth does not change as the view
 * turns. It is a radix sort on the bits of the squared distance, so it is exact and takes O(n).
 */
export class DepthSorter {
  private distances = new Float32Array(0);
  private keys = new Uint32Array(0);
  private spare = new Uint32Array(0);
  private readonly starts = new Uint32Array(DIGIT_MASK + 1);

  /** Fills `order` with the indices of as many of `records`, farthest first. */
  sort(records: Float32Array, [eyeX, eyeY, eyeZ]: Vec3, order: Uint32Array): void {
    const count = order.length;
    if (count === 0) return;
    if (count > this.keys.length) {
      this.distances = new Float32Array(2 * count);
      this.keys = new Uint32Array(this.distances.buffer);
      this.spare = new Uint32Array(2 * count);
    }
    const { distances, spare } = this;
    for (let index = 0; index < count; index++) {
      const x = records[index * PARTICLE_WORDS] - eyeX;
      const y = records[index * PARTICLE_WORDS + 1] - eyeY;
      const z = records[index * PARTICLE_WORDS + 2] - eyeZ;
      distances[index] = x * x + y * y + z * z;
      spare[index] = index;
    }
    this.sortByDigit(spare, order, count, 0);
    this.sortByDigit(order, spare, count, DIGIT_BITS);
    this.sortByDigit(spare, order, count, 2 * DIGIT_BITS);
  }

  /** One stable pass, with the greatest digit first. */
  private sortByDigit(from: Uint32Array, to: Uint32Array, count: number, shift: number): void {
    const { keys, starts } = this;
    starts.fill(0);
    for (let index = 0; index < count; index++) starts[(keys[index] >>> shift) & DIGIT_MASK]++;
    let start = 0;
    for (let digit = DIGIT_MASK; digit >= 0; digit--) {
      const size = starts[digit];
      starts[digit] = start;
      start += size;
    }
    for (let index = 0; index < count; index++) {
      const particle = from[index];
      to[starts[(keys[particle] >>> shift) & DIGIT_MASK]++] = particle;
    }
  }
}
