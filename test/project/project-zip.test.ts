import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { zipSync } from "fflate";
import { EmberwalkError } from "../../src/core/error";
import { addFiles, draftLocation, draftText } from "../../src/project/draft";
import { openProject } from "../../src/project/open-project";
import { exportProject, openDropped } from "../../src/project/project-zip";
import { readZip, writeZip } from "../../src/project/zip";
import { boxObj, bytesOf, floorGlb, mutationsOf, samplePng, seeded } from "../support/sample-files";

const SCENE = `{ // mine
  "emberwalk": 1, "x-client": [1.50], "environment": { "model": "模型 #1/hall.glb" } }`;
const filesOf = (files) =>
  new Map(Object.entries(files).map(([name, each]) => [name, bytesOf(each)]));
const zipOf = (files) => zipSync(Object.fromEntries(filesOf(files)));
const openZip = (zip) => openDropped(new Map([["a.zip", zip]]));
const hall = () => openDropped(filesOf({ "a.scene.json": SCENE, "模型 #1/hall.glb": floorGlb() }));

const FIELD = { flagsAndMethod: 8, packed: 20, unpacked: 24 };

/** Writes a 32-bit field of each entry in the zip's directory. */
function withField(zip, offset, value) {
  const bytes = Buffer.from(zip);
  for (let at = 0; (at = bytes.indexOf("PK\x01\x02", at + 1)) > 0;) {
    bytes.writeUInt32LE(value, at + offset);
  }
  return bytesOf(bytes);
}

test("a project comes back from its zip whole: comments, unknown fields and unused files", async () => {
  const { draft } = addFiles(await hall(), filesOf({ "spare.png": samplePng() }));
  const again = await openZip(await exportProject(draft));
  expect([again.path, draftText(again)]).toEqual(["a.scene.json", SCENE]);
  expect([...again.files.keys()].sort()).toEqual(["spare.png", "模型 #1/hall.glb"]);
  expect(new Uint8Array(await again.files.get("spare.png").arrayBuffer())).toEqual(samplePng());
});

test("a version 1 project opens", async () => {
  const draft = await openZip(bytesOf(readFileSync("test/fixtures/project-v1.zip")));
  const { source, path } = draftLocation(draft);
  const project = await openProject(source, path);
  expect([project.scene.title, project.errors]).toEqual(["First hall", []]);
  expect(draftText(draft)).toContain("// Kept for ever");
});

test("a model zipped with a Mac's litter, its textures loose, becomes a sound scene", async () => {
  const draft = await openZip(
    zipOf({
      "inn/inn.obj": `mtllib inn.mtl\nusemtl a\n${boxObj()}`,
      "inn/inn.mtl": "newmtl a\nmap_Kd maps/Wall.png",
      "inn/wall.png": samplePng(),
      "__MACOSX/inn/._inn.obj": "litter",
    }),
  );
  expect(draft.path).toBe("inn/inn.scene.json");
  expect([...draft.files.keys()]).toEqual(["inn/inn.mtl", "inn/inn.obj", "inn/maps/Wall.png"]);
});

test("a scene with a wrong value opens to be mended, but not one that saving would harm", async () => {
  const open = (more) => openDropped(filesOf({ "a.scene.json": SCENE.replace("// mine", more) }));
  expect((await open('"view": 7,')).document.view).toBeDefined();
  await expect(open('"title": "a", "title": "b",')).rejects.toThrow(/twice/);
  await expect(open('"title": "a", "Title": "b",')).rejects.toThrow(/twice/);
  await expect(open('"title" "a"')).rejects.toThrow(/line 1/);
});

test("an added file never takes another's place", async () => {
  const once = addFiles(await hall(), filesOf({ "a.png": "1" }));
  const twice = addFiles(once.draft, filesOf({ "A.png": "2" }));
  const together = addFiles(twice.draft, filesOf({ "a.png": "3", "b.gltf": "4" }));
  expect([...twice.references.values()]).toEqual(["A-2.png"]);
  expect([...together.references.values()]).toEqual(["added-2/a.png", "added-2/b.gltf"]);
  expect(await together.draft.files.get("a.png").text()).toBe("1");
});

