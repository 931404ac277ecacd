import { countUp } from "./packed";

/** Numbered items that are joined into sets. A set is known by its lowest item. */
export class DisjointSets {
  private readonly parents: Uint32Array;

  constructor(count: number) {
    this.parents = countUp(count);
  }

  find(item: number): number {
    const { parents } = this;
    let each = item;
    while (parents[each] !== each) {
      parents[each] = parents[parents[each]];
      each = parents[each];
    }
    return each;
  }

  join(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** The set of each item. */
  all(): Uint32Array {
    return this.parents.map((_, item) => this.find(item));
  }
}
