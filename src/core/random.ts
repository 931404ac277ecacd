export const GOLDEN_RATIO_32 = 0x9e3779b9;
const UNIT_PER_24_BITS = 1 / 0x1000000;

/** Scrambles 32 bits into 32 bits, one to one (the "lowbias32" constants). */
export function hash32(value: number): number {
  let bits = value ^ (value >>> 16);
  bits = Math.imul(bits, 0x7feb352d);
  bits ^= bits >>> 15;
  bits = Math.imul(bits, 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A hash as a number in [0, 1). It keeps 24 bits, so a 32-bit float holds it exactly. */
export function hashToUnit(hash: number): number {
  return (hash >>> 8) * UNIT_PER_24_BITS;
}

/** A seed from a name, so that a thing's randomness does not depend on what was added before it. */
export function hashText(text: string, seed = 0): number {
  let hash = hash32(seed + GOLDEN_RATIO_32);
  for (let index = 0; index < text.length; index++) {
    hash = hash32(hash + text.charCodeAt(index));
  }
  return hash;
}

/** A repeatable stream of random numbers. */
export class Random {
  private counter: number;

  constructor(seed: number | string) {
    this.counter = typeof seed === "string" ? hashText(seed) : hash32(seed);
  }

  /** Uniform in [0, 1). */
  next(): number {
    this.counter = (this.counter + GOLDEN_RATIO_32) | 0;
    return hashToUnit(hash32(this.counter));
  }

  /** Uniform in [min, max). */
  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** One of the items, which must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)];
  }
}
