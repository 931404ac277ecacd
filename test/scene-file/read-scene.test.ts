import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { describeProblem } from "../../src/core/error";
import { JsonFile } from "../../src/scene-file/json-file";
import { sceneJsonSchema } from "../../src/scene-file/json-schema";
import { migrate } from "../../src/scene-file/migrate";
import { readSceneFile } from "../../src/scene-file/read-scene";
import { sceneSchema } from "../../src/scene-file/schema";
import { pickText } from "../../src/scene-file/text";
import { bytesOf, mutationsOf, SAVED_FORMS, seeded } from "../support/sample-files";

const INN = `{
  "emberwalk": 1,
  "title": { "en": "The inn", "zh": "客栈" },
  "environment": { "model": "models/new inn.glb", "scale": 0.5, "up": "z" },
  "spawn": { "position": [32.5, 4.9, 5], "heading": 0 },
  "view": "hearth",
  "cameras": [{ "id": "hearth", "type": "orbit", "position": [30, 6.5, 8], "target": [33, 5, 2] }],
  "effects": [{ "id": "7", "effect": "fire", "position": [33, 4.9, 2], "movable": true }],
  "characters": [{ "id": "host", "model": "robot.glb", "position": [31, 4.9, 3], "clip": "Wave" }],
  "kiosk": { "idleSeconds": 90 }
}
`;

const read = (content) => readSceneFile(bytesOf(content), "inn.scene.json");
const errorsOf = (content) => read(content).errors.map(describeProblem);
const withFields = (fields) => ({ emberwalk: 1, environment: { model: "a.glb" }, ...fields });

function innWith(from, to) {
  expect(INN).toContain(from);
  return INN.replace(from, to);
}

test("the smallest scene gets every default", () => {
  expect(read(withFields({})).scene).toMatchObject({
    environment: { model: "a.glb", scale: 1, up: "y", animate: true },
    view: "first-person",
    avatar: { height: 1.7, clips: {} },
    cameras: [],
    effects: [],
    sky: { time: "day", exposure: 1, ambient: 1, fog: 0 },
    kiosk: { idleSeconds: 90 },
  });
});

test("the files that a scene names are listed with their places", () => {
  expect(read(INN).assets).toMatchObject([
    { kind: "environment", reference: "models/new inn.glb", place: { line: 4 } },
    { kind: "figure", reference: "robot.glb", place: { line: 9, field: "characters[0].model" } },
  ]);
});

describe("files as people save them", () => {
  const clean = { scene: sceneSchema.parse(JSON.parse(INN)), errors: [], warnings: [] };

  test.each(Object.entries(SAVED_FORMS))("%s gives the same scene", (_, save) => {
    expect(read(save(INN))).toMatchObject(clean);
  });

  test.each([
    ['"view"', '// the "best" view\n /* really */ "view"'],
    ["90 }", "90, },"],
    ["[32.5, 4.9, 5]", '["32.5", " 4.9 ", "5e0",]'],
    ['"emberwalk": 1', '"Emberwalk": "1"'],
    ['"idleSeconds"', '"IDLESECONDS"'],
    ['"up": "z"', '"up":\u00a0"Z"'],
    ['"type": "orbit"', '"Type": "Orbit"'],
    ['"fire"', '"Fire"'],
    ['"view": "hearth"', '"view": "Hearth"'],
    ["true", '"True"'],
    ['"id": "7"', '"id": 7'],
    ['"heading": 0', '"heading": null'],
    ["models/new", "models\\\\new"],
    ["models/new", "models\\new"],
  ])("%s written as %j gives the same scene", (from, to) => {
    expect(read(innWith(from, to))).toMatchObject(clean);
  });

  test("backslashes that are not JSON escapes are a path's slashes", () => {
    const { scene } = read(innWith("models/new", "art\\users\\new"));
    expect(scene.environment.model).toBe("art/users/new inn.glb");
  });

  test("a clip's file has its backslashes read as a path's, and a clip's name does not", () => {
    const text = innWith(
      '"clip": "Wave"',
      '"clip": "moves\\run.BVH", "clips": { "idle": "A\\\\b" }',
    );
    expect(read(text).scene.characters[0]).toMatchObject({
      clip: "moves/run.BVH",
      clips: { idle: "A\\b" },
    });
  });

  test("a Windows code page is read, with a warning", () => {
    const { scene, warnings } = read(
      Buffer.from(JSON.stringify(withFields({ title: "Café" })), "latin1"),
    );
    expect(scene.title).toBe("Café");
    expect(warnings.map(describeProblem)).toEqual([
      expect.stringMatching(/line 1: .*not in UTF-8/),
    ]);
  });
});

