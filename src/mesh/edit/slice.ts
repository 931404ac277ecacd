import { triangleCount, vectorAt, type TriangleMesh } from "../triangle-mesh";
import { weldVertices } from "../weld";
import { MeshBuilder, mixOf, only, type MeshEdit } from "./mesh-builder";

/** A cut that passes a vertex by less than this share of an edge goes through it. */
const SNAP_SHARE = 1e-5;

/** How far a cut steps aside from a vertex, as a share of an edge. */
const ASIDE_SHARE = 1e-4;

export interface Slice extends MeshEdit {
  /** The new vertices that lie on the cut. */
  onCut: ReadonlySet<number>;
}

/**
 * The part of a mesh where a field is above 0. Triangles are split where the field, taken as linear
 * across each, changes its sign. Costs O(n log n).
 *
 * @param field One number for each vertex.
 */
export function sliceMesh(mesh: TriangleMesh, field: Float64Array): Slice {
  const levels = settleLevels(mesh, field);
  const builder = new MeshBuilder(mesh);
  const onCut = new Set<number>();
  const crossing = (kept: number, dropped: number): number => {
    const fraction = levels[kept] / (levels[kept] - levels[dropped]);
    const origin = mixOf(only(kept), only(dropped), fraction);
    const vertex = builder.add(`${kept} ${dropped}`, () => ({ origin }));
    onCut.add(vertex);
    return vertex;
  };

  for (let triangle = 0; triangle < triangleCount(mesh); triangle++) {
    const corners = mesh.indices.subarray(3 * triangle, 3 * triangle + 3);
    if (!corners.some((vertex) => levels[vertex] > 0)) continue;
    const outline: number[] = [];
    corners.forEach((from, corner) => {
      const to = corners[(corner + 1) % 3];
      if (levels[from] >= 0) outline.push(builder.keep(from));
      if (levels[from] === 0) onCut.add(builder.keep(from));
      if (levels[from] > 0 && levels[to] < 0) outline.push(crossing(from, to));
      if (levels[from] < 0 && levels[to] > 0) outline.push(crossing(to, from));
    });
    for (let corner = 2; corner < outline.length; corner++) {
      builder.addTriangle([outline[0], outline[corner - 1], outline[corner]], triangle);
    }
  }
  return { ...builder.build(), onCut };
}

/** The chosen triangles of a mesh, whole. */
export function selectTriangles(mesh: TriangleMesh, isKept: (triangle: number) => boolean): Slice {
  const welded = weldVertices(mesh);
  const builder = new MeshBuilder(mesh);
  const bordering = new Set<number>();
  for (let triangle = 0; triangle < triangleCount(mesh); triangle++) {
    const corners = mesh.indices.subarray(3 * triangle, 3 * triangle + 3);
    if (isKept(triangle)) builder.keepTriangle(triangle);
    else corners.forEach((vertex) => bordering.add(welded[vertex]));
  }
  const edit = builder.build();
  const isOnCut = (vertex: number): boolean => bordering.has(welded[edit.origins[vertex][0][0]]);
  return { ...edit, onCut: new Set([...edit.origins.keys()].filter(isOnCut)) };
}

/**
 * Spares slivers, by moving the cut onto vertices that it all but meets. Where it would cross
 * itself at one, it steps aside instead. All copies of a vertex fare alike, so no seam opens.
 */
function settleLevels(mesh: TriangleMesh, field: Float64Array): Float64Array {
  const welded = weldVertices(mesh);
  const triangles = Array.from({ length: triangleCount(mesh) }, (_, triangle) =>
    vectorAt(mesh.indices, triangle),
  );
  /** By welded vertex: the largest level beside it. */
  const met = new Map<number, number>();
  for (const corners of triangles) {
    const largest = Math.max(...corners.map((vertex) => Math.abs(field[vertex])));
    for (const vertex of corners) {
      if (Math.abs(field[vertex]) >= SNAP_SHARE * largest) continue;
      met.set(welded[vertex], Math.max(largest, met.get(welded[vertex]) ?? 0));
    }
  }
  const levels = field.map((level, vertex) => (met.has(welded[vertex]) ? 0 : level));

  const rimEdges = new Uint32Array(levels.length);
  for (const corners of triangles) {
    if (corners.filter((vertex) => levels[vertex] > 0).length !== 1) continue;
    for (const vertex of corners) if (levels[vertex] === 0) rimEdges[welded[vertex]]++;
  }
  return levels.map((level, vertex) =>
    rimEdges[welded[vertex]] > 2 ? -ASIDE_SHARE * (met.get(welded[vertex]) ?? 0) : level,
  );
}
