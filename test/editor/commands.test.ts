import { describe, expect, test } from "@jest/globals";
import { addEntry, duplicateEntry, removal, reorderEntry } from "../../src/editor/commands/entries";
import { renameEntry } from "../../src/editor/commands/rename";
import { changeUnits } from "../../src/editor/commands/units";
import { withWording } from "../../src/editor/inspector/wordings";
import { PALETTE } from "../../src/editor/palette/items";
import { camera, documentOf, fire } from "./documents";

const SPARKS = { layers: [{ name: "sparks", life: 1 }] };

describe("renaming", () => {
  const scene = () =>
    documentOf({
      view: "door",
      cameras: [camera("door"), camera("hall")],
      effectDefinitions: { sparks: SPARKS },
      effects: [
        fire("door"),
        { ...fire("torch"), effect: "sparks", attach: { character: "guests.2" } },
      ],
      characters: [{ id: "host", position: [0, 0, 0], pointAt: "door" }],
      crowds: [{ id: "guests", count: 3, position: [0, 0, 0] }],
      water: [{ id: "pond", position: [0, 0, 0], size: [1, 1] }],
      trees: [
        { id: "reeds", scatter: [{ count: 1, position: [0, 0, 0], size: [1, 1], on: ["pond"] }] },
      ],
      tours: [{ id: "round", guide: "host", stops: [{ id: "first", camera: "door" }] }],
      rules: [
        {
          id: "on",
          when: { type: "click", target: "door" },
          do: [{ type: "start-effect", effect: "door" }],
        },
      ],
    });

  test.each([
    [
      ["cameras", 0],
      [["view"], ["tours", 0, "stops", 0, "camera"]],
    ],
    [
      ["effects", 0],
      [
        ["characters", 0, "pointAt"],
        ["rules", 0, "when", "target"],
        ["rules", 0, "do", 0, "effect"],
      ],
    ],
    [["characters", 0], [["tours", 0, "guide"]]],
    [["effectDefinitions", "sparks"], [["effects", 1, "effect"]]],
    [["water", 0], [["trees", 0, "scatter", 0, "on", 0]]],
  ])("%j takes its references along, and no others", (entry, references) => {
    const document = scene();
    renameEntry(document, entry, "New name");
    expect(document.errors).toEqual([]);
    expect(references.map((path) => document.get(path))).toEqual(references.map(() => "New name"));
    expect(JSON.stringify(document.data).split("New name")).toHaveLength(references.length + 2);
  });

  test("a crowd's members keep their numbers", () => {
    const document = scene();
    renameEntry(document, ["crowds", 0], "pupils");
    expect(document.get(["effects", 1, "attach", "character"])).toBe("pupils.2");
  });

  test("a name that is taken or reserved gets a number", () => {
    const document = scene();
    renameEntry(document, ["cameras", 0], "HALL");
    renameEntry(document, ["characters", 0], "visitor");
    expect([document.get(["view"]), document.get(["tours", 0, "guide"])]).toEqual([
      "HALL 2",
      "visitor-2",
    ]);
  });
});

test("a duplicate has its own name, and all its points moved", () => {
  const behaviour = { type: "patrol", route: [[5, 0, 0]] };
  const document = documentOf({ characters: [{ id: "Guide", position: [0, 0, 0], behaviour }] });
  const copy = duplicateEntry(document, ["characters", 0], [1, 0, 0]);
  expect(document.get(copy)).toEqual({
    id: "Guide 2",
    position: [1, 0, 0],
    behaviour: { ...behaviour, route: [[6, 0, 0]] },
  });
});

test("entries are reordered, and a list goes with its last entry", () => {
  const document = documentOf({ cameras: [camera("a"), camera("b")] });
  expect(reorderEntry(document, ["cameras", 0], 1)).toEqual(["cameras", 1]);
  document.apply(removal(["cameras", 0], "b"));
  expect(document.get(["cameras"])).toEqual([camera("a")]);
  document.apply(removal(["cameras", 0], "a"));
  expect(document.data).toEqual(documentOf().data);
});

test("new units keep things on their spot of the model, and leave directions alone", () => {
  const document = documentOf({
    lights: [{ id: "a", position: [100, 200, 300], direction: [0, -1, 0] }],
  });
  document.apply(changeUnits({ scale: 1, up: "y" }, { scale: 0.01, up: "z" }));
  expect(document.get(["lights", 0])).toEqual({
    id: "a",
    position: [1, 3, -2],
    direction: [0, -1, 0],
  });
  document.apply(changeUnits({ scale: 0.01, up: "z" }, { scale: 1, up: "y" }));
  expect(document.get(["lights", 0, "position"])).toEqual([100, 200, 300]);
});

test.each([
  ["floor", [0, 1, 0]],
  ["wall", [1, 0, 0]],
])("all that the palette places on a %s is valid", (_, normal) => {
  const document = documentOf();
  const spot = { point: [1, 1, 1], floor: [1, 0, 1], normal, heading: 30, headroom: 2, hit: {} };
  const items = Object.values(PALETTE)
    .flat()
    .filter(({ at, list }) => at && list !== "spawn");
  for (const { list, label, at } of items)
    addEntry(document, list, { id: label, ...at(spot, "file.glb") });
  expect(items.length).toBeGreaterThan(10);
  expect([...document.errors, ...document.warnings]).toEqual([]);
});

test("plain text becomes text by language with its first translation, and no wording is empty", () => {
  const languages = ["en", "fr"];
  expect(withWording(undefined, "en", "Hall", languages)).toBe("Hall");
  expect(withWording("Hall", "fr", "Salle", languages)).toEqual({ en: "Hall", fr: "Salle" });
  expect(withWording({ en: "Hall", fr: "Salle" }, "en", "", languages)).toEqual({ fr: "Salle" });
  expect(withWording({ fr: "Salle" }, "fr", "", languages)).toBeUndefined();
});