describe("mistakes", () => {
  test.each([
    ['"scale": 0.5', '"scale": 0,5', /line 4: 0,5 has a decimal comma. Write 0.5/],
    ['"scale": 0.5', '"scale": "0,5"', /line 4, environment.scale: 0,5 has a decimal comma/],
    ["32.5", "32,5", /line 5, spawn.position: .*3 items, not 4.*decimal comma/],
    ['"hearth",\n', "“hearth”,\n", /line 6: These are curly quotes/],
    ['"hearth",\n', '"hearth”,\n', /line 6: These are curly quotes/],
    ['"view"', "'view'", /line 6: These are single quotes/],
    ['"view"', "view", /line 6: "view" is not valid here.*double quotes/],
    ['"hearth",\n', '"hearth"，\n', /line 6: ， is a full-width character/],
    ['"hearth",\n', '"hearth"\n', /line 7: A comma is missing/],
    ["90 }\n}", "90", /The file ends too early/],
    ['"up": "z"', '"up": "z", "up": "y"', /line 4, environment.up: "up" is written twice/],
    ['"up": "z"', '"up": "z", "Up": "y"', /line 4, environment.up: .*twice/],
    ['"up": "z"', '"up": "north"', /environment.up: "north" is not one .* "y", "z"/],
    ['"scale": 0.5', '"scale": 0', /environment.scale: It must be above 0, not 0.*Metres per/],
    ['"scale": 0.5', '"scale": 1e999', /environment.scale: It must be a number, not Infinity/],
    ["4.9, 5]", '4.9, "far"]', /line 5, spawn.position\[2\]: It must be a number, not "far"/],
    [', "target": [33, 5, 2]', "", /line 7, cameras\[0\].target: "target" is missing/],
    ['"target"', '"targit"', /cameras\[0\].targit: .*Did you mean "target"/],
    ['"orbit"', '"orbitt"', /cameras\[0\].type: .*Did you mean "orbit"/],
    [
      '"fire"',
      '"fier"',
      /line 8, effects\[0\].effect: There is no effect "fier". Did you mean "fire"/,
    ],
    ['"fire"', '"Fireworks", "style": "wilow"', /effects\[0\].style: .*Did you mean "willow"/],
    ['"view": "hearth"', '"view": "herth"', /line 6, view: .*Did you mean "hearth"/],
    ['"zh"', '"__proto__"', /line 3, title.__proto__: "__proto__" cannot be a name/],
    ["The inn", "The\tinn", /line 3: Text in quotes holds a tab/],
    ['"host"', '"visitor"', /characters\[0\].id: The id "visitor" is reserved/],
    ['"客栈"', "[]", /line 3, title.zh: It must be text/],
    ['"emberwalk": 1', '"emberwalk": 2', /line 2, emberwalk: .*version 2, newer.*Update/],
    ['"emberwalk": 1', '"emberwalk": "one"', /line 2, emberwalk: .*Write "emberwalk": 1/],
    ['"emberwalk": 1,', "", /emberwalk: "emberwalk" is missing/],
  ])("%j written as %j is told once, with its place and way out", (from, to, message) => {
    expect(errorsOf(innWith(from, to))).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ["// nothing yet", /nothing in it/],
    ['{ "name": "a package" }', /not a scene file.*The smallest scene is/],
    ["[".repeat(100_000), /nested more than 64 deep/],
  ])("a file that is no scene is told so (%#)", (text, message) => {
    expect(errorsOf(text)).toEqual([expect.stringMatching(message)]);
  });

  test("all are reported at once, in the file's order", () => {
    const lamp = { id: "lamp", position: [0, 1, 0] };
    const lights = [{ ...lamp, color: "red" }, lamp];
    const { scene, errors } = read(withFields({ lights, view: "none", sky: { fog: -1 } }));
    expect(scene).toBeUndefined();
    expect(errors.map(({ field }) => field)).toEqual([
      "lights[0].color",
      "lights[1].id",
      "view",
      "sky.fog",
    ]);
    expect(errors[1].message).toBe('The id "lamp" is a duplicate: line 8 has it already.');
  });

  test("an unknown key is a warning, and stays in the document for an editor to save", () => {
    const { scene, document, warnings } = read(withFields({ sky: { fogg: 0.1 } }));
    expect(warnings).toMatchObject([{ line: 7, field: "sky.fogg", hint: 'Did you mean "fog"?' }]);
    expect(scene.sky).not.toHaveProperty("fogg");
    expect(document).toEqual(withFields({ sky: { fogg: 0.1 } }));
  });

  test("any damage gives a valid scene, or errors that name the file", () => {
    const property = fc.property(mutationsOf(bytesOf(INN)), (bytes) => {
      const { scene, errors } = read(bytes);
      if (scene) return errors.length === 0 && sceneSchema.safeParse(scene).success;
      return errors.length > 0 && errors.every(({ file }) => file === "inn.scene.json");
    });
    fc.assert(property, seeded(100));
  });
});

