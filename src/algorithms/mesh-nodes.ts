import { triangleCount, vertexCount } from "../mesh/triangle-mesh";
import type { Character, MeshNode } from "./character";

/** A node, with where its stretch of the mesh begins. */
export interface PlacedNode extends MeshNode {
  firstVertex: number;
  firstTriangle: number;
}

/** A character's nodes, or undefined if it has none, or an edit has left them out of step. */
export function placeNodes({ mesh, nodes }: Character): PlacedNode[] | undefined {
  if (!mesh || !nodes) return undefined;
  let [firstVertex, firstTriangle] = [0, 0];
  const placed = nodes.map((node) => {
    const each = { ...node, firstVertex, firstTriangle };
    firstVertex += node.vertices;
    firstTriangle += node.triangles;
    return each;
  });
  const isWhole = firstVertex === vertexCount(mesh) && firstTriangle === triangleCount(mesh);
  const keepsToItself = (node: PlacedNode): boolean =>
    mesh.indices
      .subarray(3 * node.firstTriangle, 3 * (node.firstTriangle + node.triangles))
      .every((vertex) => vertex >= node.firstVertex && vertex < node.firstVertex + node.vertices);
  return isWhole && placed.every(keepsToItself) ? placed : undefined;
}

/** Whether a node has more to lose than its name. */
export function carriesData({ hidden, extras, attributes }: MeshNode): boolean {
  return hidden || extras !== undefined || attributes.length > 0;
}
