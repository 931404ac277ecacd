/** Loaders allocate what a model declares, even where little or no data stands behind it. */
import { EmberwalkError, formatCount } from "../../core/error";
import { valueAt } from "../../scene-file/field-path";
import { BYTES_PER_MEGABYTE } from "../file-source";
import { gltfSchema, MODE, type Gltf, type GltfPrimitive } from "./gltf-schema";
import { elementBytes } from "./gltf-structure";

const MOST = {
  /** Of nodes, accessors, materials and so on. */
  itemsInAList: 1_000_000,
  decodedMegabytes: 2048,
  /** Each copy of a mesh counts, as collision needs them all. */
  trianglesOrVertices: 50_000_000,
  copies: 1_000_000,
};

/** @param written A glTF file's JSON, before validation has made a copy of each item. */
export function checkListLengths(written: unknown, file: string): void {
  for (const name of Object.keys(gltfSchema.shape)) {
    const list = valueAt(written, [name]);
    if (Array.isArray(list)) checkCount(list.length, MOST.itemsInAList, name, file);
  }
}

/** @param gltf One whose indices all point at something. */
export function checkDeclaredSizes(gltf: Gltf, file: string): void {
  const accessorBytes = sum(gltf.accessors, (each) => each.count * elementBytes(each));
  const unpackedBytes = sum(gltf.bufferViews, ({ extensions }) => {
    const packed = extensions?.EXT_meshopt_compression;
    return packed ? packed.count * packed.byteStride : 0;
  });
  const megabytes = Math.ceil(Math.max(accessorBytes, unpackedBytes) / BYTES_PER_MEGABYTE);
  checkCount(megabytes, MOST.decodedMegabytes, "MB of decoded data", file);

  const copies = copiesOfEachMesh(gltf);
  const inAllCopies = (count: (primitive: GltfPrimitive) => number): number =>
    sum([...copies], ([mesh, times]) => times * sum(gltf.meshes[mesh].primitives, count));
  const triangles = inAllCopies((primitive) => triangleCount(gltf, primitive));
  const vertices = inAllCopies((primitive) => vertexCount(gltf, primitive));
  const pieces = inAllCopies(() => 1);
  checkCount(triangles, MOST.trianglesOrVertices, "triangles", file);
  checkCount(vertices, MOST.trianglesOrVertices, "vertices", file);
  checkCount(pieces, MOST.copies, "copies of its meshes", file);
}

function copiesOfEachMesh({ nodes, accessors }: Gltf): Map<number, number> {
  const copies = new Map<number, number>();
  for (const { mesh, extensions } of nodes) {
    if (mesh === undefined) continue;
    const attributes = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
    const instances = attributes.reduce((most, each) => Math.max(most, accessors[each].count), 1);
    copies.set(mesh, (copies.get(mesh) ?? 0) + instances);
  }
  return copies;
}

function vertexCount({ accessors }: Gltf, { attributes }: GltfPrimitive): number {
  return "POSITION" in attributes ? accessors[attributes.POSITION].count : 0;
}

function triangleCount(gltf: Gltf, primitive: GltfPrimitive): number {
  const { indices, mode } = primitive;
  if (mode < MODE.triangles) return 0;
  const corners =
    indices === undefined ? vertexCount(gltf, primitive) : gltf.accessors[indices].count;
  return mode === MODE.triangles ? Math.floor(corners / 3) : Math.max(corners - 2, 0);
}

function sum<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}

function checkCount(count: number, most: number, noun: string, file: string): void {
  if (count <= most) return;
  throw new EmberwalkError({
    file,
    message: `The model has ${formatCount(count)} ${noun}, and the limit is ${formatCount(most)}.`,
    hint: "Simplify it, or split it into several scenes.",
  });
}
