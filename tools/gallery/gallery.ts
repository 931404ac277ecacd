/** The stage of scenes/effects.scene.json: a paved terrace with a plain setting for each effect. */
import type { Document } from "@gltf-transform/core";
import type { Vec3 } from "../../src/core/geometry";
import { Random } from "../../src/core/random";
import { smoothstep } from "../../src/core/scalar";
import { colour, type Colour } from "../kit/colour";
import { createDocument, createPrimitive } from "../kit/gltf";
import { createMaterial, type Finish } from "../kit/material";
import { latticeValue, noise, tilingNoise, wrap } from "../kit/noise";
import { deform, merge, paint, place, projectUvs, type Shape } from "../kit/shape";
import { bar, block, faceted, outline } from "../kit/solids";
import { ellipsoid } from "../kit/surfaces";
import type { Texel } from "../kit/texture";

const SLABS_ACROSS = 4;
const PALE = colour(0xb9b2a4);
const PAVING = colour(0x85837e);
const ROCK = colour(0x6f6d68);
const CHARCOAL = colour(0x241c18);

function slabs(u: number, v: number): Texel {
  const row = Math.floor(v * SLABS_ACROSS);
  const along = u * SLABS_ACROSS + row / 2;
  const toJoint = Math.min(
    ...[along, v * SLABS_ACROSS].map((at) => 0.5 - Math.abs(wrap(at, 1) - 0.5)),
  );
  const face = smoothstep(0.004, 0.016, toJoint);
  const grain = tilingNoise(u, v, [12, 12], 4);
  const own = latticeValue(Math.floor(along) % SLABS_ACROSS, row, 0);
  const shade = (0.7 + 0.2 * own + 0.1 * grain) * (0.45 + 0.55 * face);
  return { colour: [shade, shade, shade], height: 0.006 * face + 0.002 * grain };
}

const MASONRY: Finish = {
  name: "masonry",
  roughness: 0.85,
  pattern: { pixels: 512, metres: 3.2, texel: slabs },
};
const ROUGH: Finish = { name: "rough", roughness: 0.95 };

/** Four walls round a rectangle of `width` by `depth` metres. */
function enclosure([x, y, z]: Vec3, [width, height, depth]: Vec3, thickness: number): Shape[] {
  return [-1, 1].flatMap((side) => [
    block([x, y, z + (side * (depth + thickness)) / 2], [width + 2 * thickness, height, thickness]),
    block([x + (side * (width + thickness)) / 2, y, z], [thickness, height, depth]),
  ]);
}

function stone(at: Vec3, radii: Vec3, tint: Colour): Shape {
  const coarseness = 1.2 / radii[0];
  const lumpy = deform(ellipsoid(at, radii, 12), ({ position }) => {
    const swell = 1 + 0.28 * noise(position.map((value) => value * coarseness) as Vec3);
    return position.map((value, axis) => at[axis] + (value - at[axis]) * swell) as Vec3;
  });
  return paint(lumpy, tint);
}

function hearth(at: Vec3, random: Random): Shape {
  const round = (count: number, make: (index: number) => Shape): Shape[] =>
    Array.from({ length: count }, (_, index) =>
      place(make(index), { angles: [0, (360 * index) / count + random.between(-6, 6), 0] }),
    );
  const kerb = round(13, (index) => stone([0.58 + index / 500, 0.04, 0], [0.11, 0.1, 0.14], ROCK));
  const logs = round(5, () => paint(bar([0.38, 0.03, 0], [0.04, 0.24, 0.03], 0.06), CHARCOAL));
  const ash = paint(faceted(outline(0.55, 0, 0.5, 0.01, 0, 0.01), 12), CHARCOAL);
  return place(merge(kerb, logs, ash), { at });
}

function masonry(): Shape {
  const plinths = [-20, -18].map((x) => block([x, 0, 0], [0.4, 1, 0.4]));
  const backWalls = [block([-18, 0, -1.2], [7, 2.8, 0.3]), block([-10, 0, -2], [4, 1.2, 0.3])];
  const posts = [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => block([-20 + 1.4 * x, 0, -30 + 1.4 * z], [0.2, 2.5, 0.2])),
  );
  const shelter = [...posts, block([-20, 2.5, -30], [3.6, 0.12, 3.6])];
  const pillars = [0, 1, 2, 3].flatMap((step) =>
    [25.5, 30.5].map((x) => block([x, 0, -24 - 3.5 * step], [0.5, 3, 0.5])),
  );
  const cliff = [block([29, 0, -2.7], [4.6, 2.95, 1.6]), block([4, 0, -30], [2.4, 0.5, 0.8])];
  const basins = [
    ...enclosure([17.5, 0, 0], [31, 0.35, 7], 0.35),
    ...enclosure([-16, 0, -27], [2.4, 0.25, 2.4], 0.2),
    ...enclosure([4, 0, -10], [96, 0.9, 96], 0.5),
  ];
  const ground = paint(block([4, -0.5, -10], [97, 0.5, 97]), PAVING);
  const built = merge(plinths, backWalls, shelter, pillars, cliff, basins);
  return projectUvs(merge(ground, paint(built, PALE)));
}

function props(): Shape {
  const random = new Random("gallery");
  const bowl = faceted(outline(0.2, 0, 0.14, 0.3, 0.36, 0.55, 0.36, 0.6, 0, 0.56), 10);
  const wax = faceted(outline(0.022, 0, 0.022, 0.15, 0, 0.15), 10);
  const lamp = faceted(outline(0.09, 0, 0.03, 0.04, 0.03, 0.07, 0, 0.07), 10);
  const crags = [-1, 1].flatMap((side) =>
    [0.4, 1.5, 2.6].map((y) =>
      stone([29 + side * 1.65, y, -1.9 - 0.1 * y], [0.75, 0.85, 0.7], ROCK),
    ),
  );
  return merge(
    hearth([-10, 0, 0], random),
    paint(place(bowl, { at: [-4, 0, 0] }), CHARCOAL),
    paint(place(wax, { at: [-18, 1, 0] }), colour(0xf0e6cf)),
    paint(place(lamp, { at: [-20, 1, 0] }), CHARCOAL),
    crags,
  );
}

export async function createGallery(): Promise<Document> {
  const document = createDocument("gallery");
  const mesh = document.createMesh("terrace");
  const add = async (shape: Shape, finish: Finish): Promise<void> => {
    const material = await createMaterial(document, finish, "webp");
    mesh.addPrimitive(createPrimitive(document, shape, finish, material));
  };
  await add(masonry(), MASONRY);
  await add(props(), ROUGH);
  document.getRoot().getDefaultScene()?.addChild(document.createNode("terrace").setMesh(mesh));
  return document;
}
