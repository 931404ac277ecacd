import { Material } from "@babylonjs/core/Materials/material.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { IndicesArray } from "@babylonjs/core/types.js";

/** Vertex attributes by their names in shaders, and the vertices of each triangle in turn. */
export interface Shape {
  columns: Record<string, Float32Array>;
  indices: Uint32Array;
}

/** The attributes that paint a surface, and that stay as they are when it is moved. */
export const PAINT_KINDS = ["uv", "uv2", "uv3", "uv4", "color"];

/** Copies of those of the named attributes that a mesh has, as floats however they are stored. */
export function readColumns(mesh: AbstractMesh, kinds: readonly string[]): Shape["columns"] {
  const columns: Shape["columns"] = {};
  for (const kind of kinds) {
    const values = mesh.getVerticesData(kind);
    if (values) columns[kind] = Float32Array.from(values);
  }
  return columns;
}

/** A mesh's indices, or else its vertices in order, less any that make no whole triangle. */
export function indicesOf(mesh: AbstractMesh): IndicesArray {
  const given = mesh.getIndices();
  const order = given?.length
    ? given
    : Uint32Array.from({ length: mesh.getTotalVertices() }, (_, vertex) => vertex);
  const spare = hasTriangles(mesh) ? order.length % 3 : 0;
  return spare === 0 ? order : order.slice(0, -spare);
}

/** False of lines and points. A loaded model has no strips or fans; see primitive-lists.ts. */
export function hasTriangles({ material }: AbstractMesh): boolean {
  return (material?.fillMode ?? Material.TriangleFillMode) === Material.TriangleFillMode;
}

/** The name that an author knows a mesh by: the loader makes a mesh of each primitive of a node. */
export function nodeNameOf(mesh: AbstractMesh): string {
  return mesh.name.replace(/_primitive\d+$/, "");
}

/** Where each of a mesh's GPU instances lies within its node. A plain mesh is its own one instance. */
export function instancesOf(mesh: AbstractMesh): Matrix[] {
  const hasInstances = mesh instanceof Mesh && mesh.hasThinInstances;
  return hasInstances ? mesh.thinInstanceGetWorldMatrices() : [Matrix.Identity()];
}

/** The world matrix of each of a mesh's instances. */
export function placementsOf(mesh: AbstractMesh): Matrix[] {
  const world = mesh.computeWorldMatrix(true);
  return instancesOf(mesh).map((instance) => instance.multiply(world));
}

/** One shape of several, with the named columns, which all of them must have. */
export function joinShapes(shapes: readonly Shape[], kinds: readonly string[]): Shape {
  const columns: Shape["columns"] = {};
  for (const kind of kinds) {
    columns[kind] = concatenate(
      Float32Array,
      shapes.map((shape) => shape.columns[kind]),
    );
  }
  let vertices = 0;
  const renumbered = shapes.map((shape) => {
    const first = vertices;
    vertices += shape.columns.position.length / 3;
    return shape.indices.map((vertex) => vertex + first);
  });
  return { columns, indices: concatenate(Uint32Array, renumbered) };
}

/** Joins the shapes that have the same key and the same columns. Each keeps its first one's fields. */
export function joinAlike<Piece extends Shape>(
  pieces: readonly Piece[],
  keyOf: (piece: Piece) => unknown[],
): Piece[] {
  const groups = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const { columns } = piece;
    const widths = Object.values(columns).map(({ length }) => length / columns.position.length);
    const key = [keyOf(piece), Object.keys(columns), widths].join();
    const group = groups.get(key) ?? [];
    group.push(piece);
    groups.set(key, group);
  }
  return [...groups.values()].map((group) => ({
    ...group[0],
    ...joinShapes(group, Object.keys(group[0].columns)),
  }));
}

function concatenate<List extends Float32Array | Uint32Array>(
  Kind: new (length: number) => List,
  lists: readonly ArrayLike<number>[],
): List {
  const whole = new Kind(lists.reduce((sum, list) => sum + list.length, 0));
  let end = 0;
  for (const list of lists) {
    whole.set(list, end);
    end += list.length;
  }
  return whole;
}
