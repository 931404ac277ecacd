import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { decodeText } from "../../src/core/decode-text";
import { withValue } from "../../src/editor/document/json-edit";
import { JsonFile } from "../../src/scene-file/json-file";
import { readSceneFile } from "../../src/scene-file/read-scene";
import { rewriteJson } from "../../src/scene-file/rewrite-json";
import { writeScene } from "../../src/scene-file/write-scene";
import { bytesOf, mutationsOf, seeded } from "../support/sample-files";

const ORIGINAL = `// The inn, for the museum
{
    "emberwalk": 1,
    "Title": "Inn", // ask the curator
    "environment": { "model": "inn.glb", "scale": "1.50" },
    "spawn": null,
    "x-order": { "number": 12345678901234567890 },
    "effects": [
        // By the door
        { "id": "a", "effect": "Fire", "position": [1.0, 0, 2] }, // too bright?
        /* Upstairs */
        { "id": "b", "effect": "smoke", "position": [0, 3, 0], "note": "keep" },
    ],
}
// The end
`;
const { document } = readSceneFile(bytesOf(ORIGINAL), "a");
const [first, second] = document.effects;
const saved = (path, value, text = ORIGINAL) => writeScene(withValue(document, path, value), text);

test("opening and saving changes not one letter", () => {
  expect(writeScene(document, ORIGINAL)).toBe(ORIGINAL);
});

test("a change touches only its own value, and keeps Windows line ends", () => {
  const changed = ORIGINAL.replace("[1.0, 0, 2]", "[1.0, 5, 2]");
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  expect(saved(["effects", 0, "position", 1], 5)).toBe(changed);
  expect(saved(["effects", 0, "position", 1], 5, crlf(ORIGINAL))).toBe(crlf(changed));
  expect(saved(["title"], "Hall")).toBe(ORIGINAL.replace('"Inn"', '"Hall"'));
});

test("comments go where their entry goes", () => {
  expect(saved(["effects"], [second, first])).toMatch(
    /Upstairs \*\/\n.*"b".*\n.*door\n.*bright\?\n/,
  );
  expect(saved(["effects"], [second])).toBe(ORIGINAL.replace(/ +\/\/ By the door\n.*\n/, ""));
  expect(saved(["effects", 0, "id"], "c")).toBe(ORIGINAL.replace('"a"', '"c"'));
});

test("what is new is laid out like its neighbours", () => {
  expect(saved(["effects", 1, "size"], 2)).toContain('"note": "keep", "size": 2 },');
  expect(saved(["kiosk"], { idleSeconds: 9 })).toContain(
    '],\n    "kiosk": { "idleSeconds": 9 },\n}',
  );
  expect(saved(["spawn"], { position: [0, 0, 0] })).toBe(
    ORIGINAL.replace("null", '{ "position": [0, 0, 0] }'),
  );
});

test("whatever the comments, the rewritten text says the new data", () => {
  const key = fc.constantFrom("id", "a", "b", "c");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2, "x", "a // b, c", true),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(key, tie("value"), { noNullPrototype: true }),
    ),
  }));
  const gap = fc.constantFrom("", " ", "\n  ", " // a, b\n", "/* ,\n */", "\n// c\n");
  const gaps = fc.array(gap, { minLength: 1 });
  const property = fc.property(value, value, value, gaps, (kept, old, fresh, fillers) => {
    const before = [kept, { old, kept }, old];
    const after = [{ kept, old: fresh }, fresh, kept].slice(fillers.length % 2);
    let count = 0;
    const fill = () => fillers[count++ % fillers.length];
    const text = JSON.stringify(before).replace(
      /"[^"]*"|[,:[\]{}]/g,
      (each) => fill() + each + fill(),
    );
    const body = new JsonFile(bytesOf(text), "a").sourceOf([]);
    for (const wanted of [after, [fresh, { old: fresh, kept }, kept]]) {
      expect(new JsonFile(bytesOf(rewriteJson(body, before, wanted)), "a").value).toEqual(wanted);
    }
  });
  fc.assert(property, seeded(200));
});

test("however a file that can be opened is typed, saving a change keeps all the rest", () => {
  const property = fc.property(mutationsOf(bytesOf(ORIGINAL)), (bytes) => {
    const { text } = decodeText(bytes);
    const before = readSceneFile(bytesOf(text), "a").document;
    if (before === undefined) return;
    expect(writeScene(before, text)).toBe(text);
    const after = withValue(before, ["view"], "third-person");
    expect(readSceneFile(bytesOf(writeScene(after, text)), "a").document).toEqual(after);
  });
  fc.assert(property, seeded(60));
});
