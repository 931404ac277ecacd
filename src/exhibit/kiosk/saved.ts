import type * as z from "zod";

/** The part of the browser's local storage that is used. */
export type Shelf = Pick<Storage, "getItem" | "setItem">;

/** A value that outlives a reload. Storage that is refused, full or garbled is no error. */
export class Saved<Value> {
  /** @param shelf May throw, as `localStorage` does where the browser forbids it. */
  constructor(
    private readonly shelf: () => Shelf,
    private readonly key: string,
    private readonly schema: z.ZodType<Value>,
  ) {}

  read(): Value | undefined {
    try {
      return this.schema.parse(JSON.parse(this.shelf().getItem(this.key) ?? ""));
    } catch {
      return undefined;
    }
  }

  write(value: Value): void {
    try {
      this.shelf().setItem(this.key, JSON.stringify(value));
    } catch {
      // The value then lasts as long as the page does.
    }
  }
}
