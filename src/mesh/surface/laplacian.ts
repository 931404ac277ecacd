import { faceOf, next, previous } from "../halfedges";
import { groupItems } from "../packed";
import type { SparseMatrix } from "../sparse/cholesky";
import { apexAlong, cotangent, faceArea, mollify } from "./metric";
import type { Surface } from "./surface";

/** Cotangents that sum to less than 0 by no more than this are rounding, and no cause to flip. */
const DELAUNAY_TOLERANCE = 1e-7;

/** Real meshes need under one flip for each halfedge. This bounds what rounding could prolong. */
const MOST_FLIPS_PER_HALFEDGE = 100;

/** Triangles that are known by their lengths alone, in which each halfedge has one twin. */
export interface IntrinsicMesh {
  corners: Uint32Array;
  twins: Uint32Array;
  lengths: Float64Array;
}

interface Laplacian {
  /** Positive semidefinite, with no entry above 0 off the diagonal. */
  matrix: SparseMatrix;
  /** For each vertex, a third of the area of its triangles. */
  masses: Float64Array;
  /** The triangles that both were measured on. They cover the surface twice. */
  cover: IntrinsicMesh;
}

/**
 * The cotangent Laplacian of any surface, however thin its triangles and whether or not it is
 * manifold: that of the intrinsic Delaunay triangulation of its tufted cover (Sharp and Crane,
 * "A Laplacian for Nonmanifold Triangle Meshes", 2020). Costs about O(n).
 */
export function laplacianOf(surface: Surface): Laplacian {
  const cover = tuftedCover(surface);
  flipToDelaunay(cover);
  const { corners, lengths } = cover;
  const { starts, items } = groupItems(corners, surface.vertexCount);
  const matrix: SparseMatrix = {
    diagonal: new Float64Array(surface.vertexCount),
    starts,
    columns: items.map((halfedge) => corners[next(halfedge)]),
    values: new Float64Array(items.length),
  };
  const masses = new Float64Array(surface.vertexCount);
  items.forEach((halfedge, entry) => {
    const vertex = corners[halfedge];
    const isLoop = matrix.columns[entry] === vertex;
    const weight = isLoop ? 0 : Math.max(0, cotangentSum(cover, halfedge) / 2);
    matrix.values[entry] = -weight;
    matrix.diagonal[vertex] += weight;
    masses[vertex] += faceArea(lengths, faceOf(halfedge)) / 3;
  });
  return { matrix, masses, cover };
}

/** Gives each face a back, and joins fronts and backs in pairs round each edge. */
function tuftedCover(surface: Surface): IntrinsicMesh {
  const count = surface.corners.length;
  const backOf = (halfedge: number): number => count + 3 * faceOf(halfedge) + 2 - (halfedge % 3);
  const cover: IntrinsicMesh = {
    corners: new Uint32Array(2 * count),
    twins: new Uint32Array(2 * count),
    lengths: new Float64Array(2 * count),
  };
  const rises = (halfedge: number): boolean => surface.corners[halfedge] < surface.end(halfedge);
  mollify(surface.lengths).forEach((length, halfedge) => {
    const back = backOf(halfedge);
    cover.corners[halfedge] = surface.corners[halfedge];
    cover.corners[back] = surface.end(halfedge);
    cover.lengths[halfedge] = cover.lengths[back] = length;
    const sibling = surface.siblings[halfedge];
    const rising = rises(halfedge) ? halfedge : back;
    const falling = rises(sibling) ? backOf(sibling) : sibling;
    cover.twins[rising] = falling;
    cover.twins[falling] = rising;
  });
  return cover;
}

function cotangentSum({ lengths, twins }: IntrinsicMesh, halfedge: number): number {
  return cotangent(lengths, halfedge) + cotangent(lengths, twins[halfedge]);
}

function flipToDelaunay(mesh: IntrinsicMesh): void {
  const waiting = [...mesh.twins.keys()].filter((halfedge) => halfedge < mesh.twins[halfedge]);
  let flipsLeft = MOST_FLIPS_PER_HALFEDGE * mesh.twins.length;
  while (waiting.length > 0 && flipsLeft > 0) {
    const halfedge = waiting.pop() as number;
    const twin = mesh.twins[halfedge];
    if (faceOf(halfedge) === faceOf(twin)) continue;
    if (cotangentSum(mesh, halfedge) >= -DELAUNAY_TOLERANCE) continue;
    flip(mesh, halfedge, twin);
    flipsLeft--;
    waiting.push(next(halfedge), previous(halfedge), next(twin), previous(twin));
  }
}

/** Swaps an edge for the other diagonal of its two faces, as they lie when unfolded. */
function flip({ corners, twins, lengths }: IntrinsicMesh, halfedge: number, twin: number): void {
  const base = lengths[halfedge];
  const along = base - apexAlong(lengths, halfedge) - apexAlong(lengths, twin);
  const across =
    (2 * (faceArea(lengths, faceOf(halfedge)) + faceArea(lengths, faceOf(twin)))) / base;
  lengths[halfedge] = lengths[twin] = Math.hypot(along, across);
  [corners[halfedge], corners[twin]] = [corners[previous(twin)], corners[previous(halfedge)]];

  // Each side of the quadrilateral takes the place of the one before it.
  const sides = [next(halfedge), previous(halfedge), next(twin), previous(twin)];
  const movedTo = (side: number): number =>
    sides.includes(side) ? sides[(sides.indexOf(side) + 3) % 4] : side;
  const old = sides.map((side) => ({
    place: movedTo(side),
    corner: corners[side],
    length: lengths[side],
    twin: movedTo(twins[side]),
  }));
  for (const side of old) {
    corners[side.place] = side.corner;
    lengths[side.place] = side.length;
    twins[side.place] = side.twin;
    twins[side.twin] = side.place;
  }
}
