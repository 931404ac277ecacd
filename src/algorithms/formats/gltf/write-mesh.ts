import type {
  Accessor,
  Document,
  GLTF,
  Material,
  Node,
  Primitive,
  Texture,
} from "@gltf-transform/core";
import { KHRNodeVisibility } from "@gltf-transform/extensions";
import { clamp } from "../../../core/scalar";
import { countUp, gather } from "../../../mesh/packed";
import { triangleCount, vertexCount, type TriangleMesh } from "../../../mesh/triangle-mesh";
import { INFLUENCES } from "../../../rig/skin";
import { createMaterial, type CharacterWith, type WeightTable } from "../../character";
import { unitVectors } from "../../deform";
import { placeNodes, type PlacedNode } from "../../mesh-nodes";
import { writeMaterial } from "./write-material";

type Stored = Float32Array | Uint16Array | Uint32Array;

/** The largest 16-bit index restarts a strip, so it cannot name a vertex. */
const MOST_SHORT_INDICES = 0xffff;

export function addAccessor(model: Document, type: GLTF.AccessorType, values: Stored): Accessor {
  const buffer = model.getRoot().listBuffers().at(0) ?? model.createBuffer();
  return model.createAccessor("", buffer).setType(type).setArray(values);
}

/** A stretch of the mesh that is written as one primitive for each of its materials. */
type Stretch = PlacedNode;

const VECTOR_TYPES = ["SCALAR", "VEC2", "VEC3", "VEC4"] as const;

/**
 * The nodes that hold a character's mesh: those that it was read with, or else one. Morph targets
 * belong to a single node, so a mesh that has any is not divided.
 */
export function writeMesh(model: Document, character: CharacterWith<"mesh">): Node[] {
  const { mesh, skeleton, morphs = [] } = character;
  const tidied = { ...character, weights: character.weights && tidyTable(character.weights) };
  const materialOf = materialWriter(model, character);
  const whole: Stretch = {
    ...{ name: "Mesh", hidden: false, attributes: [], firstVertex: 0, firstTriangle: 0 },
    ...{ vertices: vertexCount(mesh), triangles: triangleCount(mesh) },
  };
  const holders: Node[] = [];
  let lastKey: string | undefined;
  for (const stretch of (placeNodes(character) ?? [whole]).filter((each) => each.triangles > 0)) {
    const key =
      morphs.length > 0 ? "" : JSON.stringify([stretch.name, stretch.hidden, stretch.extras]);
    if (key !== lastKey) holders.push(createHolder(model, stretch));
    lastKey = key;
    const written = holders.at(-1)?.getMesh();
    written?.setWeights(morphs.map((_, morph) => skeleton?.morphs[morph].weight ?? 0));
    for (const [number, corners] of cornersByMaterial(mesh, stretch)) {
      const primitive = writePrimitive(model, tidied, stretch, corners);
      written?.addPrimitive(primitive.setMaterial(materialOf(number)));
    }
  }
  return holders;
}

function createHolder(model: Document, { name, hidden, extras = {} }: Stretch): Node {
  const node = model.createNode(name).setExtras(extras).setMesh(model.createMesh(name));
  if (!hidden) return node;
  const visibility = model.createExtension(KHRNodeVisibility).createVisibility();
  return node.setExtension(visibility.extensionName, visibility.setVisible(false));
}

/** Gives each material by its number, and writes it when it is first asked for. */
function materialWriter(
  model: Document,
  { mesh, materials }: CharacterWith<"mesh">,
): (number: number) => Material {
  const images = new Map<Uint8Array, Texture>();
  const written = new Map<number, Material>();
  const plain = createMaterial(mesh.colors ? { color: [1, 1, 1, 1] } : {});
  return (number) => {
    const source = materials.at(number) ?? plain;
    const shown = mesh.uvs ? source : { ...source, textures: {} };
    const material = written.get(number) ?? writeMaterial(model, shown, images);
    written.set(number, material);
    return material;
  };
}

function cornersByMaterial(
  { materials, indices }: TriangleMesh,
  { firstTriangle, triangles }: Stretch,
): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (let triangle = firstTriangle; triangle < firstTriangle + triangles; triangle++) {
    const number = materials?.[triangle] ?? 0;
    const corners = groups.get(number) ?? [];
    groups.set(number, corners);
    corners.push(indices[3 * triangle], indices[3 * triangle + 1], indices[3 * triangle + 2]);
  }
  return groups;
}

/** Its vertices keep their order. */
function writePrimitive(
  model: Document,
  { mesh, weights, morphs = [], skeleton }: CharacterWith<"mesh">,
  stretch: Stretch,
  corners: number[],
): Primitive {
  const { firstVertex } = stretch;
  const isWhole = corners.length === 3 * stretch.triangles;
  const vertices = isWhole
    ? countUp(stretch.vertices).map((vertex) => firstVertex + vertex)
    : Uint32Array.from(new Set(corners)).sort();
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
  const isSeeThrough = colors?.some((value, at) => at % 4 === 3 && value < 1);
  const shown = isSeeThrough ? colors : colors?.filter((_, at) => at % 4 !== 3);
  set("COLOR_0", isSeeThrough ? "VEC4" : "VEC3", shown);
  for (const { name, width, values } of stretch.attributes) {
    const rows = vertices.map((vertex) => vertex - firstVertex);
    set(name, VECTOR_TYPES[width - 1], gather(values, rows, width));
  }
  set("JOINTS_0", "VEC4", weights && Uint16Array.from(pick(weights.joints, INFLUENCES)));
  set("WEIGHTS_0", "VEC4", weights && pick(weights.weights, INFLUENCES));
  morphs.forEach((moves, morph) => {
    const target = model.createPrimitiveTarget(skeleton?.morphs[morph].name);
    primitive.addTarget(
      target.setAttribute("POSITION", addAccessor(model, "VEC3", pick(moves, 3))),
    );
  });

  const newIndex = isWhole ? undefined : new Map(Array.from(vertices, (old, at) => [old, at]));
  const indices = Uint32Array.from(corners, (old) => newIndex?.get(old) ?? old - firstVertex);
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
