import { expect, test } from "@jest/globals";
import { sceneSchema } from "../../../src/scene-file/schema";
import { QUALITIES } from "../../../src/stage/quality";
import { gatherScenery } from "../../../src/stage/scenery/gather";
import { pieceKey, Scenery } from "../../../src/stage/scenery/scenery";
import { ModelMaker } from "../../support/model-maker";
import { samplePng } from "../../support/sample-files";
import { loadContainer, nullScene } from "../gltf/load";

test("a prop that is removed frees all that it made, and its model once no other shows that", async () => {
  const props = ["one", "other"].map((id) => ({ id, model: "crate.glb", position: [0, 0, 0] }));
  const data = sceneSchema.parse({ emberwalk: 1, environment: { model: "court.glb" }, props });
  const scene = nullScene();
  const pass = { setMaterialForRendering() {} };
  const stage = {
    scene,
    quality: QUALITIES.low,
    viewDepth: pass,
    shadowMap: pass,
    onDraw: { add() {} },
    addMesh() {},
    async whenDrawable() {},
  };
  const scenery = new Scenery(stage, data, []);
  // The first material of a scene makes a texture that all share.
  await loadContainer(scene, await new ModelMaker().court().glb());
  const counts = () => [scene.meshes, scene.materials, scene.textures].map(({ length }) => length);
  const before = counts();

  const maker = new ModelMaker();
  maker.box(
    [0, 0, 0],
    [1, 1, 1],
    maker.material({ image: { type: "image/png", bytes: samplePng() } }),
  );
  const crate = {
    name: "crate.glb",
    format: "glb",
    bytes: await maker.glb(),
    resources: new Map(),
  };
  const files = { models: new Map([["crate.glb", crate]]), assets: new Map() };
  await scenery.add(await gatherScenery(scene, data, files, () => []));
  const { material } = scene.getMeshByName("prop other");
  const image = material.albedoTexture;

  scenery.remove(pieceKey("props", "one"));
  expect(scene.materials).toContain(material);
  expect(image.getInternalTexture()).not.toBeNull();
  scenery.remove(pieceKey("props", "other"));
  expect(counts()).toEqual(before);
  expect(image.getInternalTexture()).toBeNull();
});
