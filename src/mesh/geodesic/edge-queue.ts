import { MinHeap } from "../min-heap";
import { WindowList } from "./windows";

/** Once the front is this many of its lengths past an edge, no window there can be the nearest. */
const LENGTHS_BEHIND = 2;

/**
 * The windows of each edge, and the edges that have some to pass on. Lists that the front has left
 * behind are reused, so memory grows with the front and not with all the windows that ever were.
 */
export class EdgeQueue {
  private readonly lists: (WindowList | undefined)[];
  private readonly spare: WindowList[] = [];
  /** For each edge, its key in `waiting`, or Infinity. */
  private readonly keys: Float64Array;
  private readonly waiting = new MinHeap();
  private readonly retiring = new MinHeap();

  constructor(private readonly lengths: Float64Array) {
    this.lists = Array.from(lengths, () => undefined);
    this.keys = new Float64Array(lengths.length).fill(Infinity);
  }

  /** The key of the edge that `pop` would give, or Infinity. */
  get leastKey(): number {
    return this.waiting.leastKey;
  }

  listOf(edge: number): WindowList {
    return (this.lists[edge] ??= this.spare.pop() ?? new WindowList());
  }

  push(key: number, edge: number): void {
    if (key >= this.keys[edge]) return;
    this.keys[edge] = key;
    this.waiting.push(key, edge);
  }

  /** The next edge, or undefined if that one has had its turn since it was pushed. */
  pop(): number | undefined {
    const key = this.leastKey;
    const edge = this.waiting.pop();
    if (key !== this.keys[edge]) return undefined;
    while (this.retiring.leastKey < key) this.retire(this.retiring.pop());
    this.keys[edge] = Infinity;
    this.retiring.push(key + LENGTHS_BEHIND * this.lengths[edge], edge);
    return edge;
  }

  private retire(edge: number): void {
    const list = this.lists[edge];
    if (!list || this.keys[edge] < Infinity) return;
    list.used = 0;
    this.spare.push(list);
    this.lists[edge] = undefined;
  }
}
