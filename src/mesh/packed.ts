/** Tables that are packed row by row into one typed array. */

/** The rows of `source` that `rows` lists; zeros for a row below 0. */
export function gather(
  source: ArrayLike<number>,
  rows: ArrayLike<number>,
  width: number,
): Float32Array {
  return gatherInto(new Float32Array(rows.length * width), source, rows);
}

/** As `gather`, into an array of any type, whose length sets the rows' width. */
export function gatherInto<Values extends Float32Array | Float64Array | Uint16Array | Uint32Array>(
  values: Values,
  source: ArrayLike<number>,
  rows: ArrayLike<number>,
): Values {
  const width = values.length / rows.length;
  for (let index = 0; index < rows.length; index++) {
    if (rows[index] < 0) continue;
    for (let column = 0; column < width; column++) {
      values[index * width + column] = source[rows[index] * width + column];
    }
  }
  return values;
}

/** Red, green and blue with an opacity of 1 after each three. */
export function withAlpha(colors: Float32Array): Float32Array {
  const opaque = new Float32Array((colors.length / 3) * 4).fill(1);
  colors.forEach((value, index) => (opaque[index + Math.floor(index / 3)] = value));
  return opaque;
}

/** Items listed by group: group `n` has those in `items` from `starts[n]` up to `starts[n + 1]`. */
export interface Groups {
  starts: Uint32Array;
  items: Uint32Array;
}

/** Sorts items by their group in linear time, keeping their order within each. */
export function groupItems(groupOfItem: ArrayLike<number>, groupCount: number): Groups {
  const starts = new Uint32Array(groupCount + 1);
  for (let item = 0; item < groupOfItem.length; item++) starts[groupOfItem[item] + 1]++;
  for (let group = 0; group < groupCount; group++) starts[group + 1] += starts[group];
  const items = new Uint32Array(groupOfItem.length);
  const nextFree = starts.slice();
  for (let item = 0; item < groupOfItem.length; item++) items[nextFree[groupOfItem[item]]++] = item;
  return { starts, items };
}

export function itemsOf({ starts, items }: Groups, group: number): Uint32Array {
  return items.subarray(starts[group], starts[group + 1]);
}

/** 0, 1, 2 and so on, up to but not including `count`. */
export function countUp(count: number): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let index = 0; index < count; index++) numbers[index] = index;
  return numbers;
}

/** Packed u, v with v running upwards, as OBJ and OFF have it. It is its own inverse. */
export function flipV(uvs: Float32Array): Float32Array {
  return uvs.map((value, index) => (index % 2 === 1 ? 1 - value : value));
}
