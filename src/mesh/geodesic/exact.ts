import { next, previous } from "../halfedges";
import { MinHeap } from "../min-heap";
import { itemsOf } from "../packed";
import type { Progress } from "../progress";
import type { Surface } from "../surface/surface";
import type { Geodesics } from "./dijkstra";
import { EdgeQueue } from "./edge-queue";
import { tracePath, type Ray } from "./trace";
import { unfold, type Unfolding } from "./unfolding";
import { WindowMerger } from "./window-merger";
import {
  DEPTH,
  distanceAt,
  END,
  FROM,
  NARROWEST,
  OFFSET,
  ROUNDING,
  SOURCE_X,
  SPENT,
  START,
  WINDOW_SIZE,
  type WindowList,
} from "./windows";

/**
 * A window also offers a vertex the way round its own end, if the straight ray misses it by less
 * than this share of the distance. So no vertex is lost in a crack between two windows.
 */
const NEAR_MISS = 1e-4;

const TURNS_PER_REPORT = 1024;

/**
 * The exact shortest ways across faces, by window propagation (Mitchell, Mount and Papadimitriou,
 * "The Discrete Geodesic Problem", 1987, in the form of Surazhsky and others, "Fast Exact and
 * Approximate Geodesics on Meshes", 2005). An edge passes all its windows on together, and those
 * that a way through either end of their edge beats are dropped (Xin and Wang, 2009).
 * Any surface will do, manifold or not. Costs about O(n^1.5) time and O(n) memory.
 */
export function exactGeodesics(surface: Surface, source: number, progress?: Progress): Geodesics {
  const unfolding = unfold(surface);
  const front = new Front(unfolding);
  front.spreadFrom(surface.welded[source], progress);
  const { distances, arrivals } = front;
  return {
    distances: surface.unweld(distances),
    pathTo: (target) => tracePath(unfolding, distances, arrivals, surface.welded[target]),
  };
}

class Front {
  readonly distances: Float64Array;
  /** For each vertex that a window reached, the ray that leads back from the last edge crossed. */
  readonly arrivals: (Ray | undefined)[];
  private reached = 0;
  private readonly surface: Surface;
  private readonly edges: EdgeQueue;
  /** Vertices that are to be sources in their turn. */
  private readonly bends = new MinHeap();
  private readonly merger = new WindowMerger();
  /** The window that is being made. */
  private readonly child = new Float64Array(WINDOW_SIZE);

  constructor(private readonly unfolding: Unfolding) {
    this.surface = unfolding.surface;
    this.distances = new Float64Array(this.surface.vertexCount).fill(Infinity);
    this.arrivals = Array.from(this.distances, () => undefined);
    this.edges = new EdgeQueue(this.surface.lengths);
  }

  spreadFrom(source: number, progress?: Progress): void {
    const { bends, edges, distances } = this;
    distances[source] = 0;
    this.radiate(source);
    for (let turn = 0; Math.min(bends.leastKey, edges.leastKey) < Infinity; turn++) {
      if (turn % TURNS_PER_REPORT === 0) progress?.(this.reached / distances.length);
      const key = bends.leastKey;
      if (key <= edges.leastKey) {
        const vertex = bends.pop();
        if (key === distances[vertex]) this.radiate(vertex);
      } else {
        const edge = edges.pop();
        if (edge !== undefined) this.passOn(edge);
      }
    }
  }

  /** @returns Whether the distance is less than any that the vertex had. */
  private reach(vertex: number, distance: number): boolean {
    if (distance >= this.distances[vertex] * (1 - ROUNDING)) return false;
    if (this.distances[vertex] === Infinity) this.reached++;
    this.distances[vertex] = distance;
    if (this.unfolding.bends[vertex]) this.bends.push(distance, vertex);
    return true;
  }

  /** Makes a vertex a source, with a window on the far edge of each of its faces. */
  private radiate(vertex: number): void {
    const { surface, child, merger } = this;
    const { edges, apexX, apexY } = this.unfolding;
    const offset = this.distances[vertex];
    surface.forEachNeighbour(vertex, (neighbour, length) => this.reach(neighbour, offset + length));
    for (const halfedge of itemsOf(surface.outgoing, vertex)) {
      const far = next(halfedge);
      const edge = edges[far];
      const length = surface.lengths[edge];
      const isAligned = surface.corners[far] === surface.corners[edge];
      child[START] = 0;
      child[END] = length;
      child[SOURCE_X] = isAligned ? apexX[far] : length - apexX[far];
      child[DEPTH] = apexY[far];
      child[OFFSET] = offset;
      child[FROM] = far;
      merger.open(this.edges.listOf(edge), length);
      const key = this.offerChild(edge);
      merger.close();
      this.edges.push(key, edge);
    }
  }

  /** Sends an edge's new windows across each face but the one that they came through. */
  private passOn(edge: number): void {
    const list = this.edges.listOf(edge);
    let halfedge = edge;
    do {
      if (this.reachApex(list, halfedge)) {
        this.project(list, halfedge, previous(halfedge));
        this.project(list, halfedge, next(halfedge));
      }
      halfedge = this.surface.siblings[halfedge];
    } while (halfedge !== edge);
    for (let at = 0; at < list.used; at += WINDOW_SIZE) list.data[at + FROM] = SPENT;
  }

