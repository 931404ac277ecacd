import { triangleCount, type TriangleMesh } from "../triangle-mesh";
import { weldVertices } from "../weld";
import { MeshBuilder, mixOf, only, type MeshEdit } from "./mesh-builder";

/** A cut that passes a vertex by less than this share of an edge goes through it. */
const SNAP_SHARE = 1e-5;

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
  const levels = snapToZero(mesh, field);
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

/** Spares slivers. All copies of a vertex are treated alike, so that no seam opens. */
function snapToZero(mesh: TriangleMesh, field: Float64Array): Float64Array {
  const welded = weldVertices(mesh);
  const snapped = new Set<number>();
  for (let first = 0; first < mesh.indices.length; first += 3) {
    const corners = mesh.indices.subarray(first, first + 3);
    const largest = Math.max(...Array.from(corners, (vertex) => Math.abs(field[vertex])));
    for (const vertex of corners) {
      if (Math.abs(field[vertex]) < SNAP_SHARE * largest) snapped.add(welded[vertex]);
    }
  }
  return field.map((level, vertex) => (snapped.has(welded[vertex]) ? 0 : level));
}
