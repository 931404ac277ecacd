import { EmberwalkError } from "./error";
import { suggestName } from "./suggest";

/** Things of one kind by name. A taken or unknown name is an error that says what to do. */
export class Registry<Item> {
  private readonly items = new Map<string, Item>();

  /** @param kind What an item is called in messages, such as "effect". */
  constructor(private readonly kind: string) {}

  add(name: string, item: Item): void {
    if (this.items.has(name)) {
      throw new EmberwalkError({
        message: `The ${this.kind} "${name}" already exists.`,
        hint: "Choose another name.",
      });
    }
    this.items.set(name, item);
  }

  has(name: string): boolean {
    return this.items.has(name);
  }

  get(name: string): Item {
    const item = this.items.get(name);
    if (item === undefined) {
      throw new EmberwalkError({
        message: `There is no ${this.kind} "${name}".`,
        hint: suggestName(name, this.items.keys()),
      });
    }
    return item;
  }

  /** Takes the item out and returns it. */
  remove(name: string): Item {
    const item = this.get(name);
    this.items.delete(name);
    return item;
  }

  /** In the order of adding. */
  names(): string[] {
    return [...this.items.keys()];
  }

  /** In the order of adding. */
  values(): IterableIterator<Item> {
    return this.items.values();
  }
}
