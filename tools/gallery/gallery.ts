/** The stage of scenes/effects.scene.json: a paved terrace with a plain setting for each effect. */
import type { Document } from "@gltf-transform/core";
import { meshopt, weld } from "@gltf-transform/functions";
import { MeshoptEncoder } from "meshoptimizer";
import type { Vec3 } from "../../src/core/geometry";
import { colour } from "../kit/colour";
import { createDocument, createPrimitive } from "../kit/gltf";
import { createMaterial, type Finish } from "../kit/material";
import { merge, paint, place, projectUvs, type Shape } from "../kit/shape";
import { block, faceted, outline } from "../kit/solids";
import { CHARCOAL, LAWN, MASONRY, PALE, PAVING, PLAIN, ROUGH, WET } from "./finishes";
import { cliff, hearth, hills, lantern, mound, stone } from "./settings";

const NOZZLES_X = [5.5, 10, 15, 21.5];

/** Four walls round a rectangle of `width` by `depth` metres. */
function enclosure([x, y, z]: Vec3, [width, height, depth]: Vec3, thickness: number): Shape[] {
  return [-1, 1].flatMap((side) => [
    block([x, y, z + (side * (depth + thickness)) / 2], [width + 2 * thickness, height, thickness]),
    block([x + (side * (width + thickness)) / 2, y, z], [thickness, height, depth]),
  ]);
}

function masonry(): Shape {
  const plinths = [-20, -18.8, -17.6].map((x) => block([x, 0, 0], [0.4, 1, 0.4]));
  const backWalls = [block([-18, 0, -1.2], [7, 2.8, 0.3]), block([-10, 0, -2], [4, 1.2, 0.3])];
  const posts = [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => block([-20 + 1.4 * x, 0, -30 + 1.4 * z], [0.2, 2.5, 0.2])),
  );
  const shelter = [...posts, block([-20, 2.5, -30], [3.6, 0.12, 3.6])];
  const pillars = [0, 1, 2, 3].flatMap((step) =>
    [25.5, 30.5].map((x) => block([x, 0, -24 - 3.5 * step], [0.5, 3, 0.5])),
  );
  const basins = [
    ...enclosure([17.5, 0, 0], [31, 0.35, 7], 0.35),
    ...enclosure([-16, 0, -27], [2.4, 0.25, 2.4], 0.2),
    ...enclosure([4, 0, -10], [96, 0.9, 96], 0.5),
  ];
  const ground = paint(block([4, -0.5, -10], [97, 0.5, 97]), PAVING);
  const built = merge(plinths, backWalls, shelter, pillars, basins);
  return merge(ground, paint(built, PALE));
}

function rocks(): Shape {
  return merge(
    place(hearth(), { at: [-10, 0, 0] }),
    place(cliff(), { at: [29, 0, -1.9] }),
    stone([26.9, 0.15, 0.2], [0.5, 0.35, 0.45]),
    stone([31, 0.15, 0.5], [0.6, 0.4, 0.5]),
    stone([2.6, 0.2, -29], [0.8, 0.6, 0.7]),
    stone([3.7, 0.15, -28.4], [0.4, 0.3, 0.4]),
    stone([-19.6, 0.1, 19], [0.7, 0.45, 0.6]),
  );
}

function vessels(): Shape {
  const bowl = faceted(outline(0.2, 0, 0.14, 0.3, 0.36, 0.55, 0.36, 0.6, 0, 0.56), 10);
  const wax = faceted(outline(0.022, 0, 0.022, 0.15, 0, 0.15), 10);
  const spout = faceted(outline(0.12, 0, 0.1, 0.22, 0.04, 0.24, 0, 0.24), 10);
  const iron = merge(
    place(bowl, { at: [-4, 0, 0] }),
    place(bowl, { size: 0.2, at: [-17.6, 1, 0] }),
    place(bowl, { size: [0.5, 0.12, 0.5], at: [-16, 0, 0] }),
    NOZZLES_X.map((x) => place(spout, { at: [x, 0, 0] })),
  );
  return merge(
    paint(iron, CHARCOAL),
    paint(place(wax, { at: [-18.8, 1, 0] }), colour(0xf0e6cf)),
    place(lantern(), { at: [-20, 1, 0] }),
    paint(mound([4, 0, -29], 9, 0.14), colour(0xf4f7fb)),
  );
}

export async function createGallery(): Promise<Document> {
  const document = createDocument("gallery");
  const add = async (shape: Shape, finish: Finish, extras = {}): Promise<void> => {
    const material = await createMaterial(document, finish, "webp");
    const mapped = finish.pattern ? projectUvs(shape) : shape;
    const mesh = document.createMesh(finish.name);
    mesh.addPrimitive(createPrimitive(document, mapped, finish, material));
    const node = document.createNode(finish.name).setMesh(mesh).setExtras(extras);
    document.getRoot().getDefaultScene()?.addChild(node);
  };
  const lawns = merge(mound([-18, 0, 19], 8, 0.08), mound([28, 0, -31], 11, 0.08));
  await add(masonry(), MASONRY);
  await add(paint(block([-19, 0, -28], [14, 0.02, 14], 0.005), colour(0x504f4e)), WET);
  await add(rocks(), ROUGH);
  await add(vessels(), PLAIN);
  await add(paint(lawns, colour(0x4c6631)), LAWN);
  const country = place(hills(45, 330), { at: [4, 0, -10] });
  await add(country, { ...PLAIN, name: "hills" }, { collide: false, shadow: false });
  await MeshoptEncoder.ready;
  return document.transform(weld(), meshopt({ encoder: MeshoptEncoder, quantizePosition: 16 }));
}
