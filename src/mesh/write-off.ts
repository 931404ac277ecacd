import { encodeColors, FULL_BYTE } from "./file-colors";
import { fileVertex, fileVertexCount, triangleCount, type TriangleMesh } from "./triangle-mesh";
import { writeRow } from "./write-row";

/**
 * A mesh as an OFF file, or as COFF where its vertices have colours. Normals and texture
 * coordinates are left out, since few programs read them there.
 */
export function writeOff(mesh: TriangleMesh): string {
  const colors = mesh.colors && colorWords(mesh.colors);
  const count = fileVertexCount(mesh);
  const differs = (original: number, copy: number): boolean =>
    colors?.[original] !== colors?.[count + copy];
  // A vertex that has several colours was read from coloured faces.
  const [ofVertices, ofFaces] = mesh.copies?.some(differs) ? [undefined, colors] : [colors];

  const lines = [ofVertices ? "COFF" : "OFF", `${count} ${triangleCount(mesh)} 0`];
  for (let vertex = 0; vertex < count; vertex++) {
    lines.push(writeRow(mesh.positions, vertex, 3) + (ofVertices?.[vertex] ?? ""));
  }
  for (let first = 0; first < mesh.indices.length; first += 3) {
    const vertices = mesh.indices.subarray(first, first + 3);
    const corners = vertices.map((vertex) => fileVertex(mesh, vertex)).join(" ");
    lines.push(`3 ${corners}${ofFaces?.[vertices[0]] ?? ""}`);
  }
  return `${lines.join("\n")}\n`;
}

/** Each colour as four bytes in sRGB, with a space before each. */
function colorWords(colors: Float32Array): string[] {
  const bytes = encodeColors(colors).map((value) => Math.round(value * FULL_BYTE));
  return Array.from({ length: colors.length / 4 }, (_, row) => ` ${writeRow(bytes, row, 4)}`);
}
