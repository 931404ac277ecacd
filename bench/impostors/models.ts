import { Document, WebIO } from "@gltf-transform/core";
import type { Rgb } from "../../src/core/color";
import type { Vec3 } from "../../src/core/geometry";
import type { ModelFiles } from "../../src/core/model-files";
import { Random } from "../../src/core/random";
import { add, addScaled, length, scale, unit, UP } from "../../src/core/vector";
import { tree } from "../../src/scene-file/sections/scenery";
import { growTree, type Leaf, type Ring } from "../../src/stage/scenery/trees/grow-tree";

interface Vertex {
  position: Vec3;
  normal: Vec3;
  color: Rgb;
}

/** Four corners, anticlockwise. */
type Quad = Vertex[];

const LEAVES = 400;
const WOOD_SIDES = 5;
/** Thinner twigs, in metres, are left out, as they would be from a game's tree. */
const LEAST_RADIUS = 0.04;
const GRASS: Rgb = [0.1, 0.14, 0.05];

/** A broadleaf tree 8 m tall: opaque, and in one material, which is the best case for instancing. */
export function treeModel(): Promise<ModelFiles> {
  const data = tree.parse({ id: "tree", height: 8, leafSize: 0.42, position: [0, 0, 0] });
  const { rings, leaves } = growTree(data, new Random("tree"), LEAVES);
  const wood = rings.flatMap((ring, index) =>
    ring.isJoined && length(ring.spans[0]) > LEAST_RADIUS ? tube(rings[index - 1], ring) : [],
  );
  return modelOf("tree.glb", [...wood, ...leaves.flatMap(diamond)]);
}

/** A level square, `side` metres across. */
export function groundModel(side: number): Promise<ModelFiles> {
  const corners: Vec3[] = [
    [-1, 0, 1],
    [1, 0, 1],
    [1, 0, -1],
    [-1, 0, -1],
  ];
  const vertexAt = (corner: Vec3): Vertex => ({
    position: scale(corner, side / 2),
    normal: [...UP],
    color: GRASS,
  });
  return modelOf("ground.glb", [corners.map(vertexAt)]);
}

function tube(from: Ring, to: Ring): Quad[] {
  const vertexOf = ({ position, spans, color }: Ring, side: number): Vertex => {
    const angle = (2 * Math.PI * side) / WOOD_SIDES;
    const outwards = addScaled(scale(spans[0], Math.cos(angle)), spans[1], Math.sin(angle));
    return { position: add(position, outwards), normal: unit(outwards), color };
  };
  return Array.from({ length: WOOD_SIDES }, (_, side) => [
    vertexOf(from, side),
    vertexOf(from, side + 1),
    vertexOf(to, side + 1),
    vertexOf(to, side),
  ]);
}

/** Both faces, each with the normal that makes the crown look round. */
function diamond({ position, spans, normal, color }: Leaf): Quad[] {
  const corners = [1, -1].flatMap((sign) => spans.map((span) => addScaled(position, span, sign)));
  const front = corners.map((corner) => ({ position: corner, normal, color }));
  return [front, front.toReversed()];
}

async function modelOf(name: string, quads: Quad[]): Promise<ModelFiles> {
  const document = new Document();
  const buffer = document.createBuffer();
  const primitive = document.createPrimitive();
  const names = { POSITION: "position", NORMAL: "normal", COLOR_0: "color" } as const;
  for (const [semantic, field] of Object.entries(names)) {
    const values = new Float32Array(quads.flat().flatMap((vertex) => vertex[field]));
    const accessor = document.createAccessor("", buffer).setType("VEC3").setArray(values);
    primitive.setAttribute(semantic, accessor);
  }
  const corners = quads.flatMap((_, quad) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner));
  primitive.setIndices(document.createAccessor("", buffer).setArray(new Uint16Array(corners)));
  primitive.setMaterial(document.createMaterial().setMetallicFactor(0));
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  document.createScene().addChild(node);
  const bytes = await new WebIO().writeBinary(document);
  return { name, format: "glb", bytes, resources: new Map() };
}
