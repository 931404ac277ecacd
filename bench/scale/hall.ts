import { Document, WebIO, type Material, type Node } from "@gltf-transform/core";
import type { Vec3 } from "../../src/core/geometry";
import { Random } from "../../src/core/random";
import type { SceneInput } from "../../src/scene-file/schema";

/** Metres. */
const HALF_WIDTH = 30;
const STONES_ACROSS = 10;
const MATERIALS = 10;
const EFFECTS = ["light", "fire", "smoke", "fountain", "fireflies"];

/** A floor with a hundred rough stones, each a mesh of its own, as scans of sculpture are. */
export async function hallModel(triangles: number): Promise<Uint8Array> {
  const document = new Document();
  document.createBuffer();
  const scene = document.createScene();
  const materials = Array.from({ length: MATERIALS }, (_, index) =>
    document
      .createMaterial()
      .setMetallicFactor(0)
      .setRoughnessFactor(1 - index / 20),
  );
  const floor = gridNode(document, 1, materials[0], (u, v) => ({
    position: [(2 * v - 1) * HALF_WIDTH, 0, (2 * u - 1) * HALF_WIDTH],
    normal: [0, 1, 0],
  }));
  scene.addChild(floor);
  const stones = STONES_ACROSS ** 2;
  const cells = Math.round(Math.sqrt(triangles / stones / 2));
  const pitch = (2 * HALF_WIDTH) / STONES_ACROSS;
  for (let index = 0; index < stones; index++) {
    const [x, z] = [index % STONES_ACROSS, Math.floor(index / STONES_ACROSS)].map(
      (place) => (place + 0.5) * pitch - HALF_WIDTH,
    );
    const stone = gridNode(document, cells, materials[index % MATERIALS], stoneOf(index));
    scene.addChild(stone.setTranslation([x, 0.8, z]));
  }
  return new WebIO().writeBinary(document);
}

/** The hall with small effects strewn over its floor. The spawn is left to be found. */
export function hallScene(model: string, effects: number): SceneInput {
  const random = new Random("effects");
  const across = (): number => random.between(-HALF_WIDTH, HALF_WIDTH);
  return {
    emberwalk: 1,
    environment: { model },
    effects: Array.from({ length: effects }, (_, index) => ({
      id: `effect ${index}`,
      effect: EFFECTS[index % EFFECTS.length],
      position: [across(), 0, across()],
      size: 0.5,
    })),
  };
}

type Surface = (u: number, v: number) => { position: Vec3; normal: Vec3 };

function stoneOf(seed: number): Surface {
  return (u, v) => {
    const [round, down] = [2 * Math.PI * u, Math.PI * v];
    const [x, y, z] = [
      Math.sin(down) * Math.cos(round),
      Math.cos(down),
      Math.sin(down) * Math.sin(round),
    ];
    const lumps = 0.1 * Math.sin(5 * x + seed) * Math.sin(4 * y + 3 * z);
    const radius = 1 + lumps + 0.015 * Math.sin(31 * x + 17 * y) * Math.sin(29 * z + seed);
    return { position: [radius * x, radius * y, radius * z], normal: [x, y, z] };
  };
}

/** A surface in `cells` by `cells` squares. */
function gridNode(document: Document, cells: number, material: Material, surface: Surface): Node {
  const side = cells + 1;
  const [positions, normals] = [0, 1].map(() => new Float32Array(3 * side * side));
  const indices: number[] = [];
  for (let vertex = 0; vertex < side * side; vertex++) {
    const [column, row] = [vertex % side, Math.floor(vertex / side)];
    const { position, normal } = surface(column / cells, row / cells);
    positions.set(position, 3 * vertex);
    normals.set(normal, 3 * vertex);
    if (column === cells || row === cells) continue;
    indices.push(...[0, 1, side, 1, side + 1, side].map((offset) => vertex + offset));
  }
  const primitive = document
    .createPrimitive()
    .setMaterial(material)
    .setAttribute("POSITION", document.createAccessor().setType("VEC3").setArray(positions))
    .setAttribute("NORMAL", document.createAccessor().setType("VEC3").setArray(normals))
    .setIndices(document.createAccessor().setArray(Uint32Array.from(indices)));
  return document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
}
