/** Digits that always bring a 32-bit float back, and those that nearly always do. */
const FLOAT_DIGITS = { enough: 9, usual: 7 };

/** One row of a packed table as words, from which reading gives the same numbers back. */
export function writeRow(values: Float32Array | Float64Array, row: number, width: number): string {
  const numbers = Array.from(values.subarray(row * width, (row + 1) * width));
  return (values instanceof Float32Array ? numbers.map(shorten) : numbers).join(" ");
}

function shorten(value: number): number {
  const short = Number(value.toPrecision(FLOAT_DIGITS.usual));
  return Math.fround(short) === value ? short : Number(value.toPrecision(FLOAT_DIGITS.enough));
}
