/** The tree that the scene file scatters beyond the walls. It is only ever seen from afar. */
import type { Document } from "@gltf-transform/core";
import { Random } from "../../src/core/random";
import { lerp } from "../../src/core/scalar";
import { times } from "../kit/curve";
import { compress, createDocument, createPrimitive } from "../kit/gltf";
import { createMaterial, type Finish } from "../kit/material";
import { edit, merge, type Shape } from "../kit/shape";
import { tube } from "../kit/surfaces";
import { around, type Vec3 } from "../kit/vector";
import { leafMass } from "./plants/foliage";
import { leafAtlas, sprigUv } from "./stuffs/leaves";

const LEAVES: Finish = { name: "Woodland", pattern: leafAtlas(512), roughness: 0.9, cutOut: true };
/** Metres. */
const HEIGHT = 9;
/** Radians between one cloud of leaves and the next, which spreads any number of them evenly. */
const CLOUD_TURN = 2.4;

export async function createWoodland(): Promise<Document> {
  const document = createDocument("Woodland");
  const material = await createMaterial(document, LEAVES, "webp");
  const mesh = document
    .createMesh("Camphor")
    .addPrimitive(createPrimitive(document, tree(), LEAVES, material));
  document.getRoot().listScenes()[0].addChild(document.createNode("Camphor").setMesh(mesh));
  return compress(document);
}

/** Clouds of leaves on a bare trunk. */
function tree(): Shape {
  const random = new Random("camphor");
  const count = 11;
  const clouds = times(count, (index) => {
    const up = index / (count - 1);
    const centre = around(
      index * CLOUD_TURN,
      HEIGHT * 0.27 * (1 - up ** 2),
      HEIGHT * lerp(0.34, 0.86, up),
    );
    const radii: Vec3 = [HEIGHT * 0.17, HEIGHT * 0.12, HEIGHT * 0.17];
    return leafMass(random, { sprig: "laurel", centre, radii, cards: 14, cardSize: HEIGHT * 0.22 });
  });
  const trunk = tube(
    [
      [0, -1, 0],
      [0, HEIGHT * 0.8, 0],
    ],
    (t) => HEIGHT * 0.03 * (1 - t),
    5,
  );
  return merge(
    clouds,
    edit(trunk, () => ({ uv: sprigUv("wood", [0.5, 0.5]) })),
  );
}
