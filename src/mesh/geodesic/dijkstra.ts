import { MinHeap } from "../min-heap";
import { gatherInto } from "../packed";
import type { Surface } from "../surface/surface";

/** Distances over a surface from one vertex, and the ways that they were measured along. */
export interface Geodesics {
  /** For each of the mesh's vertices. Infinity where there is no way. */
  distances: Float64Array;
  /** x, y, z of each point from the source to `target`; undefined where there is no way. */
  pathTo: (target: number) => Float64Array | undefined;
}

/**
 * The shortest ways along edges, which are never shorter than those across faces (Dijkstra,
 * "A Note on Two Problems in Connexion with Graphs", 1959). Costs O(n log n).
 */
export function dijkstraGeodesics(surface: Surface, source: number): Geodesics {
  const start = surface.welded[source];
  const distances = new Float64Array(surface.vertexCount).fill(Infinity);
  const cameFrom = new Uint32Array(surface.vertexCount);
  const queue = new MinHeap();
  distances[start] = 0;
  queue.push(0, start);
  while (!queue.isEmpty) {
    const distance = queue.leastKey;
    const vertex = queue.pop();
    if (distance > distances[vertex]) continue;
    surface.forEachNeighbour(vertex, (neighbour, length) => {
      if (distance + length >= distances[neighbour]) return;
      distances[neighbour] = distance + length;
      cameFrom[neighbour] = vertex;
      queue.push(distance + length, neighbour);
    });
  }

  const pathTo = (target: number): Float64Array | undefined => {
    let vertex = surface.welded[target];
    if (distances[vertex] === Infinity) return undefined;
    const vertices = [vertex];
    while (vertex !== start) vertices.push((vertex = cameFrom[vertex]));
    return gatherInto(new Float64Array(3 * vertices.length), surface.positions, vertices.reverse());
  };
  return { distances: surface.unweld(distances), pathTo };
}

/** The largest distance that is not infinite. */
export function farthestOf(distances: Float64Array): number {
  return distances.reduce((most, each) => (each < Infinity ? Math.max(most, each) : most), 0);
}
