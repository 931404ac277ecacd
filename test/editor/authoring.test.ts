// An author's own files, from opening them to publishing them.
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { isStray } from "../../src/editor/catalogue";
import { addEntry, duplicateEntry, removal, reorderEntry } from "../../src/editor/commands/entries";
import { renameEntry } from "../../src/editor/commands/rename";
import { changeUnits } from "../../src/editor/commands/units";
import { itemsAt } from "../../src/editor/document/json-edit";
import { SceneDocument } from "../../src/editor/document/scene-document";
import { stemOf, supplyMissed, takeFiles } from "../../src/editor/files";
import { draftLocation, draftText } from "../../src/project/draft";
import { gatherFiles } from "../../src/project/gather-files";
import { memorySource } from "../../src/project/memory-source";
import { exportProject, openDropped } from "../../src/project/project-zip";
import { buildStaticSite } from "../../src/project/publish";
import { parseField } from "../../src/scene-file/field-path";
import { readSceneFile } from "../../src/scene-file/read-scene";
import { bytesOf, floorGlb, samplePng, SAVED_FORMS, seeded } from "../support/sample-files";
import { documentOf, fire } from "./documents";

const TYPED = `// The hall, by hand
{
  "Emberwalk": "1",
  "x-client": { "job": 12 },
  "Environment": { "Model": "models\\\\Hall.GLB", "SCALE": "1.0", }, /* metres */
  "Cameras": [
    // From the door
    { "ID": "Door", "Position": ["0", "2", "0"], "Target": [0, 2, -1], "fov": null },
  ],
  "view": "door",
  "Effects": [
    { "Id": "hearth", "Effect": "Fire", "Position": [1, 0, "1.5"], "Movable": "True", "note": "ask" }, // warm
    { "id": "flue", "effect": "SMOKE", "position": [1, 2, 1], "Size": "2" },
  ],
}
`;

async function open(bytes) {
  const files = { "hall.scene.json": bytes, "models/Hall.GLB": floorGlb() };
  return new SceneDocument(await openDropped(new Map(Object.entries(files))));
}

test.each(Object.keys(SAVED_FORMS))(
  "a scene saved with %s is edited where it was spelt oddly, and only those values change",
  async (form) => {
    const document = await open(SAVED_FORMS[form](TYPED));
    expect(document.errors).toEqual([]);
    document.set(["effects", 0, "position", 0], 4);
    document.set(["effects", 0, "movable"], false);
    document.set(["effects", 1, "size"], 3);
    document.set(["cameras", 0, "fov"], 40);
    renameEntry(document, ["cameras", 0], "Gate");
    const expected = TYPED.replace("[1, 0,", "[4, 0,")
      .replace('"True"', "false")
      .replace('"Size": "2"', '"Size": 3')
      .replace("null", "40")
      .replace(/"door"/gi, '"Gate"');
    const saved = draftText(document.draft);
    expect(saved.replace(/\r\n?/g, "\n").replace(/^\ufeff/, "")).toBe(expected);
    if (form === "CRLF") expect(saved).toBe(expected.replaceAll("\n", "\r\n"));
  },
);

