import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { zipSync } from "fflate";
import { EmberwalkError } from "../../src/core/error";
import { addFiles, draftLocation, draftText } from "../../src/project/draft";
import { openProject } from "../../src/project/open-project";
import { exportProject, openDropped } from "../../src/project/project-zip";
import { readZip } from "../../src/project/zip";
import { boxObj, bytesOf, floorGlb, mutationsOf, samplePng, seeded } from "../support/sample-files";

const SCENE = `{ // mine
  "emberwalk": 1, "x-client": [1.50], "environment": { "model": "模型 #1/hall.glb" } }`;
const filesOf = (files) =>
  new Map(Object.entries(files).map(([name, each]) => [name, bytesOf(each)]));
const zipOf = (files) => zipSync(Object.fromEntries(filesOf(files)));
const openZip = (zip) => openDropped(new Map([["a.zip", zip]]));
const hall = () => openDropped(filesOf({ "a.scene.json": SCENE, "模型 #1/hall.glb": floorGlb() }));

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
  test.each(["../a", "a/../../b", "..\\a", "/a", "C:/a", "a/.. /b"])(
    "with the entry %s",
    (name) => {
      expect(() => readZip(zipOf({ [name]: "x" }), "a.zip")).toThrow(/^a.zip: .*leads outside/);
    },
  );

  test("if it declares too much, or less than it holds", () => {
    const zip = zipSync({ a: floorGlb(), b: new Uint8Array(9000) }, { level: 0 });
    expect(() => readZip(withField(zip, 24, 2 ** 31), "a.zip")).toThrow(/2048 MB unpacked/);
    expect(() => readZip(withField(zip, 24, 1), "a.zip")).toThrow(/sizes do not add up/);
  });

  test("if its project is of a later version, or names a scene outside", async () => {
    const withManifest = (manifest) => openZip(zipOf({ "emberwalk-project.json": manifest }));
    await expect(withManifest({ emberwalkProject: 2 })).rejects.toThrow(/version 2, newer/);
    await expect(withManifest({ emberwalkProject: 1, scene: "../a" })).rejects.toThrow(/outside/);
  });

  test("with our own error, however it is damaged", async () => {
    const zip = new Uint8Array(await (await exportProject(await hall())).arrayBuffer());
    const property = fc.asyncProperty(mutationsOf(zip), (bytes) =>
      openZip(bytes).then(
        (draft) => expect(draft.document).toBeDefined(),
        (error) => expect(error).toBeInstanceOf(EmberwalkError),
      ),
    );
    await fc.assert(property, seeded(100));
  });
});
