import { hash32 } from "../core/random";

const EMPTY = -1;

/**
 * Finds repeats among `count` items in linear time, without building a key for each.
 *
 * @param writeKey Fills `key` with the `width` numbers that identify an item.
 * @returns For each item, the first item with the same key: itself, if it is the first.
 */
export function firstEqual(
  count: number,
  width: number,
  writeKey: (item: number, key: Float64Array) => void,
): Uint32Array {
  const key = new Float64Array(width);
  const otherKey = new Float64Array(width);
  const keyBits = new Uint32Array(key.buffer);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * count + 1))).fill(EMPTY);
  const mask = slots.length - 1;
  const hasKey = (item: number): boolean => {
    writeKey(item, otherKey);
    for (let index = 0; index < width; index++) {
      if (key[index] !== otherKey[index]) return false;
    }
    return true;
  };

  const firsts = new Uint32Array(count);
  for (let item = 0; item < count; item++) {
    writeKey(item, key);
    let hash = 0;
    for (let index = 0; index < width; index++) {
      // −0 equals 0 but has other bits.
      if (key[index] === 0) key[index] = 0;
      hash = hash32(hash32(hash ^ keyBits[2 * index]) ^ keyBits[2 * index + 1]);
    }
    let slot = hash & mask;
    while (slots[slot] !== EMPTY && !hasKey(slots[slot])) slot = (slot + 1) & mask;
    if (slots[slot] === EMPTY) slots[slot] = item;
    firsts[item] = slots[slot];
  }
  return firsts;
}