describe("any run of commands", () => {
  const names = fc.constantFrom("Door", "a b", "火", "__proto__", "constructor", '"//', "12");
  const number = fc.integer({ min: -400, max: 400 }).map((each) => each / 4);
  const COMMANDS = {
    add: (document, _entry, name) => addEntry(document, "effects", fire(name)),
    duplicate: (document, entry) => duplicateEntry(document, entry, [1, 0, 0]),
    remove: (document, entry) => document.apply(removal(entry, "it")),
    reorder: (document, entry) => reorderEntry(document, entry, 0),
    rename: (document, entry, name) => renameEntry(document, entry, name),
    units: (document) =>
      document.apply(changeUnits({ scale: 1, up: "y" }, { scale: 0.5, up: "z" })),
    drag: (document, entry, _name, to) =>
      document.set([...entry, "position"], [to, 1, to], { ongoing: true }),
    resize: (document, entry, _name, to) => document.set([...entry, "size"], to),
    type: (document, entry, name) => document.set([...entry, "title"], name, { ongoing: true }),
    sky: (document, _entry, _name, to) => document.set(["sky", "sunHeading"], to),
    undo: (document) => document.undo(),
    cancel: (document) => document.cancel(),
  };
  const command = fc.tuple(
    fc.constantFrom(...Object.keys(COMMANDS)),
    fc.constantFrom("effects", "cameras"),
    fc.nat(3),
    names,
    number,
  );

  test("saves as what is shown at each step, is undone to the first text, and is redone to the last", async () => {
    const { draft } = await open(bytesOf(TYPED));
    const holds = fc.property(fc.array(command, { maxLength: 8, size: "max" }), (commands) => {
      const document = new SceneDocument(draft);
      for (const [kind, list, index, ...values] of commands) {
        const count = itemsAt(document.data, [list]).length;
        if (count > 0) COMMANDS[kind](document, [list, index % count], ...values);
        const text = draftText(document.draft);
        const saved = readSceneFile(bytesOf(text), "");
        expect(saved.document).toEqual(document.data);
        expect(text).toMatch(/^\/\/ The hall[^]*"x-client": { "job": 12 }[^]*\/\* metres \*\//);
        expect(document.errors.length > 0).toBe(saved.errors.length > 0);
        if (saved.scene) expect(document.showable.scene).toEqual(saved.scene);
      }
      const last = draftText(document.draft);
      let steps = 0;
      for (; document.undoLabel; steps++) document.undo();
      expect(draftText(document.draft)).toBe(TYPED);
      for (; steps > 0; steps--) document.redo();
      expect(draftText(document.draft)).toBe(last);
    });
    fc.assert(holds, seeded(10));
  });
});

test("files with awkward names are placed, zipped, opened again and published", async () => {
  const document = await open(bytesOf(TYPED));
  const names = ["old chair.GLB", "展品 #1.glb", "100%25 oak.glb", "new\\table.glb", " a:b.glb"];
  for (const name of [...names, "画 50%.PNG"]) {
    const [list, key, kind, bytes] = name.endsWith("PNG")
      ? ["sprites", "image", "picture", samplePng()]
      : ["props", "model", "prop", floorGlb()];
    const file = takeFiles(document, new Map([[name, new Blob([bytes])]]), kind);
    addEntry(document, list, { id: stemOf(file), [key]: file, position: [0, 0, 0] });
  }
  const again = await openDropped(new Map([["Hall.ZIP", await exportProject(document.draft)]]));
  expect(draftText(again)).toBe(draftText(document.draft));

  const viewer = { page: "<head></head>", worker: "worker.js", files: [] };
  const app = { "_emberwalk/viewer.json": bytesOf(viewer), "worker.js": bytesOf("") };
  const site = await buildStaticSite(
    draftLocation(again),
    memorySource(new Map(Object.entries(app))),
  );
  expect([...site.files.keys()]).toEqual(
    expect.arrayContaining([...names.slice(0, 3), "new/table.glb", "a-b.glb", "画 50%.PNG"]),
  );
});

test("a file that the scene lacks is taken in when it is dropped, and no other is", async () => {
  const document = new SceneDocument(
    await openDropped(new Map([["a.scene.json", bytesOf(TYPED)]])),
  );
  const errors = async () => (await gatherFiles(draftLocation(document.draft))).errors;
  const drop = (name) => supplyMissed(document, new Map([[name, new Blob([floorGlb()])]]));
  document.setLoadProblems(await errors());
  expect([drop("small.glb"), document.draft.files.size]).toEqual([[], 0]);
  expect([drop("hall.glb"), await errors()]).toEqual([["hall.glb"], []]);
});

test("what no control shows can be told from what one does", () => {
  const { data, errors, warnings } = documentOf({
    cameras: "none",
    effects: [fire("a", [0, 0, 0], { size: -1, sise: 2 }), fire("a")],
  });
  const strays = [...errors, ...warnings].filter(({ field }) => isStray(data, parseField(field)));
  expect(strays.map(({ field }) => field).sort()).toEqual(["cameras", "effects[0].sise"]);
  expect(errors.map(({ message }) => message)).toContain('The id "a" is a duplicate.');
});
