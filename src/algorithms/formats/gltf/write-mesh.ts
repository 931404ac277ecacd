import type { Accessor, Document, GLTF, Mesh, Primitive, Texture } from "@gltf-transform/core";
import { clamp } from "../../../core/scalar";
import { countUp, gather } from "../../../mesh/packed";
import { triangleCount, vertexCount, type TriangleMesh } from "../../../mesh/triangle-mesh";
import { INFLUENCES } from "../../../rig/skin";
import { createMaterial, type CharacterWith, type WeightTable } from "../../character";
import { unitVectors } from "../../deform";
import { writeMaterial } from "./write-material";

type Stored = Float32Array | Uint16Array | Uint32Array;

/** The largest 16-bit index restarts a strip, so it cannot name a vertex. */
const MOST_SHORT_INDICES = 0xffff;

export function addAccessor(model: Document, type: GLTF.AccessorType, values: Stored): Accessor {
  const buffer = model.getRoot().listBuffers().at(0) ?? model.createBuffer();
  return model
    .createAccessor("", buffer)
    .setType(type)
    .setArray(values as Float32Array<ArrayBuffer>);
}

/** One primitive for each material, with its vertices in the order that they had. */
export function writeMesh(model: Document, character: CharacterWith<"mesh">): Mesh {
  const { mesh, materials, skeleton } = character;
  const table = character.weights && tidyTable(character.weights);
  const written = model
    .createMesh()
    .setWeights(character.morphs?.map((_, morph) => skeleton?.morphs[morph].weight ?? 0) ?? []);
  const images = new Map<Uint8Array, Texture>();
  for (const [number, corners] of cornersByMaterial(mesh)) {
    const plain = createMaterial(mesh.colors ? { color: [1, 1, 1, 1] } : {});
    const material = materials.at(number) ?? plain;
    const shown = mesh.uvs ? material : { ...material, textures: {} };
    const primitive = writePrimitive(model, { ...character, weights: table }, corners);
    written.addPrimitive(primitive.setMaterial(writeMaterial(model, shown, images)));
  }
  return written;
}

function cornersByMaterial(mesh: TriangleMesh): Map<number, ArrayLike<number>> {
  const { materials, indices } = mesh;
  if (!materials) return new Map([[0, indices]]);
  const groups = new Map<number, number[]>();
  for (let triangle = 0; triangle < triangleCount(mesh); triangle++) {
    const corners = groups.get(materials[triangle]) ?? [];
    groups.set(materials[triangle], corners);
    corners.push(indices[3 * triangle], indices[3 * triangle + 1], indices[3 * triangle + 2]);
  }
  return groups;
}

function writePrimitive(
  model: Document,
  { mesh, weights, morphs = [], skeleton }: CharacterWith<"mesh">,
  corners: ArrayLike<number>,
): Primitive {
  const isWhole = corners.length === mesh.indices.length;
  const vertices = isWhole
    ? countUp(vertexCount(mesh))
    : Uint32Array.from(new Set(Array.from(corners))).sort();
  const pick = (values: ArrayLike<number>, width: number): Float32Array =>
    gather(values, vertices, width);
  const primitive = model.createPrimitive();
  const set = (name: string, type: GLTF.AccessorType, values: Stored | undefined): void => {
    if (values) primitive.setAttribute(name, addAccessor(model, type, values));
  };
  set("POSITION", "VEC3", pick(mesh.positions, 3));
  set("NORMAL", "VEC3", mesh.normals && unitVectors(pick(mesh.normals, 3)));
  set("TEXCOORD_0", "VEC2", mesh.uvs && pick(mesh.uvs, 2));
  const colors = mesh.colors && pick(mesh.colors, 4).map((value) => clamp(value, 0, 1));
  // Renderers blend a mesh whose colours have an opacity at all, which costs time and sorting.
  if (colors?.some((value, at) => at % 4 === 3 && value < 1)) set("COLOR_0", "VEC4", colors);
  else
    set(
      "COLOR_0",
      "VEC3",
      colors?.filter((_, at) => at % 4 !== 3),
    );
  set("JOINTS_0", "VEC4", weights && Uint16Array.from(pick(weights.joints, INFLUENCES)));
  set("WEIGHTS_0", "VEC4", weights && pick(weights.weights, INFLUENCES));
  morphs.forEach((moves, morph) => {
    const target = model.createPrimitiveTarget(skeleton?.morphs[morph].name);
    primitive.addTarget(
      target.setAttribute("POSITION", addAccessor(model, "VEC3", pick(moves, 3))),
    );
  });

  const newIndex = isWhole ? undefined : new Map(Array.from(vertices, (old, at) => [old, at]));
  const indices = Uint32Array.from(corners, (old) => newIndex?.get(old) ?? old);
  const stored = vertices.length < MOST_SHORT_INDICES ? Uint16Array.from(indices) : indices;
  return primitive.setIndices(addAccessor(model, "SCALAR", stored));
}

/** As glTF demands: no joint twice, none named with weight 0, and a sum of 1. */
function tidyTable({ joints, weights }: WeightTable): WeightTable {
  const tidy = { joints: new Uint16Array(joints.length), weights: new Float32Array(joints.length) };
  for (let first = 0; first < joints.length; first += INFLUENCES) {
    const shares = new Map<number, number>();
    let total = 0;
    for (let at = first; at < first + INFLUENCES; at++) {
      if (weights[at] <= 0) continue;
      shares.set(joints[at], (shares.get(joints[at]) ?? 0) + weights[at]);
      total += weights[at];
    }
    if (total === 0) tidy.weights[first] = 1;
    let place = first;
    for (const [joint, share] of shares) {
      tidy.joints[place] = joint;
      tidy.weights[place++] = share / total;
    }
  }
  return tidy;
}
