// The pages on scenery, the sky and characters say what the schema does.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { sceneJsonSchema } from "../../src/scene-file/json-schema";
import { readSceneFile } from "../../src/scene-file/read-scene";
import { bytesOf } from "../support/sample-files";

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");
const HOST = { id: "host", position: [0, 0, 0] };

/** An example is a whole scene, one section of it, or one entry of a list. */
function sceneWith(example) {
  const data = JSON.parse(example.trim().startsWith("{") ? example : `{${example}}`);
  const entry = data.effect ? { effects: [data], characters: [HOST] } : { characters: [data] };
  return { emberwalk: 1, environment: { model: "a.glb" }, ...(data.id ? entry : data) };
}

test.each(["scenery", "sky", "characters"])(
  "each example in %s.md is read with no complaint",
  (name) => {
    const examples = page(name).match(/(?<=```json\n)[^`]+/g);
    for (const example of examples) {
      const { errors, warnings } = readSceneFile(bytesOf(sceneWith(example)), name);
      expect([...errors, ...warnings]).toEqual([]);
    }
  },
);

describe("the tables", () => {
  const { sky, props, trees, sprites, backdrops, avatar, characters, crowds } =
    sceneJsonSchema().properties;
  const WORDS = { "[]": "none", "{}": "none", '["#ffffff"]': "white", '"#ffffff"': "white" };
  /** Their defaults are told in words, or by a link. */
  const DESCRIBED = ["id", "clips", "behaviour"];

  /** The default cell of each field that the tables under some headings name. */
  function statedIn(name, headings) {
    const sections = page(name).split(/^#+ /m);
    const rows = headings.flatMap((heading) =>
      sections.find((text) => text.startsWith(heading)).match(/^\|.*/gm),
    );
    const cells = rows.map((row) =>
      row
        .replaceAll("−", "-")
        .split("|")
        .map((cell) => cell.trim()),
    );
    const column = cells[0].indexOf("Default");
    return new Map(
      cells.flatMap((row) =>
        (row[1].match(/\w+(?=`)/g) ?? []).map((field) => [field, row[column]]),
      ),
    );
  }

  test.each([
    ["sky", ["Sky"], sky],
    ["scenery", ["Placing", "Props"], props.items],
    ["scenery", ["Scattering"], props.items.properties.scatter.items],
    ["scenery", ["Placing", "Trees"], trees.items],
    ["scenery", ["Placing", "Sprites"], sprites.items],
    ["scenery", ["Backdrops"], backdrops.items],
    ["characters", ["Scene fields"], avatar],
    ["characters", ["Scene fields"], characters.items],
    ["characters", ["Scene fields"], crowds.items],
  ])("in %s.md under %j have every field, with its default", (name, headings, { properties }) => {
    const stated = statedIn(name, headings);
    const wrong = Object.entries(properties).filter(([field, schema]) => {
      if (DESCRIBED.includes(field)) return false;
      const text = JSON.stringify(schema.default)?.replaceAll(",", ", ") ?? "";
      return !stated.get(field)?.includes(WORDS[text] ?? text);
    });
    expect(wrong.map(([field]) => [field, stated.get(field)])).toEqual([]);
  });
});
