import { countUp } from "../packed";

/** Who neighbours whom: node `n` has those in `columns` from `starts[n]` up to `starts[n + 1]`. */
export interface Graph {
  starts: Uint32Array;
  columns: Uint32Array;
}

/** Groups of nodes up to this size are left in the order that they have. */
const SMALLEST_GROUP = 16;

const UNSEEN = -1;
const ELSEWHERE = -2;

/**
 * An order of the nodes in which elimination fills in few entries: each group is split by one
 * level of a breadth-first search, which then goes last (George and Liu, "An Automatic Nested
 * Dissection Algorithm for Irregular Finite Element Problems", 1978). Costs O(n log n).
 */
export function dissect(graph: Graph): Uint32Array {
  const order = countUp(graph.starts.length - 1);
  const levels = new Int32Array(order.length).fill(ELSEWHERE);
  const groups = [order];
  for (let group = groups.pop(); group; group = groups.pop()) {
    if (group.length <= SMALLEST_GROUP) continue;
    for (const node of group) levels[node] = UNSEEN;
    const pieces: number[][] = [];
    for (const node of group) if (levels[node] === UNSEEN) pieces.push(search(graph, levels, node));
    const [parts, separator] = pieces.length > 1 ? [pieces, []] : bisect(graph, levels, pieces[0]);
    for (const node of group) levels[node] = ELSEWHERE;

    let place = 0;
    for (const part of parts) {
      group.set(part, place);
      groups.push(group.subarray(place, (place += part.length)));
    }
    group.set(separator, place);
  }
  return order;
}

/** Searches again from the node that was found last, which lies at one end, and cuts midway. */
function bisect(graph: Graph, levels: Int32Array, piece: number[]): [number[][], number[]] {
  for (const node of piece) levels[node] = UNSEEN;
  const nodes = search(graph, levels, piece[piece.length - 1]);
  const middle = Math.min(levels[nodes[nodes.length >> 1]], levels[nodes[nodes.length - 1]] - 1);
  const separates = (node: number): boolean =>
    levels[node] === middle &&
    graph.columns
      .subarray(graph.starts[node], graph.starts[node + 1])
      .some((neighbour) => levels[neighbour] > middle);
  const nearer = nodes.filter((node) => levels[node] <= middle && !separates(node));
  const further = nodes.filter((node) => levels[node] > middle);
  return [[nearer, further], nodes.filter(separates)];
}

/** Numbers the unseen nodes that can be reached by their steps from `root`, and lists them. */
function search({ starts, columns }: Graph, levels: Int32Array, root: number): number[] {
  const nodes = [root];
  levels[root] = 0;
  for (const node of nodes) {
    for (let entry = starts[node]; entry < starts[node + 1]; entry++) {
      if (levels[columns[entry]] !== UNSEEN) continue;
      levels[columns[entry]] = levels[node] + 1;
      nodes.push(columns[entry]);
    }
  }
  return nodes;
}
