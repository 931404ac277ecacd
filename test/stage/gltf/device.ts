// What a model asks for is brought within what the least device has.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { readFigureModel } from "../../../src/cast/model/figure-model";
import { palettesOf } from "../../../src/cast/model/palettes";
import { restingVertices } from "../../../src/cast/model/read-parts";
import { startGraphics } from "../../../src/stage/engine";
import { checkBufferSizes, fitMorphs } from "../../../src/stage/models/fit-device";
import { transcodeKtx2 } from "../../../src/stage/models/ktx2-transcode";
import { readPropModel } from "../../../src/stage/scenery/props/prop-model";
import { ModelMaker } from "../../support/model-maker";
import { samplePng } from "../../support/sample-files";
import { environmentOf, loadContainer, nullScene } from "./load";
import { fill, fullestMaterial, skin, wideKtx2 } from "./makers";

const image = { type: "image/png", bytes: samplePng() };

test.each([
  [10, {}, false],
  [8, { transformed: true }, false],
  [5, { transformed: true }, true],
])(
  "the fullest material keeps %d textures (%j, tangents: %j), the plain five among them",
  async (count, options, hasTangents) => {
    const maker = new ModelMaker();
    const box = maker.box([0, 0, 0], [1, 1, 1], fullestMaterial(maker, image, options));
    if (hasTangents) fill(maker, box, "TANGENT", [1, 0, 0, 1]);
    const [{ material }] = (await environmentOf(maker.glb())).meshes;
    expect(material.getActiveTextures()).toHaveLength(count);
    for (const slot of ["albedo", "metallic", "bump", "ambient", "emissive"]) {
      expect(material[`${slot}Texture`]).toBeTruthy();
    }
    expect(material.clearCoat).toMatchObject({ isEnabled: true, intensity: 0.2 });
  },
);

test("texture sets that are used reach a prop and a figure, and many attributes share a buffer", async () => {
  const maker = new ModelMaker();
  const material = maker.material({ image });
  material.getBaseColorTextureInfo().setTexCoord(2);
  const box = skin(
    maker,
    maker.box([0, 0, 0], [1, 1, 1], material),
    Array.from({ length: 5 }, () => maker.node()),
  );
  for (const set of [1, 2, 3]) fill(maker, box, `TEXCOORD_${set}`, [set, set]);
  const model = await loadContainer(nullScene(), await maker.glb());
  const buffers = Object.values(model.meshes[1].geometry.getVertexBuffers());
  expect(buffers).toHaveLength(8);
  expect(new Set(buffers.map((buffer) => buffer.getWrapperBuffer())).size).toBe(1);
  const readers = [
    readPropModel(model, { scale: 1, up: "y" }),
    readFigureModel("", model, {}, () => {}),
  ];
  for (const { columns } of readers.map(({ parts }) => parts[0])) {
    expect(Object.keys(columns).filter((kind) => kind.startsWith("uv"))).toEqual(["uv", "uv3"]);
    expect(columns.uv3[0]).toBe(2);
  }
});

test("a figure with more joints than a texture's row holds is drawn whole, from several", async () => {
  const maker = new ModelMaker();
  const mesh = maker.shape({ positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] }).getMesh();
  for (let x = 1; x < 600; x++) maker.node().setMesh(mesh).setTranslation([x, 0, 0]);
  const model = readFigureModel(
    "",
    await loadContainer(nullScene(), await maker.glb()),
    {},
    () => {},
  );
  const cornersOf = ({ skin: bound, parts }) =>
    parts.flatMap((part) => {
      const positions = bound.deform(restingVertices(part), model.skeleton.rest);
      return [...part.indices].map((vertex) => positions[3 * vertex]);
    });
  const palettes = palettesOf(model, 512);
  expect(palettes.map((palette) => palette.skin.bindings.length)).toEqual([512, 88]);
  expect(palettes.flatMap(cornersOf)).toEqual(cornersOf(model));
  expect(palettesOf(model, 1024)).toEqual([model]);
});

test.each([
  [96, { numMaxInfluencers: 96, optimizeInfluencers: false }],
  [97, { numMaxInfluencers: 0, optimizeInfluencers: true }],
])("a shader holds all of %d morph targets only if the device has room", (numTargets, wanted) => {
  const manager = { numTargets, isUsingTextureForTargets: true, optimizeInfluencers: false };
  fitMorphs(manager, nullScene().getEngine());
  expect(manager).toMatchObject(wanted);
});

test("vertices that WebGPU cannot hold are refused, with the way out", () => {
  const gltf = {
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0 }],
    bufferViews: [{ byteLength: 2 ** 28 + 4 }],
  };
  expect(() => checkBufferSizes(gltf, { isWebGPU: true }, "scan.glb")).toThrow(
    /scan.glb.*257 MB.*webgl2/,
  );
  expect(() => checkBufferSizes(gltf, { isWebGPU: false }, "scan.glb")).not.toThrow();
});

test("WebGL2 that cannot draw to half floats is refused, with the cause", async () => {
  const canvas = { getContext: () => ({ getExtension: () => null }) };
  globalThis.document = { createElement: () => canvas };
  const starting = startGraphics("webgl2").finally(() => delete globalThis.document);
  await expect(starting).rejects.toThrow(/cannot draw to half floats.*Update/);
});

describe("a KTX2 texture", () => {
  let basis;
  beforeAll(async () => {
    const require = createRequire(import.meta.url);
    const [script, wasmBinary] = ["js", "wasm"].map((extension) =>
      readFileSync(require.resolve(`@babylonjs/core/assets/Basis/basis_transcoder.${extension}`)),
    );
    const start = new Function("require", "__dirname", `${script}; return BASIS;`)(require, "");
    basis = await start({ wasmBinary });
    basis.initializeBasis();
  });
  const shades = (count) => Array.from({ length: count }, (_, level) => [10 * level + 10, 0, 0]);

  test.each([
    ["that fits keeps its levels", 64, 7, [64, 32, 16, 8, 4, 2, 1], 10],
    ["that is too large loses its first levels", 16, 7, [16, 8, 4, 2, 1], 30],
    ["that is too large and has no levels is shrunk", 16, 1, [16], 10],
    ["whose levels stop short keeps one", 32, 3, [32], 20],
  ])("%s", (_, largest, levels, widths, red) => {
    const { mipmaps, width } = transcodeKtx2(
      basis,
      wideKtx2(64, shades(levels)).bytes,
      {},
      largest,
    );
    expect(mipmaps.map((mipmap) => mipmap.width)).toEqual(widths);
    expect(mipmaps[0].data).toHaveLength(4 * width * mipmaps[0].height);
    expect([...mipmaps[0].data.subarray(-4)]).toEqual([red, 0, 0, 255]);
  });
});
