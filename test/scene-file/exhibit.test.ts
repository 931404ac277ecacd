import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { describeProblem } from "../../src/core/error";
import { memorySource } from "../../src/project/memory-source";
import { inspectProject } from "../../src/project/open-project";
import { action } from "../../src/scene-file/blocks/actions";
import { condition } from "../../src/scene-file/blocks/conditions";
import { trigger } from "../../src/scene-file/blocks/triggers";
import { readSceneFile } from "../../src/scene-file/read-scene";
import { wav } from "../exhibit/wav";
import { mutationsOf, seeded } from "../support/sample-files";

const encode = (text) => new TextEncoder().encode(text);
/** A scene file with each of these fields on a line of its own, from line 2. */
const sceneText = (...lines) =>
  encode(`{ "emberwalk": 1, "environment": { "model": "a.obj" },\n${lines.join(",\n")}\n}`);
const read = (...lines) => readSceneFile(sceneText(...lines), "a.scene.json");
const NAMED = `"zones": [{ "id": "door", "position": [0, 0, 0] }], "variables": [{ "id": "n" }]`;
const doing = (action) =>
  `"rules": [{ "id": "r", "when": { "type": "start" }, "do": [\n${action}] }]`;

test.each([
  [`{ "type": "wiat" }`, /line 4, rules\[0\].do\[0\].type: .*Did you mean "wait"/],
  [`{ "type": "wait", "seconds": -1 }`, /line 4, .*seconds: It must be at least 0/],
  [`{ "type": "play-sound" }`, /line 4, .*"sound" is missing/],
  [`{ "type": "play-sound", "sound": "chim" }`, /line 4, .*no sound "chim". Did you mean "chime"/],
  [
    `{ "type": "branch", "else": [{ "type": "branch",\n"if": [{ "type": "in-zone", "zone": "dor" }] }] }`,
    /line 5, rules\[0\].do\[0\].else\[0\].if\[0\].zone: There is no zone "dor". Did you mean "door"/,
  ],
  [`{ "type": "set-variable", "variable": "n", "value": "on" }`, /line 4, .*holds a number, but/],
  [
    `{ "type": "launch-effect", "effect": "Fireworks", "style": "wilow", "position": [0, 0, 0] }`,
    /line 4, .*Did you mean "willow"/,
  ],
])("the mistake in %s is named by its line", (action, message) => {
  expect(read(NAMED, doing(action)).errors.map(describeProblem)).toEqual([
    expect.stringMatching(message),
  ]);
});

test("blocks are read as leniently as the rest, however deep they lie", () => {
  const inner = `{ "Type": "Add-To-Variable", "variable": "N", "amount": "2" }`;
  const { scene, warnings } = read(NAMED, doing(`{ "type": "repeat", "do": [${inner}] }`));
  expect(warnings).toEqual([]);
  expect(scene.rules[0].do[0].do).toEqual([{ type: "add-to-variable", variable: "n", amount: 2 }]);
});

test("saved blocks that run each other are refused", () => {
  const calling = (id, other) => JSON.stringify({ id, do: [{ type: "run-block", block: other }] });
  const { errors } = read(`"blocks": [${calling("a", "b")}`, `${calling("b", "a")}]`);
  expect(errors).toMatchObject([{ line: 3, message: expect.stringContaining("a → b → a") }]);
});

test("a stop is looked for in its own tour, and an odd link or a placeless stop is a warning", () => {
  const tours = `"tours": [{ "id": "t", "stops": [{ "id": "first" }] }]`;
  const rule = `"rules": [{ "id": "r", "when": { "type": "tour-stop", "tour": "t", "stop": "frist" } }]`;
  expect(read(tours, rule).errors).toMatchObject([{ line: 3, hint: 'Did you mean "first"?' }]);
  const hotspots = `"hotspots": [{ "id": "h", "position": [0, 0, 0], "link": "javascript:go()" }]`;
  expect(read(tours, hotspots)).toMatchObject({ errors: [], warnings: [{ line: 2 }, { line: 3 }] });
});

describe("media and other scenes", () => {
  const goTo = (scene) => doing(`{ "type": "go-to-scene", "scene": "${scene}" }`);
  const files = new Map([
    ["a.obj", encode("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3")],
    ["talk.wav", wav(0.1)],
    ["notes.mp4", encode("Not a film")],
    [
      "a.scene.json",
      sceneText(
        `"sounds": [{ "id": "s", "file": { "en": "talk.wav", "zh": "lost.mp3" } }]`,
        `"hotspots": [{ "id": "h", "position": [0, 0, 0], "video": "notes.mp4" }]`,
        goTo("b.scene.json"),
      ),
    ],
    [
      "b.scene.json",
      sceneText(`"sounds": [{ "id": "s", "file": "gone.ogg" }]`, goTo("a.scene.json")),
    ],
  ]);

  test("are all checked, through every scene that can be reached", async () => {
    const { errors } = await inspectProject(memorySource(files), "a.scene.json");
    expect(errors.map(describeProblem)).toEqual([
      expect.stringMatching(
        /^a.scene.json, line 2, sounds\[0\].file.zh: .*"lost.mp3" was not found/,
      ),
      expect.stringMatching(/^notes.mp4: This is plain text, not a film/),
      expect.stringMatching(/^b.scene.json, line 2, .*"gone.ogg" was not found/),
    ]);
  });

  test("are not read before a visitor can walk", async () => {
    const asked = [];
    const read = (path) => (asked.push(path), memorySource(files).read(path));
    const project = await inspectProject({ read }, "a.scene.json", { deferScenery: true });
    await project.readRest();
    expect([asked, project.errors]).toEqual([["a.scene.json", "a.obj"], []]);
  });
});

const readOwn = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

describe.each(["exhibits", "rules"])("the example in docs/%s.md", (name) => {
  const example = encode(/```json\n(.*?)```/s.exec(readOwn(`docs/${name}.md`))[1]);

  test("is sound", () => {
    expect(readSceneFile(example, name)).toMatchObject({ errors: [], warnings: [] });
  });

  test("gives a scene or its mistakes, however it is damaged", () => {
    const property = fc.property(mutationsOf(example), (bytes) => {
      const { scene, errors } = readSceneFile(bytes, name);
      expect(scene === undefined).toBe(errors.length > 0);
    });
    fc.assert(property, seeded(60));
  });
});

test("the manual names every block", () => {
  const manual = readOwn("docs/rules.md");
  const blocks = [trigger, condition, action].flatMap(({ options }) => options);
  const types = blocks.map(({ shape }) => shape.type.value).filter((type) => type !== "custom");
  expect(types.filter((type) => !manual.includes(`\`${type}\``))).toEqual([]);
});

test("all that the garden says is in English and in Chinese", () => {
  const texts = [];
  JSON.parse(readOwn("scenes/garden.scene.json"), (key, value) => {
    if (["title", "text", "caption", "imageText"].includes(key)) texts.push(value);
    return value;
  });
  expect(texts.length).toBeGreaterThan(60);
  expect(texts.filter(({ en, zh }) => !en || !/\p{Script=Han}/u.test(zh ?? ""))).toEqual([]);
});
