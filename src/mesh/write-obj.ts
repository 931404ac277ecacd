import { encodeColors } from "./file-colors";
import { flipV } from "./packed";
import {
  fileVertex,
  fileVertexCount,
  triangleCount,
  vertexCount,
  type TriangleMesh,
} from "./triangle-mesh";
import { writeRow } from "./write-row";

interface ObjNames {
  /** What to call each material after `usemtl`. Default: the file names none. */
  materialNames?: readonly string[];
  /** The MTL file that describes them. Default: none. */
  library?: string;
}

/** A mesh as a Wavefront OBJ file, in its own order of vertices and triangles. */
export function writeObj(mesh: TriangleMesh, { materialNames, library }: ObjNames = {}): string {
  const lines = library ? [`mtllib ${oneLine(library)}`] : [];
  const colors = mesh.colors && encodeColors(mesh.colors).filter((_, index) => index % 4 < 3);
  for (let vertex = 0; vertex < fileVertexCount(mesh); vertex++) {
    const color = colors ? ` ${writeRow(colors, vertex, 3)}` : "";
    lines.push(`v ${writeRow(mesh.positions, vertex, 3)}${color}`);
  }
  const uvs = mesh.uvs && flipV(mesh.uvs);
  for (let vertex = 0; uvs && vertex < vertexCount(mesh); vertex++) {
    lines.push(`vt ${writeRow(uvs, vertex, 2)}`);
  }
  for (let vertex = 0; mesh.normals && vertex < vertexCount(mesh); vertex++) {
    lines.push(`vn ${writeRow(mesh.normals, vertex, 3)}`);
  }

  let inUse = "";
  for (let triangle = 0; triangle < triangleCount(mesh); triangle++) {
    const material = oneLine(materialNames?.[mesh.materials?.[triangle] ?? 0] ?? "");
    if (material !== inUse) lines.push(`usemtl ${material}`.trimEnd());
    inUse = material;
    const vertices = Array.from(mesh.indices.subarray(3 * triangle, 3 * triangle + 3));
    lines.push(`f ${vertices.map((vertex) => writeCorner(mesh, vertex)).join(" ")}`);
  }
  return `${lines.join("\n")}\n`;
}

function writeCorner(mesh: TriangleMesh, vertex: number): string {
  const position = fileVertex(mesh, vertex) + 1;
  if (mesh.normals) return `${position}/${mesh.uvs ? vertex + 1 : ""}/${vertex + 1}`;
  return mesh.uvs ? `${position}/${vertex + 1}` : String(position);
}

/** A name that can neither end its line early nor join the next to it. */
function oneLine(name: string): string {
  return name.replace(/\s+/g, " ").replace(/[\\ ]+$/, "");
}
