/** What holds for one field of a scene file holds for all, those of rules and effects too. */
import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { describeProblem } from "../../src/core/error";
import { BUILT_IN_EFFECTS } from "../../src/particles/effects";
import { follow } from "../../src/scene-file/field-path";
import { formatJson } from "../../src/scene-file/format-json";
import { sceneJsonSchema } from "../../src/scene-file/json-schema";
import { readSceneFile } from "../../src/scene-file/read-scene";
import { sceneSchema } from "../../src/scene-file/schema";
import { tidy } from "../../src/scene-file/tidy";
import { bytesOf, seeded } from "../support/sample-files";
import { everyField } from "../support/schema-fields";

const FIELDS = everyField();
const read = (content) => readSceneFile(bytesOf(content), "a.scene.json");
const shouted = (document) =>
  JSON.parse(JSON.stringify(document).replace(/"\w+":/g, (key) => key.toUpperCase()));

/** The fields in which `typed`, under keys in capitals, is not read as `meant`. */
function misread(cases) {
  const wrong = cases.filter(({ place, typed, meant }) => {
    const { document } = tidy(shouted(place(typed)), sceneJsonSchema());
    return JSON.stringify(document) !== JSON.stringify(place(meant));
  });
  return wrong.map(({ route }) => route);
}

test("every number may be in quotes", () => {
  const numbers = FIELDS.filter(({ form }) => form.type === "number" || form.type === "integer");
  expect(numbers.length).toBeGreaterThan(500);
  expect(misread(numbers.map((field) => ({ ...field, typed: "2", meant: 2 })))).toEqual([]);
});

test("every choice, and true, may be in quotes and capitals", () => {
  const cases = FIELDS.flatMap((field) => {
    const { type, const: only, enum: choices = [only] } = field.form;
    const meant = type === "boolean" ? true : choices.at(-1);
    return meant === undefined ? [] : [{ ...field, meant, typed: String(meant).toUpperCase() }];
  });
  expect(cases.length).toBeGreaterThan(150);
  expect(misread(cases)).toEqual([]);
});

test("every list with ids refuses one that is used twice", () => {
  const lists = FIELDS.filter(({ form }) => form.type === "array").filter(({ route }) =>
    FIELDS.some((field) => field.route === `${route}.*.id`),
  );
  expect(lists.length).toBeGreaterThanOrEqual(18);
  const silent = lists.filter(({ place }) => {
    const { errors } = read(place([{ id: "a" }, { id: "a" }]));
    return !errors.some(({ message, line }) => line && /duplicate: line \d+/.test(message));
  });
  expect(silent.map(({ route }) => route)).toEqual([]);
});

/** A scene with entries of every kind, and with every default written out. */
function sampleScene() {
  const { scene } = read(readFileSync("test/fixtures/version-1.scene.json"));
  const effectDefinitions = { ...scene.effectDefinitions, own: BUILT_IN_EFFECTS.fountain };
  return JSON.parse(JSON.stringify({ ...scene, effectDefinitions }));
}

const SCENE = sampleScene();
const TEXT = formatJson(SCENE);

/** Mistypes one match of `pattern` after another, and expects the cause on that line. */
function expectCause(pattern, mistype, cause) {
  const property = fc.property(fc.constantFrom(...TEXT.matchAll(pattern)), (match) => {
    const before = TEXT.slice(0, match.index);
    const { errors, warnings } = read(
      before + mistype(match[0]) + TEXT.slice(match.index + match[0].length),
    );
    const line = before.split("\n").length;
    const told = [...errors, ...warnings].filter((problem) => problem.line === line);
    expect(told.map(describeProblem).join()).toMatch(cause);
  });
  fc.assert(property, seeded(15));
}

test("a decimal comma is named, wherever it is", () => {
  expectCause(/(?<=[:[,] ?)-?\d+\.\d+/g, (number) => number.replace(".", ","), /decimal comma/);
});

test("curly quotes are named, wherever they are", () => {
  expectCause(/"[^"\n]*"/g, (text) => `“${text.slice(1, -1)}”`, /curly quotes/);
});

test("a misspelt key gets the likely one, wherever it is", () => {
  const slip = (key) => key.replace(/\w(?=":)/, "$&$&");
  expectCause(/"(?!emberwalk|own)\w{4,}":(?! \{)/g, slip, /Did you mean/);
});

test("any value in any place gives a sound scene or placed errors", () => {
  const routes = ["*", "*.*", "*.*.*", "*.*.*.*", "*.*.*.*.*", "*.*.*.*.*.*"];
  const paths = routes.flatMap((route) => follow(SCENE, route)).map(({ path }) => path);
  const odd = [null, 0, -1, 1e308, "1e999", "", "constructor", true, [], [[]], {}, { toString: 1 }];
  const property = fc.property(
    fc.constantFrom(...paths),
    fc.constantFrom(...odd),
    (path, value) => {
      const document = JSON.parse(TEXT);
      path.slice(0, -1).reduce((owner, step) => owner[step], document)[path.at(-1)] = value;
      const { scene, errors } = read(document);
      if (scene) return sceneSchema.safeParse(JSON.parse(JSON.stringify(scene))).success;
      return errors.length > 0 && errors.every(({ line }) => line > 0);
    },
  );
  fc.assert(property, seeded(30));
});
