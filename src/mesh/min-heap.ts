/** A queue of whole numbers that gives back the one with the least key first. */
export class MinHeap {
  private readonly keys: number[] = [];
  private readonly items: number[] = [];

  get isEmpty(): boolean {
    return this.items.length === 0;
  }

  /** The key of the item that `pop` would give, or Infinity. */
  get leastKey(): number {
    return this.isEmpty ? Infinity : this.keys[0];
  }

  push(key: number, item: number): void {
    const { keys, items } = this;
    let place = items.length;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[place] = keys[parent];
      items[place] = items[parent];
      place = parent;
    }
    keys[place] = key;
    items[place] = item;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { keys, items } = this;
    const least = items[0];
    const key = keys.pop() as number;
    const item = items.pop() as number;
    if (items.length === 0) return least;
    let place = 0;
    for (let child = 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[place] = keys[child];
      items[place] = items[child];
      place = child;
    }
    keys[place] = key;
    items[place] = item;
    return least;
  }
}
