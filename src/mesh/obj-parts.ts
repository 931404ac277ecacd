import type { ModelFiles } from "../core/model-files";
import { firstEqual } from "./first-equal";
import type { ObjMaterial } from "./mtl";
import { elementCount, NONE, type ObjElements, type ObjMesh } from "./obj-mesh";
import { cornerNormals } from "./obj-normals";
import { gather, withAlpha } from "./packed";
import { triangulate } from "./polygon";

/** An OBJ file as it was read, with its materials. */
export interface ObjModel {
  mesh: ObjMesh;
  /** For each of the mesh's `materialNames`, the material if one was found. */
  materials: (ObjMaterial | undefined)[];
}

/** Checking an OBJ file means reading it, so its files carry the result, to be read only once. */
export interface ObjFiles extends ModelFiles {
  format: "obj";
  obj: ObjModel;
}

export type Topology = "triangles" | "lines" | "points";

/** What one draw call needs: everything of one topology that has one material. */
export interface MeshPart {
  name: string;
  topology: Topology;
  /** x, y, z of each vertex. */
  positions: Float32Array;
  /** Unit x, y, z of each vertex. Triangles always have them; lines and points never. */
  normals?: Float32Array;
  /** u, v of each vertex; v runs upwards. */
  uvs?: Float32Array;
  /** Red, green, blue and alpha of each vertex, in sRGB. */
  colors?: Float32Array;
  /** Three, two or one for each primitive. Triangles keep the file's winding. */
  indices: Uint32Array;
  material?: ObjMaterial;
}

function isObjFiles(files: ModelFiles): files is ObjFiles {
  return "obj" in files;
}

/** The parts of an OBJ model that has been opened with its files. */
export function objModelParts(files: ModelFiles): MeshPart[] {
  if (!isObjFiles(files)) throw new TypeError(`${files.name} has not been read as an OBJ model.`);
  return objParts(files.obj);
}

/** Makes an OBJ model ready to draw: triangulated, with normals, and one index for each vertex. */
export function objParts({ mesh, materials }: ObjModel): MeshPart[] {
  const kinds: [Topology, ObjElements][] = [
    ["triangles", mesh.faces],
    ["lines", mesh.lines],
    ["points", mesh.points],
  ];
  return kinds.flatMap(([topology, elements]) => {
    const normals = topology === "triangles" ? cornerNormals(mesh) : undefined;
    return [...cornersByMaterial(mesh, elements, topology)].map(([material, corners]) => ({
      name: material === NONE ? "default" : mesh.materialNames[material],
      topology,
      material: material === NONE ? undefined : materials[material],
      ...indexCorners(mesh, elements, corners, normals),
    }));
  });
}

/** The corners of each material's triangles, segments or points. */
function cornersByMaterial(
  mesh: ObjMesh,
  elements: ObjElements,
  topology: Topology,
): Map<number, number[]> {
  const lists = new Map<number, number[]>();
  for (let element = 0; element < elementCount(elements); element++) {
    const start = elements.starts[element];
    const vertices = elements.vertices.subarray(start, elements.starts[element + 1]);
    const list = lists.get(elements.materials[element]) ?? [];
    for (const corner of primitiveCorners(mesh, vertices, topology)) list.push(start + corner);
    if (list.length > 0) lists.set(elements.materials[element], list);
  }
  return lists;
}

function primitiveCorners(mesh: ObjMesh, vertices: Uint32Array, topology: Topology): number[] {
  if (topology === "triangles") return triangulate(mesh.positions, vertices);
  const corners = [...vertices.keys()];
  return topology === "points" ? corners : corners.slice(1).flatMap((end) => [end - 1, end]);
}

/** Makes one vertex of all the corners that agree in position, texture coordinate and normal. */
function indexCorners(
  mesh: ObjMesh,
  elements: ObjElements,
  corners: number[],
  normals: Float32Array | undefined,
): Pick<MeshPart, "positions" | "normals" | "uvs" | "colors" | "indices"> {
  const firsts = firstEqual(corners.length, 5, (item, key) => {
    const corner = corners[item];
    key[0] = elements.vertices[corner];
    key[1] = elements.uvs[corner];
    for (let axis = 0; axis < 3; axis++) key[2 + axis] = normals ? normals[3 * corner + axis] : 0;
  });
  const indices = new Uint32Array(corners.length);
  const kept: number[] = [];
  firsts.forEach((first, item) => {
    indices[item] = first === item ? kept.push(corners[item]) - 1 : indices[first];
  });

  const vertices = kept.map((corner) => elements.vertices[corner]);
  const uvs = kept.map((corner) => elements.uvs[corner]);
  return {
    positions: gather(mesh.positions, vertices, 3),
    normals: normals && gather(normals, kept, 3),
    uvs: uvs.some((uv) => uv !== NONE) ? gather(mesh.uvs, uvs, 2) : undefined,
    colors: mesh.colors && withAlpha(gather(mesh.colors, vertices, 3)),
    indices,
  };
}
