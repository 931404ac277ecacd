import { decodeColors } from "./file-colors";
import { withUnitNormals } from "./normals";
import { elementCount, NONE, type ObjMesh } from "./obj-mesh";
import { cornerNormals } from "./obj-normals";
import { flipV, gather, gatherInto, withAlpha } from "./packed";
import { triangulate } from "./polygon";
import { splitCorners } from "./split-corners";
import type { TriangleMesh } from "./triangle-mesh";

/**
 * An OBJ file's faces as one triangle mesh, in the file's order of vertices and faces. It has
 * normals and texture coordinates only where the file has. Materials are numbered as in
 * `materialNames`, and faces with none get the number after the last.
 */
export function objTriangleMesh(obj: ObjMesh): TriangleMesh {
  const { faces, materialNames } = obj;
  const corners: number[] = [];
  const materials: number[] = [];
  for (let face = 0; face < elementCount(faces); face++) {
    const start = faces.starts[face];
    const vertices = faces.vertices.subarray(start, faces.starts[face + 1]);
    for (const corner of triangulate(obj.positions, vertices)) corners.push(start + corner);
    const material = faces.materials[face] === NONE ? materialNames.length : faces.materials[face];
    while (3 * materials.length < corners.length) materials.push(material);
  }

  const mesh: TriangleMesh = {
    positions: obj.positions.slice(),
    indices: gatherInto(new Uint32Array(corners.length), faces.vertices, corners),
  };
  if (obj.colors) mesh.colors = decodeColors(withAlpha(obj.colors));
  if (materialNames.length > 0) mesh.materials = Uint16Array.from(materials);

  const isGiven = (index: number): boolean => index !== NONE;
  const uvRows = corners.map((corner) => faces.uvs[corner]);
  return withUnitNormals(
    splitCorners(mesh, {
      normals: faces.normals.some(isGiven) ? gather(cornerNormals(obj), corners, 3) : undefined,
      uvs: uvRows.some(isGiven) ? flipV(gather(obj.uvs, uvRows, 2)) : undefined,
    }),
  );
}
