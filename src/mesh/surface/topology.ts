import { DisjointSets } from "../disjoint-sets";
import { next } from "../halfedges";
import { itemsOf } from "../packed";
import type { TriangleMesh } from "../triangle-mesh";
import { Surface } from "./surface";

/** What a vertex's surroundings are like. */
export const UNUSED = 0;
export const INTERIOR = 1;
export const BOUNDARY = 2;
/** Separate fans of faces meet there. */
const PINCHED = 3;
/** It lies on an edge where more than two faces meet. */
const BRANCHING = 4;

/** Counts for a mesh with its seams welded. */
export interface Topology {
  vertices: number;
  edges: number;
  faces: number;
  pieces: number;
  boundaryEdges: number;
  /** Edges where more than two faces meet. */
  nonManifoldEdges: number;
  /** Vertices where separate fans of faces meet. */
  pinchedVertices: number;
  /** Edges whose two faces disagree on which side is outside. */
  flippedEdges: number;
  /** χ: vertices − edges + faces. */
  eulerCharacteristic: number;
}

export function describeTopology(mesh: TriangleMesh): Topology {
  return topologyOf(new Surface(mesh));
}

export function topologyOf(surface: Surface): Topology {
  const kinds = vertexKinds(surface);
  const edges = [...surface.corners.keys()].filter((halfedge) => surface.isFirstOfEdge(halfedge));
  const vertices = kinds.filter((kind) => kind !== UNUSED).length;
  const pieces = piecesOf(surface);
  return {
    vertices,
    edges: edges.length,
    faces: surface.faceCount,
    pieces: kinds.filter((kind, vertex) => kind !== UNUSED && pieces[vertex] === vertex).length,
    boundaryEdges: edges.filter((edge) => surface.isBoundary(edge)).length,
    nonManifoldEdges: edges.filter((edge) => surface.isBranching(edge)).length,
    pinchedVertices: kinds.filter((kind) => kind === PINCHED).length,
    flippedEdges: edges.filter((edge) => isFlipped(surface, edge)).length,
    eulerCharacteristic: vertices - edges.length + surface.faceCount,
  };
}

/** For each vertex: UNUSED, INTERIOR, BOUNDARY, PINCHED or BRANCHING. */
export function vertexKinds(surface: Surface): Uint8Array {
  const { corners, siblings } = surface;
  const kinds = new Uint8Array(surface.vertexCount);
  const fans = new DisjointSets(corners.length);
  corners.forEach((from, halfedge) => {
    const sibling = siblings[halfedge];
    const opposed = corners[sibling] !== from;
    fans.join(halfedge, opposed ? next(sibling) : sibling);
    fans.join(next(halfedge), opposed ? sibling : next(sibling));
    const branching = surface.isBranching(halfedge) ? BRANCHING : INTERIOR;
    const kind = surface.isBoundary(halfedge) ? BOUNDARY : branching;
    const to = surface.end(halfedge);
    kinds[from] = Math.max(kinds[from], kind);
    kinds[to] = Math.max(kinds[to], kind);
  });
  return kinds.map((kind, vertex) => {
    const around = itemsOf(surface.outgoing, vertex);
    const isOneFan = around.every((corner) => fans.find(corner) === around[0]);
    return isOneFan ? kind : Math.max(kind, PINCHED);
  });
}

/** For each welded vertex, the lowest vertex of the connected piece that it is in. */
export function piecesOf(surface: Surface): Uint32Array {
  const pieces = new DisjointSets(surface.vertexCount);
  surface.corners.forEach((from, halfedge) => pieces.join(from, surface.end(halfedge)));
  return pieces.all();
}

export function isFlipped(surface: Surface, halfedge: number): boolean {
  if (surface.isBoundary(halfedge) || surface.isBranching(halfedge)) return false;
  return !surface.isRegular(halfedge);
}

/** A sentence on the first place where a surface is not a manifold with one outside, if any. */
export function describeFlaw(surface: Surface): string | undefined {
  const edge = (halfedge: number): string =>
    `the edge from vertex ${surface.corners[halfedge]} to vertex ${surface.end(halfedge)}`;
  const branching = surface.corners.findIndex((_, halfedge) => surface.isBranching(halfedge));
  if (branching >= 0) return `More than two faces meet at ${edge(branching)}.`;
  const pinched = vertexKinds(surface).indexOf(PINCHED);
  if (pinched >= 0) return `Separate fans of faces meet at vertex ${pinched}.`;
  const flipped = surface.corners.findIndex((_, halfedge) => isFlipped(surface, halfedge));
  return flipped >= 0 ? `The faces at ${edge(flipped)} are wound opposite ways.` : undefined;
}
