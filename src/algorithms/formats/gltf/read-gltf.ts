import type { Document, Node, Root } from "@gltf-transform/core";
import type { Problem } from "../../../core/error";
import { checkLimit } from "../../../core/model-limits";
import { triangleCount, vertexCount } from "../../../mesh/triangle-mesh";
import { NO_ROTATION } from "../../../rig/rotation";
import { INFLUENCES } from "../../../rig/skin";
import { createCharacter, createMaterial, type Character } from "../../character";
import { checkCharacter } from "../../check-character";
import { blendVectors, jointMatrices, moveVertices } from "../../deform";
import { joinPieces, type PlacedPiece } from "../../join-pieces";
import { linearPartOf, mirrors, multiplyMatrices, type Matrix } from "../../matrix";
import { instanceMatrices, isSurface } from "./accessors";
import { checkSizes } from "./check-sizes";
import { readClips } from "./read-clips";
import { readMaterial } from "./read-material";
import { readMeshNode } from "./read-node";
import { readPiece, type Piece } from "./read-piece";
import { bindMatrices, readSkeleton, type NodeRig } from "./read-skeleton";

/**
 * A glTF model's default scene as one character. Its primitives become one mesh, in the order of
 * their nodes, and a rigid part is weighted wholly to its own node. A model in which nothing can
 * move gets no skeleton.
 *
 * @param file The name to use in messages.
 */
export function characterFromGltf(
  model: Document,
  file: string,
): { character: Character; warnings: Problem[] } {
  const root = model.getRoot();
  const messages = new Set<string>();
  const warn = (message: string): void => void messages.add(message);
  const nodes: Node[] = [];
  (root.getDefaultScene() ?? root.listScenes().at(0))?.traverse((node) => nodes.push(node));
  for (const node of root.listNodes()) {
    // A matrix that hides its node with a scale of 0 has no rotation to be told.
    if (node.getRotation().some(Number.isNaN)) node.setRotation([...NO_ROTATION]);
  }
  if (root.listScenes().length > 1) warn("Scenes other than the default one are left out.");
  checkSizes(root, nodes, file);
  const pieces = readPieces(nodes, warn);

  const moves = pieces.some(({ table, morphs }) => table !== undefined || morphs.length > 0);
  const isRigged = moves || root.listAnimations().length > 0 || pieces.length === 0;
  const rig = isRigged && nodes.length > 0 ? readSkeleton(root, nodes, pieces, file) : undefined;
  const { materials, numberOf } = listMaterials(pieces, file);
  const rest = rig ? jointMatrices(rig.skeleton) : [];
  const placed = pieces.flatMap((piece) =>
    placePiece(piece, rig, rest).map((each) => ({ ...each, material: numberOf(piece) })),
  );
  const character = createCharacter({
    ...(placed.length > 0 && joinPieces(placed, rig?.skeleton.morphs.length ?? 0)),
    ...(rig && { skeleton: rig.skeleton, clips: readClips(root, rig, warn) }),
    materials,
    nodes: pieces.map(({ node, primitive, mesh }) =>
      readMeshNode(node, primitive, triangleCount(mesh)),
    ),
    copyright: noticeOf(root),
  });
  checkCharacter(character, file);
  return { character, warnings: [...messages].map((message) => ({ file, message })) };
}

function readPieces(nodes: Node[], warn: (text: string) => void): Piece[] {
  return nodes.flatMap((node) => {
    const primitives = node.getMesh()?.listPrimitives() ?? [];
    const surfaces = primitives.filter(isSurface);
    if (surfaces.length < primitives.length) warn("Lines and points are left out.");
    return surfaces.map((primitive) => readPiece(node, primitive, warn));
  });
}

function listMaterials(
  pieces: Piece[],
  file: string,
): Pick<Character, "materials"> & { numberOf: (piece: Piece) => number | undefined } {
  const used = [...new Set(pieces.map(({ primitive }) => primitive.getMaterial()))];
  if (used.every((material) => material === null)) {
    return { materials: [], numberOf: () => undefined };
  }
  checkLimit("materials", used.length, { file });
  const numbers = new Map(used.map((material, index) => [material, index]));
  return {
    materials: used.map((material) => (material ? readMaterial(material) : createMaterial())),
    numberOf: ({ primitive }) => numbers.get(primitive.getMaterial()),
  };
}

/** A piece, or each of its instances, where the skeleton at rest holds it. */
function placePiece(piece: Piece, rig: NodeRig | undefined, rest: Matrix[]): PlacedPiece[] {
  const { node, table } = piece;
  const place = (matrices: Matrix[]): PlacedPiece => {
    const mesh = moveVertices(piece.mesh, matrices, table);
    if (mirrors(matrices[table?.joints[0] ?? 0])) mesh.indices = turnedOver(mesh.indices);
    const linear = matrices.map(linearPartOf);
    const morphs = piece.morphs.map((moves) => blendVectors(moves, linear, table));
    return { mesh, morphs, firstMorph: rig?.firstMorphOf.get(node) ?? 0 };
  };

  const skin = node.getSkin();
  if (rig && skin && table) {
    const jointOf = skin.listJoints().map((each) => rig.jointOf.get(each) ?? 0);
    const joints = table.joints.map((index, at) => (table.weights[at] > 0 ? jointOf[index] : 0));
    return [{ ...place(bindMatrices(skin, rig, rest)), table: { ...table, joints } }];
  }
  const joint = rig?.jointOf.get(node);
  const toModel = joint === undefined ? node.getWorldMatrix() : rest[joint];
  const firstPlaces = (value: number): ((_: number, at: number) => number) => {
    return (_, at) => (at % INFLUENCES === 0 ? value : 0);
  };
  const places = vertexCount(piece.mesh) * INFLUENCES;
  const rigid = joint !== undefined && {
    table: {
      joints: new Uint16Array(places).map(firstPlaces(joint)),
      weights: new Float32Array(places).map(firstPlaces(1)),
    },
  };
  return Array.from(instanceMatrices(node), (instance) => ({
    ...place([multiplyMatrices(toModel, instance)]),
    ...rigid,
  }));
}

/** Each triangle wound the other way. They keep their order. */
function turnedOver(indices: Uint32Array): Uint32Array {
  return indices.map((_, corner) => indices[corner + 2 - 2 * (corner % 3)]);
}

/** Some sites put the author and the licence among the extras, and not in the copyright. */
function noticeOf(root: Root): string | undefined {
  const { copyright, extras } = root.getAsset();
  const { title, author, license } = (extras ?? {}) as Record<string, unknown>;
  const parts = [copyright, ...(author ? [title, author, license] : [])];
  return parts.filter((part) => typeof part === "string" && part !== "").join("; ") || undefined;
}
