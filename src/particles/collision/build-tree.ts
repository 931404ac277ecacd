import {
  LEAF_SHIFT,
  NODE_LEAF_WORD,
  NODE_MAX_WORD,
  NODE_SKIP_WORD,
  NODE_WORDS,
  SKIN,
  TRIANGLE_WORDS,
} from "./field";

const LEAF_TRIANGLES = 4;
const TRIANGLES_PER_PAUSE = 16_384;
/** A box is its least corner and then its greatest. */
const BOX_FLOATS = 6;
/** Triangles longer than this share of their node are set apart, so they widen no other box. */
const LARGE_SHARE = 0.5;

interface Tree {
  nodes: Float32Array;
  /** The triangles in the order in which the leaves count them. */
  order: Uint32Array;
}

/** A range of `order` that needs a node; or, with `node`, a subtree that is now complete. */
type Task = { first: number; end: number } | { node: number };

/** Builds a tree of boxes by halving space, pausing now and then. It takes n log n steps. */
export function* buildTree(triangles: Float32Array): Generator<void, Tree> {
  const count = triangles.length / TRIANGLE_WORDS;
  const sorter = new Sorter(count);
  for (let triangle = 0; triangle < count; triangle++) {
    sorter.add(triangles, triangle);
    if (triangle % TRIANGLES_PER_PAUSE === 0) yield;
  }

  const nodes = new Float32Array(2 * count * NODE_WORDS);
  const integers = new Int32Array(nodes.buffer);
  const tasks: Task[] = [{ first: 0, end: count }];
  let nodeCount = 0;
  let work = 0;
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    if ("node" in task) {
      integers[task.node * NODE_WORDS + NODE_SKIP_WORD] = nodeCount;
      continue;
    }
    const { first, end } = task;
    const at = nodeCount * NODE_WORDS;
    tasks.push({ node: nodeCount++ });
    sorter.measure(first, end);
    for (let axis = 0; axis < 3; axis++) {
      nodes[at + axis] = sorter.box[axis] - SKIN;
      nodes[at + NODE_MAX_WORD + axis] = sorter.box[3 + axis] + SKIN;
    }
    if (end - first <= LEAF_TRIANGLES) {
      integers[at + NODE_LEAF_WORD] = (first << LEAF_SHIFT) | (end - first);
    } else {
      const middle = sorter.split(first, end);
      tasks.push({ first: middle, end }, { first, end: middle });
    }
    work += end - first;
    if (work > TRIANGLES_PER_PAUSE) {
      work = 0;
      yield;
    }
  }
  return { nodes: nodes.subarray(0, nodeCount * NODE_WORDS), order: sorter.order };
}

/** The triangles' boxes, which it reorders into the ranges of the tree's nodes. */
class Sorter {
  readonly order: Uint32Array;
  /** Round the range that was last measured. */
  readonly box = new Float32Array(BOX_FLOATS);
  /** Round the centres of that range's boxes. */
  private readonly centres = new Float32Array(BOX_FLOATS);
  /** The greatest length of its boxes along each axis. */
  private readonly longest = new Float32Array(3);
  private readonly boxes: Float32Array;

  constructor(count: number) {
    this.order = new Uint32Array(count);
    this.boxes = new Float32Array(count * BOX_FLOATS);
  }

  add(triangles: Float32Array, triangle: number): void {
    this.order[triangle] = triangle;
    for (let axis = 0; axis < 3; axis++) {
      const from = triangle * TRIANGLE_WORDS + axis;
      const to = triangle * BOX_FLOATS + axis;
      this.boxes[to] = triangles[from] + Math.min(0, triangles[from + 3], triangles[from + 6]);
      this.boxes[to + 3] = triangles[from] + Math.max(0, triangles[from + 3], triangles[from + 6]);
    }
  }

  measure(first: number, end: number): void {
    const { boxes, box, centres } = this;
    for (let axis = 0; axis < 3; axis++) {
      const start = first * BOX_FLOATS + axis;
      let least = boxes[start];
      let greatest = boxes[start + 3];
      let leastSum = least + greatest;
      let greatestSum = leastSum;
      let longest = 0;
      for (let at = start; at < end * BOX_FLOATS; at += BOX_FLOATS) {
        const low = boxes[at];
        const high = boxes[at + 3];
        if (low < least) least = low;
        if (high > greatest) greatest = high;
        if (low + high < leastSum) leastSum = low + high;
        if (low + high > greatestSum) greatestSum = low + high;
        if (high - low > longest) longest = high - low;
      }
      box[axis] = least;
      box[3 + axis] = greatest;
      centres[axis] = leastSum / 2;
      centres[3 + axis] = greatestSum / 2;
      this.longest[axis] = longest;
    }
  }

  /** Parts the range that was last measured in two, and returns where the second part starts. */
  split(first: number, end: number): number {
    const long = longestAxis(this.box);
    const large = LARGE_SHARE * (this.box[3 + long] - this.box[long]);
    const bySize = this.longest[long] < large ? end : this.partition(first, end, long, -1, large);
    if (bySize > (first + end) / 2 && bySize < end) return bySize;

    const axis = longestAxis(this.centres);
    const byPlace = this.partition(
      first,
      end,
      axis,
      1,
      this.centres[axis] + this.centres[3 + axis],
    );
    return byPlace > first && byPlace < end ? byPlace : (first + end) >> 1;
  }

  /** Puts first the boxes for which `greatest + sign × least` along the axis is below `limit`. */
  private partition(first: number, end: number, axis: number, sign: number, limit: number): number {
    const { boxes } = this;
    let low = first;
    let high = end;
    while (low < high) {
      const at = low * BOX_FLOATS + axis;
      const last = (high - 1) * BOX_FLOATS + axis;
      if (boxes[at + 3] + sign * boxes[at] < limit) low++;
      else if (boxes[last + 3] + sign * boxes[last] >= limit) high--;
      else this.swap(low++, --high);
    }
    return low;
  }

  private swap(one: number, other: number): void {
    const { boxes, order } = this;
    const triangle = order[one];
    order[one] = order[other];
    order[other] = triangle;
    for (let word = 0; word < BOX_FLOATS; word++) {
      const value = boxes[one * BOX_FLOATS + word];
      boxes[one * BOX_FLOATS + word] = boxes[other * BOX_FLOATS + word];
      boxes[other * BOX_FLOATS + word] = value;
    }
  }
}

function longestAxis(box: Float32Array): number {
  const x = box[3] - box[0];
  const y = box[4] - box[1];
  const z = box[5] - box[2];
  if (x >= y && x >= z) return 0;
  return y >= z ? 1 : 2;
}