describe("a bad zip is refused", () => {
  const refusalOf = (zip) => readZip(zip, "a.zip").catch((error) => error.message);
  const stored = zipSync({ a: floorGlb(), b: new Uint8Array(9000) }, { level: 0 });
  const deflated = zipSync({ b: new Uint8Array(9000) });

  test.each(["../a", "a/../../b", "..\\a", "/a", "C:/a", "a/.. /b", "\\\\host\\a"])(
    "with the entry %s",
    async (name) => {
      expect(await refusalOf(zipOf({ [name]: "x" }))).toMatch(/^a.zip: .*leads outside/);
    },
  );

  test.each([
    ["declares too much", withField(stored, FIELD.unpacked, 2 ** 31), /2,048 MB unpacked/],
    ["has a file that is too large", withField(deflated, FIELD.unpacked, 2e9), /"b" is larger/],
    ["stores more than it declares", withField(stored, FIELD.unpacked, 1), /"a" does not unpack/],
    [
      "swells past what it declares",
      withField(deflated, FIELD.unpacked, 99),
      /"b" does not unpack/,
    ],
    [
      "holds less than it declares",
      withField(deflated, FIELD.unpacked, 9001),
      /"b" does not match/,
    ],
    ["has entries that overlap", withField(stored, FIELD.packed, 9000), /sizes do not add up/],
    ["has one bit changed", stored.with(100, stored[100] ^ 1), /damaged: "a" does not match/],
    ["is cut short", stored.slice(0, 5000), /damaged: its end is missing/],
    ["is locked", withField(stored, FIELD.flagsAndMethod, 1), /"a" is locked with a password/],
    ["uses bzip2", withField(stored, FIELD.flagsAndMethod, 12 << 16), /other than Deflate/],
    ["has too many entries", stored.with(stored.length - 11, 0xff), /more than 20,000 files/],
  ])("if it %s", async (_, zip, message) => {
    expect(await refusalOf(zip)).toMatch(new RegExp(`^a.zip: .*${message.source}`));
  });

  test("if its project is of a later version, or names a scene outside", async () => {
    const withManifest = (manifest) => openZip(zipOf({ "emberwalk-project.json": manifest }));
    await expect(withManifest({ emberwalkProject: 2 })).rejects.toThrow(/version 2, newer/);
    await expect(withManifest({ emberwalkProject: 1, scene: "../a" })).rejects.toThrow(/outside/);
  });

  test("with our own error, however it is damaged, unless its files are unharmed", async () => {
    const zip = new Uint8Array(await (await exportProject(await hall())).arrayBuffer());
    const whole = await readZip(zip, "a.zip");
    const property = fc.asyncProperty(mutationsOf(zip), (bytes) =>
      readZip(bytes, "a.zip").then(
        (files) => files.forEach((content, path) => expect(content).toEqual(whole.get(path))),
        (error) => expect(error).toBeInstanceOf(EmberwalkError),
      ),
    );
    await fc.assert(property, seeded(100));
  });
});

test("any files come back from a zip as they went in", async () => {
  const name = fc.array(fc.constantFrom(..."a é模#%?&"), { maxLength: 5 });
  const path = fc.tuple(name, name, fc.constantFrom("png", "obj"));
  const entry = fc.tuple(
    path.map(([folder, file, ending]) => `f${folder.join("")}/f${file.join("")}.${ending}`),
    fc.uint8Array(),
  );
  const property = fc.asyncProperty(fc.array(entry), async (entries) => {
    const files = new Map(entries);
    expect(await readZip(await writeZip(files), "a.zip")).toEqual(files);
  });
  await fc.assert(property, seeded(20));
});

test("a link in a zip is left out", async () => {
  const link = [bytesOf("../outside"), { os: 3, attrs: 0o120777 << 16 }];
  const files = await readZip(zipSync({ a: bytesOf("x"), link }), "a.zip");
  expect([...files.keys()]).toEqual(["a"]);
});

test("a project that a Mac has zipped again, with its accents apart, has each file once", async () => {
  const files = {
    "emberwalk-project.json": { emberwalkProject: 1, scene: "café.scene.json" },
    ["café.scene.json".normalize("NFD")]: { emberwalk: 1, environment: { model: "é.glb" } },
    ["é.glb".normalize("NFD")]: floorGlb(),
  };
  const draft = await openZip(zipOf(files));
  expect([draft.path, ...draft.files.keys()]).toEqual(["café.scene.json", "é.glb"]);
});