  /** @returns Whether any window enters the halfedge's face. */
  private reachApex({ data, used }: WindowList, halfedge: number): boolean {
    const { surface } = this;
    const { edges, apexX, apexY } = this.unfolding;
    const edge = edges[halfedge];
    const length = surface.lengths[edge];
    const isAligned = surface.corners[halfedge] === surface.corners[edge];
    const x = isAligned ? apexX[halfedge] : length - apexX[halfedge];
    const y = apexY[halfedge];
    let enters = false;
    for (let at = 0; at < used; at += WINDOW_SIZE) {
      const from = data[at + FROM];
      if (from === SPENT || from === halfedge) continue;
      enters = true;
      const sourceX = data[at + SOURCE_X];
      const depth = data[at + DEPTH];
      const straight = sourceX + ((x - sourceX) * depth) / (y + depth);
      const through = Math.min(Math.max(straight, data[at + START]), data[at + END]);
      if (Math.abs(through - straight) > NEAR_MISS * (Math.abs(sourceX) + depth + length)) continue;
      const remaining = distanceAt(data, at, through);
      const apex = surface.apex(halfedge);
      if (!this.reach(apex, remaining + Math.sqrt((x - through) ** 2 + y * y))) continue;
      const isBack = surface.corners[from] !== surface.corners[edge];
      const size = Math.hypot(sourceX - through, depth);
      this.arrivals[apex] = {
        halfedge: from,
        x: isBack ? length - through : through,
        towardsX: (isBack ? through - sourceX : sourceX - through) / size,
        towardsY: depth / size,
        remaining,
      };
    }
    return enters;
  }

  /**
   * Carries windows across a halfedge's face to its side `exit`. Both edges are measured from the
   * corner that they share, and the results turned round where an edge runs the other way.
   */
  private project({ data, used }: WindowList, halfedge: number, exit: number): void {
    const { surface, child, merger } = this;
    const { edges, apexX, apexY } = this.unfolding;
    const length = surface.lengths[halfedge];
    const exitLength = surface.lengths[exit];
    const exitEdge = edges[exit];
    const atStart = exit === previous(halfedge);
    const shared = atStart ? surface.corners[halfedge] : surface.end(halfedge);
    const entryTurned = surface.corners[edges[halfedge]] !== shared;
    const exitTurned = surface.corners[exitEdge] !== shared;
    const x = atStart ? apexX[halfedge] : length - apexX[halfedge];
    const y = apexY[halfedge];
    const cosine = x / exitLength;
    const sine = y / exitLength;

    let isOpen = false;
    let key = Infinity;
    for (let place = 0; place < used; place += WINDOW_SIZE) {
      const at = entryTurned === exitTurned ? place : used - WINDOW_SIZE - place;
      if (data[at + FROM] === SPENT || data[at + FROM] === halfedge) continue;
      const sourceX = entryTurned ? length - data[at + SOURCE_X] : data[at + SOURCE_X];
      const depth = data[at + DEPTH];
      const start = entryTurned ? length - data[at + END] : data[at + START];
      const end = entryTurned ? length - data[at + START] : data[at + END];
      const toApex = sourceX + ((x - sourceX) * depth) / (y + depth);
      if (toApex - start <= NARROWEST * length) continue;

      const newX = sourceX * cosine - depth * sine;
      const newDepth = sourceX * sine + depth * cosine;
      if (newDepth <= 0) continue;
      const near = Math.max(0, (start * depth) / (newDepth - start * sine));
      const beyond = end < toApex ? (end * depth) / (newDepth - end * sine) : exitLength;
      const far = Math.min(beyond, exitLength);
      if (!(far - near > NARROWEST * exitLength)) continue;
      child[START] = exitTurned ? exitLength - far : near;
      child[END] = exitTurned ? exitLength - near : far;
      child[SOURCE_X] = exitTurned ? exitLength - newX : newX;
      child[DEPTH] = newDepth;
      child[OFFSET] = data[at + OFFSET];
      child[FROM] = exit;
      if (!isOpen) merger.open(this.edges.listOf(exitEdge), exitLength);
      isOpen = true;
      key = Math.min(key, this.offerChild(exitEdge));
    }
    if (isOpen) merger.close();
    this.edges.push(key, exitEdge);
  }

  /**
   * Adds the child to the edge that the merger has open, unless a way through either end beats it.
   * @returns The edge's key, or Infinity if nothing was added. The distance to an edge's middle
   * puts it after the edges that feed it, so that most edges need only one turn.
   */
  private offerChild(edge: number): number {
    const { surface, distances, child } = this;
    const length = surface.lengths[edge];
    const viaStart = distances[surface.corners[edge]] + child[END];
    const viaEnd = distances[surface.end(edge)] + length - child[START];
    if (distanceAt(child, 0, child[END]) * (1 - ROUNDING) > viaStart) return Infinity;
    if (distanceAt(child, 0, child[START]) * (1 - ROUNDING) > viaEnd) return Infinity;
    return this.merger.add(child) ? distanceAt(child, 0, length / 2) : Infinity;
  }
}
