import { MOST } from "../../../core/model-limits";
import {
  ATTRIBUTE_WIDTHS,
  ATTRIBUTES,
  triangleCount,
  vertexCount,
} from "../../../mesh/triangle-mesh";
import type { TriangleMesh } from "../../../mesh/triangle-mesh";
import type { ByteReader, ByteWriter } from "./bytes";

export interface MeshSection {
  mesh: TriangleMesh;
  morphs?: Float32Array[];
}

export function writeMesh(out: ByteWriter, { mesh, morphs = [] }: MeshSection): void {
  const { positions, indices, materials, copies = [] } = mesh;
  const attributes = ATTRIBUTES.map((name) => mesh[name]);
  out.u32(vertexCount(mesh), triangleCount(mesh)).flags(...attributes, materials);
  out.packed(Float64Array.from(positions)).packed(Uint32Array.from(indices));
  for (const values of attributes) if (values) out.packed(Float32Array.from(values));
  if (materials) out.packed(Uint16Array.from(materials));
  out.u32(copies.length).packed(Uint32Array.from(copies));
  out.list(morphs, (moves) => out.packed(Float32Array.from(moves)));
}

export function readMesh(reader: ByteReader): MeshSection {
  const vertices = reader.u32("the number of vertices", MOST.vertices);
  const triangles = reader.u32("the number of triangles", MOST.triangles);
  const has = reader.flags(ATTRIBUTES.length + 1, "the mesh's flags");
  const mesh: TriangleMesh = {
    positions: reader.floats(Float64Array, vertices * 3, "the positions"),
    indices: reader.indices(Uint32Array, triangles * 3, vertices, "the triangles' vertices"),
  };
  ATTRIBUTES.forEach((name, bit) => {
    const count = vertices * ATTRIBUTE_WIDTHS[name];
    if (has[bit]) mesh[name] = reader.floats(Float32Array, count, `the ${name}`);
  });
  if (has[ATTRIBUTES.length]) {
    mesh.materials = reader.packed(Uint16Array, triangles, "the triangles' materials");
  }
  const copies = reader.u32("the number of copies", vertices);
  if (copies > 0)
    mesh.copies = reader.indices(Uint32Array, copies, vertices - copies, "the copies");
  const morphs = reader.list(
    "morph targets",
    () => reader.floats(Float32Array, vertices * 3, "a morph target"),
    MOST["morph targets"],
  );
  return morphs.length > 0 ? { mesh, morphs } : { mesh };
}
