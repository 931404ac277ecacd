import { checkLimit } from "../core/model-limits";
import { vertexNormals } from "../mesh/normals";
import { countUp } from "../mesh/packed";
import { ATTRIBUTE_WIDTHS, ATTRIBUTES, triangleCount, vertexCount } from "../mesh/triangle-mesh";
import type { TriangleMesh } from "../mesh/triangle-mesh";
import { INFLUENCES } from "../rig/skin";
import type { Character, WeightTable } from "./character";

/** A mesh in the model's space, numbered as the whole character is. */
export interface PlacedPiece {
  mesh: TriangleMesh;
  /** Either all pieces have one of these or none has, and likewise a material. */
  table?: WeightTable;
  material?: number;
  morphs: Float64Array[];
  firstMorph: number;
}

/** One mesh of them all. A piece that lacks an attribute which another has gets a neutral one. */
export function joinPieces(
  pieces: PlacedPiece[],
  morphCount: number,
): Pick<Character, "mesh" | "weights" | "morphs"> {
  const vertices = pieces.reduce((sum, piece) => sum + vertexCount(piece.mesh), 0);
  const triangles = pieces.reduce((sum, piece) => sum + triangleCount(piece.mesh), 0);
  checkLimit("vertices times morph targets", vertices * morphCount);

  const mesh: TriangleMesh = {
    positions: new Float64Array(vertices * 3),
    indices: new Uint32Array(triangles * 3),
  };
  for (const name of ATTRIBUTES) {
    if (!pieces.some((piece) => piece.mesh[name])) continue;
    mesh[name] = new Float32Array(vertices * ATTRIBUTE_WIDTHS[name]);
  }
  mesh.colors?.fill(1);
  if (pieces[0].material !== undefined) mesh.materials = new Uint16Array(triangles);
  const weights = pieces[0].table && {
    joints: new Uint16Array(vertices * INFLUENCES),
    weights: new Float32Array(vertices * INFLUENCES),
  };
  const morphs = Array.from({ length: morphCount }, () => new Float32Array(vertices * 3));

  let [vertex, triangle] = [0, 0];
  for (const { mesh: part, table, material = 0, morphs: moves, firstMorph } of pieces) {
    mesh.positions.set(part.positions, vertex * 3);
    mesh.normals?.set(part.normals ?? vertexNormals(part, countUp(vertexCount(part))), vertex * 3);
    mesh.colors?.set(part.colors ?? [], vertex * ATTRIBUTE_WIDTHS.colors);
    mesh.uvs?.set(part.uvs ?? [], vertex * ATTRIBUTE_WIDTHS.uvs);
    // An index past its own piece must not pass for a vertex of the next.
    const shifted = (index: number): number => (index < vertexCount(part) ? vertex + index : -1);
    mesh.indices.set(part.indices.map(shifted), triangle * 3);
    mesh.materials?.fill(material, triangle, triangle + triangleCount(part));
    weights?.joints.set(table?.joints ?? [], vertex * INFLUENCES);
    weights?.weights.set(table?.weights ?? [], vertex * INFLUENCES);
    moves.forEach((each, index) => morphs.at(firstMorph + index)?.set(each, vertex * 3));
    vertex += vertexCount(part);
    triangle += triangleCount(part);
  }
  return { mesh, ...(weights && { weights }), ...(morphCount > 0 && { morphs }) };
}
