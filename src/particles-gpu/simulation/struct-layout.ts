import type { Fields, ValuesOf } from "../../particles/storage/layer-parameters";

/** A vector starts on a multiple of this many words, and a struct's length is one. */
const VECTOR_ALIGNMENT = 4;

/** Words that can be written as either kind of number. */
export class Words {
  readonly integers: Int32Array<ArrayBuffer>;
  readonly floats: Float32Array<ArrayBuffer>;

  constructor(length: number) {
    this.integers = new Int32Array(length);
    this.floats = new Float32Array(this.integers.buffer);
  }
}

/** Where WGSL puts each field of a struct, so that one list gives its text and its bytes. */
export class StructLayout<List extends Fields> {
  /** The length of the listed fields, padded so that anything can follow. */
  readonly words: number;
  readonly offsets = {} as Record<keyof List, number>;
  private readonly names: (keyof List & string)[];

  constructor(private readonly fields: List) {
    this.names = Object.keys(fields);
    let at = 0;
    for (const name of this.names) {
      if (fields[name] === "vec3f") at = aligned(at);
      this.offsets[name] = at;
      at += fields[name] === "vec3f" ? 3 : 1;
    }
    this.words = aligned(at);
  }

  /** The struct in WGSL. `tail` is a last member that the caller writes, at word `words`. */
  declare(name: string, tail?: string): string {
    const members = this.names.map((field) => `${field}: ${this.fields[field]}`);
    if (tail) members.push(`@align(${VECTOR_ALIGNMENT * 4}) ${tail}`);
    return `struct ${name} { ${members.join(", ")} }`;
  }

  write(values: ValuesOf<List>, { integers, floats }: Words, start: number): void {
    for (let index = 0; index < this.names.length; index++) {
      const name = this.names[index];
      const value: number | Float64Array = values[name];
      const at = start + this.offsets[name];
      if (typeof value !== "number") floats.set(value, at);
      else if (this.fields[name] === "f32") floats[at] = value;
      else integers[at] = value;
    }
  }
}

function aligned(words: number): number {
  return Math.ceil(words / VECTOR_ALIGNMENT) * VECTOR_ALIGNMENT;
}