describe("a scene's own effects", () => {
  const withSparks = (layer) =>
    withFields({
      effects: [{ id: "a", effect: "SPARKS", position: [0, 0, 0] }],
      effectDefinitions: { sparks: { layers: [{ name: "spark", life: 1, ...layer }] } },
    });

  test("are placed by name, tidied like the rest, and have their images listed", () => {
    const life = { Mean: "2", variance: 1 };
    const { scene, assets, warnings } = read(
      withSparks({ life, look: { sprite: { image: "a\\b.png" } }, lfe: 1 }),
    );
    expect(scene.effects[0].effect).toBe("sparks");
    expect(scene.effectDefinitions.sparks.layers[0].life).toEqual({ mean: 2, variance: 1 });
    expect(assets[1]).toMatchObject({ kind: "image", reference: "a/b.png" });
    expect(warnings).toMatchObject([{ hint: 'Did you mean "life"?' }]);
  });

  test("may name a layer in another letter case", () => {
    const document = withSparks({ events: [{ on: "death", layer: "ASH" }] });
    document.effectDefinitions.sparks.layers.push({ name: "ash", life: 1 });
    expect(read(document).scene.effectDefinitions.sparks.layers[0].events[0].layer).toBe("ash");
  });

  test.each([
    [{ events: [{ on: "death", effect: "smok" }] }, /events\[0\].effect: .*Did you mean "smoke"/],
    [
      { events: [{ on: "death", effect: "Fire", layer: "x" }] },
      /line \d+, .*events\[0\].layer: .*no layer "x"/,
    ],
    [{ life: { mean: 2 } }, /line \d+, .*layers\[0\].life.variance: "variance" is missing/],
    [{ look: { sprite: "smok" } }, /line \d+, .*look.sprite: .*Did you mean "smoke"/],
    [
      { events: [{ on: "death", layer: "spork" }] },
      /line \d+, .*events\[0\].layer: .*no layer "spork"/,
    ],
  ])("have their mistakes placed (%#)", (layer, message) => {
    expect(errorsOf(withSparks(layer))).toEqual([expect.stringMatching(message)]);
  });
});

test("an effect may be carried by a crowd's member, if there is such a one", () => {
  const carriedBy = (character) =>
    withFields({
      crowds: [{ id: "guests", count: 2, position: [0, 0, 0] }],
      effects: [{ id: "torch", effect: "fire", position: [0, 0, 0], attach: { character } }],
    });
  expect(read(carriedBy("Guests.2")).scene.effects[0].attach.character).toBe("guests.2");
  expect(errorsOf(carriedBy("guests.3"))).toEqual([
    expect.stringMatching(/no character "guests.3"/),
  ]);
});

test("an older file goes through each later migration", () => {
  const steps = ["to 2", "to 3"].map((step) => (old) => ({ ...old, steps: [...old.steps, step] }));
  const from = (emberwalk) => migrate(new JsonFile(bytesOf({ emberwalk, steps: [] }), "a"), steps);
  expect(from(1)).toEqual({ emberwalk: 3, steps: ["to 2", "to 3"] });
  expect(from(2)).toEqual({ emberwalk: 3, steps: ["to 3"] });
});

test('the JSON Schema that ships is current; "npm run schema" writes it', () => {
  const shipped = readFileSync("schema/scene.schema.json", "utf8");
  expect(shipped === `${JSON.stringify(sceneJsonSchema(), undefined, 2)}\n`).toBe(true);
});

test.each([
  ["zh-Hant-TW", "繁"],
  ["ZH_cn", "简"],
  ["pt", "Olá"],
  [["fr", "zh"], "简"],
  ["fr", "Hello"],
])("a reader of %j is shown %s", (wanted, shown) => {
  expect(pickText({ en: "Hello", zh: "简", "zh-Hant": "繁", "pt-BR": "Olá" }, wanted)).toBe(shown);
});

test("the manual's examples are sound, and it names every top-level field", () => {
  const manual = readFileSync("docs/scene-format.md", "utf8");
  const examples = [...manual.matchAll(/```json\n(.*?)```/gs)].map(([, text]) => read(text));
  expect(examples).toMatchObject(Array(2).fill({ errors: [], warnings: [] }));
  const fields = Object.keys(sceneSchema.shape).filter((field) => field !== "$schema");
  expect(fields.filter((field) => !manual.includes(`\`${field}\``))).toEqual([]);
});
