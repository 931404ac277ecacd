import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { SceneDocument } from "../../../src/editor/document/scene-document";
import { editableCopy } from "../../../src/editor/effects/effect-edits";
import { adoptEffect, bundleEffect } from "../../../src/editor/effects/effect-exchange";
import { BUILT_IN_EFFECTS } from "../../../src/particles/effects";
import { readEffectFile, writeEffectFile } from "../../../src/project/effect-file";
import { memorySource } from "../../../src/project/memory-source";
import { bytesOf, mutationsOf, samplePng, SAVED_FORMS, seeded } from "../../support/sample-files";

const FIXTURE = readFileSync("test/fixtures/comet-v1.effect.json", "utf8");
const read = (content) =>
  readEffectFile({ source: memorySource(new Map([["a.json", bytesOf(content)]])), path: "a.json" });

test("a version 1 effect opens, with its picture and the effect that it plays", async () => {
  const { effect, errors, warnings } = await read(FIXTURE);
  expect([errors, warnings, effect.name]).toEqual([[], [], "comet"]);
  expect(effect.understood.comet.layers[0].events[0].effect).toBe("puff");
  expect([...effect.images.keys()]).toEqual(["maps/star.png"]);
});

test("it reads the same however it was saved or typed", async () => {
  const typed = `// Mine\n${FIXTURE}`
    .replace('"emberwalkEffect": 1', '"EmberwalkEffect": "1"')
    .replace('"on": "death"', '"On": "Death"')
    .replace('"effect": "puff"', '"effect": "Puff",');
  const { understood } = (await read(FIXTURE)).effect;
  for (const save of Object.values(SAVED_FORMS)) {
    expect((await read(save(typed))).effect.understood).toEqual(understood);
  }
});

test.each([
  ['"effect": "puff"', '"effect": "puf"', /Did you mean "puff"/],
  ['"rate": 20', '"rate": 20,5', /comma/],
  ['"emberwalkEffect": 1', '"emberwalkEffect": 2', /version 2, newer/],
  ['"emberwalkEffect": 1', '"emberwalk": 1', /not an effect file/],
  ['"image": "maps/star.png"', '"image": "moon.png"', /"moon.png" was not found/],
])("%s as %s is refused with its line and cause", async (right, wrong, cause) => {
  const { effect, errors } = await read(FIXTURE.replace(right, wrong));
  expect([effect, errors[0].line]).toEqual([undefined, expect.any(Number)]);
  expect(`${errors[0].message} ${errors[0].hint}`).toMatch(cause);
});

test("any damage gives an effect or errors, never a fault", async () => {
  const property = fc.asyncProperty(mutationsOf(bytesOf(FIXTURE)), async (bytes) => {
    const { effect, errors } = await read(bytes);
    expect(effect === undefined).toBe(errors.length > 0);
  });
  await fc.assert(property, seeded(40));
});

test("every built-in effect survives being written and read", async () => {
  const definitions = JSON.parse(JSON.stringify(BUILT_IN_EFFECTS));
  const { effect } = await read(writeEffectFile({ name: "fire", definitions, images: new Map() }));
  expect(effect.definitions).toEqual(definitions);
});

test("importing twice replaces nothing, and exporting gives all that the effect needs", async () => {
  const data = { emberwalk: 1, environment: { model: "a.glb" } };
  const document = new SceneDocument({ path: "a.scene.json", document: data, files: new Map() });
  const { effect } = await read(FIXTURE);
  expect([adoptEffect(document, effect), adoptEffect(document, effect)]).toEqual([
    "comet",
    "comet-2",
  ]);
  expect(document.errors).toEqual([]);

  const exported = await read(writeEffectFile(await bundleEffect(document.draft, "comet-2")));
  expect(Object.keys(exported.effect.definitions)).toEqual(["comet-2", "puff-2"]);
  expect([...exported.effect.images]).toEqual([["star-2.png", effect.images.get("maps/star.png")]]);
  document.undo();
  expect(Object.keys(document.data.effectDefinitions)).toEqual(["comet", "puff"]);
});

test("any design comes out of one scene and into another as it was", async () => {
  const sceneWith = (more) =>
    new SceneDocument({
      path: "a.scene.json",
      document: { emberwalk: 1, environment: { model: "a.glb" }, ...more },
      files: new Map(),
    });
  const design = fc.record({
    name: fc.constantFrom("my sparks", "火花 #2", "constructor", 'a\\b "c"', "7"),
    from: fc.constantFrom(...Object.keys(BUILT_IN_EFFECTS)),
    life: fc.double({ min: 0.1, max: 10, noNaN: true }),
    picture: fc.constantFrom("star.png", "星 50%.PNG"),
  });
  const holds = fc.asyncProperty(design, async ({ name, from, life, picture }) => {
    const definition = editableCopy(BUILT_IN_EFFECTS[from]);
    definition.layers.push({ name: "mine", life, look: { sprite: { image: picture } } });
    const [source, target] = [
      sceneWith({ effectDefinitions: { [name]: definition } }),
      sceneWith(),
    ];
    source.addFiles(new Map([[picture, samplePng()]]));
    const text = writeEffectFile(await bundleEffect(source.draft, name));
    expect(adoptEffect(target, (await read(text)).effect)).toBe(name);
    expect([target.data, target.errors]).toEqual([source.data, []]);
    expect(writeEffectFile(await bundleEffect(target.draft, name))).toBe(text);
  });
  await fc.assert(holds, seeded(8));
});
