import type { Document, GLTF, Material, Node, Primitive, Texture } from "@gltf-transform/core";
import { KHRNodeVisibility } from "@gltf-transform/extensions";
import { isSameData } from "../../../core/same-data";
import { clamp } from "../../../core/scalar";
import { countUp, gather } from "../../../mesh/packed";
import { triangleCount, vertexCount, type TriangleMesh } from "../../../mesh/triangle-mesh";
import { INFLUENCES } from "../../../rig/skin";
import { createMaterial, type CharacterWith, type WeightTable } from "../../character";
import { unitVectors } from "../../deform";
import { placeNodes, type PlacedNode } from "../../mesh-nodes";
import { buildWeightTable, influencesOf, vertexCountOf } from "../../weight-table";
import { addAccessor, type Stored } from "./write-accessor";
import { writeMaterial } from "./write-material";

/** The largest 16-bit index restarts a strip, so it cannot name a vertex. */
const MOST_SHORT_INDICES = 0xffff;

/** A node with a mesh, and which of the character's morph targets that mesh has. */
export interface Holder {
  node: Node;
  morphs: number[];
}

const VECTOR_TYPES = ["SCALAR", "VEC2", "VEC3", "VEC4"] as const;

/** The nodes that hold a character's mesh: those that it was read with, or else one. */
export function writeMesh(model: Document, character: CharacterWith<"mesh">): Holder[] {
  const { mesh, skeleton } = character;
  const tidied = { ...character, weights: character.weights && tidyTable(character.weights) };
  const materialOf = materialWriter(model, character);
  return mergeStretches(character).map(({ stretches, morphs }) => {
    const written = model.createMesh(stretches[0].name);
    written.setWeights(morphs.map((morph) => skeleton?.morphs[morph].weight ?? 0));
    for (const stretch of stretches) {
      for (const [number, corners] of cornersByMaterial(mesh, stretch)) {
        const primitive = writePrimitive(model, tidied, { stretch, corners, morphs });
        written.addPrimitive(primitive.setMaterial(materialOf(number)));
      }
    }
    return { node: createNode(model, stretches[0]).setMesh(written), morphs };
  });
}

/** Neighbouring stretches that came from one node, with the morph targets that move them. */
function mergeStretches(
  character: CharacterWith<"mesh">,
): { stretches: PlacedNode[]; morphs: number[] }[] {
  const { mesh, morphs: moves = [] } = character;
  const whole: PlacedNode = {
    ...{ name: "Mesh", hidden: false, attributes: [], firstVertex: 0, firstTriangle: 0 },
    ...{ vertices: vertexCount(mesh), triangles: triangleCount(mesh) },
  };
  const ownData = ({ name, hidden, extras }: PlacedNode): unknown => [name, hidden, extras];
  const groups: { stretches: PlacedNode[]; morphs: number[] }[] = [];
  for (const stretch of (placeNodes(character) ?? [whole]).filter((each) => each.triangles > 0)) {
    const last = groups.at(-1)?.stretches;
    if (last && isSameData(ownData(last[0]), ownData(stretch))) last.push(stretch);
    else groups.push({ stretches: [stretch], morphs: [] });
  }

  // A target that moves nothing stays beside the one before it.
  let owners = groups.slice(0, 1);
  moves.forEach((each, morph) => {
    const isMoved = ({ firstVertex, vertices }: PlacedNode): boolean =>
      each.subarray(3 * firstVertex, 3 * (firstVertex + vertices)).some(Boolean);
    const moved = groups.filter(({ stretches }) => stretches.some(isMoved));
    if (moved.length > 0) owners = moved;
    for (const owner of owners) owner.morphs.push(morph);
  });
  return groups;
}

function createNode(model: Document, { name, hidden, extras = {} }: PlacedNode): Node {
  const node = model.createNode(name).setExtras(extras);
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
  { firstTriangle, triangles }: PlacedNode,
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
  { mesh, weights, morphs: moves = [], skeleton }: CharacterWith<"mesh">,
  { stretch, corners, morphs }: { stretch: PlacedNode; corners: number[]; morphs: number[] },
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
  for (const morph of morphs) {
    const target = model.createPrimitiveTarget(skeleton?.morphs[morph].name);
    const shifts = addAccessor(model, "VEC3", pick(moves[morph], 3));
    primitive.addTarget(target.setAttribute("POSITION", shifts));
  }

  const newIndex = isWhole ? undefined : new Map(Array.from(vertices, (old, at) => [old, at]));
  const indices = Uint32Array.from(corners, (old) => newIndex?.get(old) ?? old - firstVertex);
  const stored = vertices.length < MOST_SHORT_INDICES ? Uint16Array.from(indices) : indices;
  return primitive.setIndices(addAccessor(model, "SCALAR", stored));
}

/** As glTF demands: no joint twice, none named with weight 0, and a sum of 1. */
function tidyTable(table: WeightTable): WeightTable {
  return buildWeightTable(vertexCountOf(table), (vertex) => {
    const influences = influencesOf(table, vertex);
    return influences.length > 0 ? influences : [[0, 1]];
  });
}
