import { Surface } from "../surface/surface";
import { vectorAt, type TriangleMesh } from "../triangle-mesh";
import { MeshBuilder, only, type MeshEdit } from "./mesh-builder";

/**
 * Drops unused vertices and collapsed triangles, and marks vertices that share a point as copies,
 * so that the mesh is written to OBJ and OFF with its seams shut.
 */
export function tidyMesh(mesh: TriangleMesh): MeshEdit {
  const { welded, triangles } = new Surface(mesh);
  const used = new Uint8Array(welded.length);
  for (const triangle of triangles) {
    for (let corner = 0; corner < 3; corner++) used[mesh.indices[3 * triangle + corner]] = 1;
  }
  const builder = new MeshBuilder(mesh);
  const originals = new Map<number, number>();
  const repeats: number[] = [];
  welded.forEach((point, vertex) => {
    if (!used[vertex]) return;
    if (originals.has(point)) repeats.push(vertex);
    else originals.set(point, vertex);
  });
  for (const vertex of [...originals.values(), ...repeats]) {
    const position = vectorAt(mesh.positions, welded[vertex]);
    builder.add(vertex, () => ({ origin: only(vertex), position }));
  }
  for (const triangle of triangles) builder.keepTriangle(triangle);

  const edit = builder.build();
  if (repeats.length === 0) return edit;
  const copies = repeats.map((vertex) => builder.keep(originals.get(welded[vertex]) as number));
  return { ...edit, mesh: { ...edit.mesh, copies: new Uint32Array(copies) } };
}
