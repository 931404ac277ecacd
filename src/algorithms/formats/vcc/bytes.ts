/** The few kinds of value that a VCC file is made of. Typed arrays are little-endian, as it is. */
import { EmberwalkError } from "../../../core/error";

type Packed = Uint8Array | Uint16Array | Uint32Array | Float32Array | Float64Array;

interface PackedType<Values extends Packed> {
  new (buffer: ArrayBuffer): Values;
  BYTES_PER_ELEMENT: number;
}

export class ByteWriter {
  private readonly parts: Uint8Array[] = [];

  packed(values: Packed): this {
    this.parts.push(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    return this;
  }

  u32(...values: number[]): this {
    return this.packed(Uint32Array.from(values));
  }

  f64(...values: number[]): this {
    return this.packed(Float64Array.from(values));
  }

  /** A bit for each, from the lowest up. */
  flags(...set: unknown[]): this {
    return this.u32(set.reduce<number>((bits, isSet, bit) => bits | (isSet ? 1 << bit : 0), 0));
  }

  blob(bytes: Uint8Array): this {
    return this.u32(bytes.length).packed(bytes);
  }

  text(text: string): this {
    return this.blob(new TextEncoder().encode(text));
  }

  json(value: object | undefined): this {
    return this.text(value ? JSON.stringify(value) : "");
  }

  list<Item>(items: readonly Item[], write: (item: Item) => void): this {
    this.u32(items.length);
    for (const item of items) write(item);
    return this;
  }

  finish(): Uint8Array {
    const bytes = new Uint8Array(this.parts.reduce((sum, part) => sum + part.length, 0));
    let offset = 0;
    for (const part of this.parts) {
      bytes.set(part, offset);
      offset += part.length;
    }
    return bytes;
  }
}

/** Reads one stretch of a file. Whatever does not fit is refused with its offset. */
export class ByteReader {
  /** Where the value that was read last begins. */
  private mark: number;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly file: string,
    public offset = 0,
    private readonly end = bytes.length,
  ) {
    this.mark = offset;
  }

  /** @param what Completes "It ends before the end of ...". */
  packed<Values extends Packed>(Type: PackedType<Values>, count: number, what: string): Values {
    this.mark = this.offset;
    const size = count * Type.BYTES_PER_ELEMENT;
    if (size > this.end - this.offset) {
      this.fail(`There are ${this.end - this.offset} bytes left for ${what}, which takes ${size}.`);
    }
    this.offset += size;
    return new Type(new Uint8Array(this.bytes.subarray(this.mark, this.offset)).buffer);
  }

  floats<Values extends Float32Array | Float64Array>(
    Type: PackedType<Values>,
    count: number,
    what: string,
  ): Values {
    const values = this.packed(Type, count, what);
    const fits = (value: number): boolean => Number.isFinite(Math.fround(value));
    this.each(values, fits, (value) => `There is ${value} in ${what}.`);
    return values;
  }

  /** Whole numbers, each of which must be below `limit`. */
  indices<Values extends Uint16Array | Uint32Array>(
    Type: PackedType<Values>,
    count: number,
    limit: number,
    what: string,
  ): Values {
    const values = this.packed(Type, count, what);
    const describe = (value: number): string => `There is ${value} in ${what}, of ${limit}.`;
    this.each(values, (value) => value < limit, describe);
    return values;
  }

  /** Refuses the first of the values that were read last for which `holds` does not. */
  each(
    values: Packed,
    holds: (value: number, index: number) => boolean,
    describe: (value: number) => string,
  ): void {
    for (let index = 0; index < values.length; index++) {
      if (holds(values[index], index)) continue;
      this.fail(describe(values[index]), this.mark + index * values.BYTES_PER_ELEMENT);
    }
  }

  u32(what: string, most = Infinity): number {
    const [value] = this.packed(Uint32Array, 1, what);
    if (value > most) this.fail(`It gives ${value} for ${what}, where the most is ${most}.`);
    return value;
  }

  f64(count: number, what: string): number[] {
    return [...this.floats(Float64Array, count, what)];
  }

  flags(count: number, what: string): boolean[] {
    const bits = this.u32(what, 2 ** count - 1);
    return Array.from({ length: count }, (_, bit) => (bits & (1 << bit)) !== 0);
  }

  /** The item of a list whose index comes next. */
  oneOf<Item>(items: readonly Item[], what: string): Item {
    return items[this.indices(Uint32Array, 1, items.length, what)[0]];
  }

  blob(what: string): Uint8Array {
    return this.packed(Uint8Array, this.u32(what), what);
  }

  text(what: string): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.blob(what));
  }

  /** An object, or undefined for empty text. */
  json(what: string): Record<string, unknown> | undefined {
    const text = this.text(what);
    try {
      const value: unknown = text === "" ? undefined : JSON.parse(text);
      // Writing it again fails for what is nested too deeply.
      if (value === undefined || JSON.stringify(value).startsWith("{")) return value as never;
    } catch {
      // It is refused below.
    }
    return this.fail(`There is no JSON object in ${what}.`);
  }

  /** The list grows as it is read, so a false count runs out of bytes and not of memory. */
  list<Item>(what: string, read: (index: number) => Item, most?: number): Item[] {
    const count = this.u32(`the number of ${what}`, most);
    const items: Item[] = [];
    while (items.length < count) items.push(read(items.length));
    return items;
  }

  expectEnd(): void {
    if (this.offset === this.end) return;
    this.fail(`The section has ${this.end - this.offset} bytes to spare.`, this.offset);
  }

  fail(cause: string, offset = this.mark): never {
    throw new EmberwalkError({
      file: this.file,
      field: `offset ${offset}`,
      message: cause,
      hint: "The file is damaged: copy or export it again.",
    });
  }
}
