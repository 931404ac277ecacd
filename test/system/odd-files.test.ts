/** One project, saved and named in every awkward way, through each door that it can take. */
import { readFileSync, renameSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { checkFile } from "../../src/cli/check";
import { DiskFolder } from "../../src/cli/disk-folder";
import { publishFile } from "../../src/cli/publish";
import { startServer } from "../../src/cli/server";
import { draftLocation, openDraft } from "../../src/project/draft";
import { gatherFiles } from "../../src/project/gather-files";
import { locateUrl } from "../../src/project/http-source";
import { encodePath } from "../../src/project/paths";
import { exportProject, openDropped } from "../../src/project/project-zip";
import { follow } from "../../src/scene-file/field-path";
import {
  boxObj,
  floorGlb,
  floorGltf,
  SAMPLE_BVH,
  samplePng,
  SAVED_FORMS,
} from "../support/sample-files";
import { everyField } from "../support/schema-fields";
import { useTempFolders } from "../support/temp-folder";

const FOLDER = "模型 #1 café";
const SCENE_FILE = "展 #2?.Scene.JSON";
const nameOf = (file) =>
  `new 100% ${file.replace(".", "?.").replace(/\.\w+$/, (end) => end.toUpperCase())}`;
const at = (file) => `${FOLDER}/${nameOf(file)}`;

const position = [0, 0, 0];
const figure = { model: at("figure.glb"), clips: { walk: at("walk.bvh") } };
const layers = [{ name: "a", life: 1, look: { sprite: { image: at("spark.png") } } }];
const voice = { en: at("voice.wav") };
const SCENE = {
  emberwalk: 1,
  environment: { model: at("hall.obj") },
  avatar: figure,
  characters: [{ id: "a", position, ...figure, clip: at("wave.bvh") }],
  crowds: [{ id: "a", position, count: 1, ...figure }],
  effectDefinitions: { own: { layers, styles: { other: { layers } } } },
  sky: { image: at("sky.png") },
  props: [
    { id: "a", position, model: at("prop.gltf"), levels: [{ model: at("far.glb"), distance: 9 }] },
  ],
  trees: [{ id: "a", position, leaf: at("leaf.png") }],
  sprites: [{ id: "a", position, image: at("sprite.png") }],
  backdrops: [{ id: "a", image: at("hills.png"), distance: 9, height: 9 }],
  hotspots: [{ id: "a", position, image: at("map.png"), audio: voice, video: at("film.webm") }],
  tours: [{ id: "a", guide: "a", stops: [{ position, narration: voice }] }],
  sounds: [{ id: "a", file: at("bell.wav") }],
  blocks: [{ id: "a", do: [{ type: "go-to-scene", scene: at("next.json") }] }],
};

function propGltf() {
  const { json } = floorGltf();
  json.buffers[0].uri = encodeURIComponent(nameOf("prop.bin"));
  return { ...json, images: [{ uri: `..\\${FOLDER}\\${nameOf("paint.png")}` }] };
}

const PICTURES = ["spark", "sky", "leaf", "sprite", "hills", "map", "paint", "wall", "door"];
const texturedObj = (mtl) => `mtllib ${nameOf(mtl)}\nusemtl a\n${boxObj()}`;
const ASSETS = {
  ...Object.fromEntries(PICTURES.map((name) => [at(`${name}.png`), samplePng()])),
  [at("hall.obj")]: texturedObj("hall.mtl"),
  [at("hall.mtl")]: `newmtl a\nmap_Kd ..\\${FOLDER}\\${nameOf("wall.png")}`,
  [at("figure.glb")]: floorGlb(),
  [at("far.glb")]: floorGlb(),
  [at("prop.gltf")]: propGltf(),
  [at("prop.bin")]: floorGltf().binary,
  [at("walk.bvh")]: SAMPLE_BVH,
  [at("wave.bvh")]: SAMPLE_BVH,
  [at("voice.wav")]: "RIFF....WAVE",
  [at("bell.wav")]: "RIFF....WAVE",
  [at("film.webm")]: Uint8Array.of(0x1a, 0x45, 0xdf, 0xa3),
  [at("next.json")]: { emberwalk: 1, environment: { model: nameOf("next.obj") } },
  [at("next.obj")]: texturedObj("next.mtl"),
  [at("next.mtl")]: `newmtl a\nmap_Kd ${nameOf("door.png")}`,
};
const ALL_FILES = [SCENE_FILE, ...Object.keys(ASSETS)].sort();

const TYPED = `// ${"给博物馆".repeat(40)}\n${JSON.stringify(SCENE, undefined, 2)}`
  .replaceAll("/new", "\\new")
  .replace(/"\w{3,}":/g, (key) => (/own|other/.test(key) ? key : key.toUpperCase()))
  .replace(/ (\d)(,?)$/gm, ' "$1",');

const folderWith = useTempFolders();
const appFolder = folderWith({
  "index.html": "",
  "_emberwalk/viewer.json": { page: "", worker: "_emberwalk/w.js", files: [] },
  "_emberwalk/w.js": "",
});
const packageFolder = process.cwd();

/** With accents apart in the names on disk, as a Mac leaves them. */
function writeProject() {
  const assets = Object.entries(ASSETS).map(([name, content]) => [name.normalize("NFD"), content]);
  const scene = SAVED_FORMS["UTF-16 with no mark"](TYPED.replaceAll("\n", "\r\n"));
  const folder = folderWith({ ...Object.fromEntries(assets), [SCENE_FILE]: scene });
  const [file, site] = [SCENE_FILE, "site"].map((name) => path.join(folder, name));
  const publish = () =>
    publishFile({ file, folder: site, appFolder, packageFolder, onProgress() {} });
  return { folder, file, site, publish };
}

async function expectWhole(location) {
  const { scene, files, errors, warnings, leftOut } = await gatherFiles(location);
  expect([...errors, ...warnings, ...leftOut]).toEqual([]);
  expect([...files.keys()]).toEqual(ALL_FILES);
  expect(scene).toMatchObject(SCENE);
}

test("the project uses every field that names a file", () => {
  const routes = everyField()
    .filter(({ form }) => form["x-asset"])
    // A path by language is a form of the same field, and a block is the same wherever it stands.
    .map(({ route }) => route.replace(/\.\*$/, "").replace(/.*\.scene$/, "blocks.*.do.*.scene"));
  expect(routes.filter((route) => follow(SCENE, route).length === 0)).toEqual([]);
});

test("check understands it", async () => {
  const report = await checkFile(writeProject().file, packageFolder);
  expect(report).toMatchObject({ ok: true, warnings: [], summary: { scene: SCENE } });
});

test("a page gets all of it from serve", async () => {
  const server = await startServer({
    appFolder,
    packageFolder,
    file: writeProject().file,
    port: 0,
  });
  await expectWhole(locateUrl(SCENE_FILE, server.url)).finally(() => server.close());
});

test("a published site has all of it, and keeps it offline under the addresses that are asked for", async () => {
  const { site, publish } = writeProject();
  await publish();
  // Byte for byte by name, as a Linux server finds files.
  const read = async (file) => Uint8Array.from(readFileSync(path.join(site, file)));
  await expectWhole({ source: { read }, path: SCENE_FILE });
  const worker = readFileSync(path.join(site, "emberwalk-offline.js"), "utf8");
  const kept = JSON.parse(/\[.*\]/.exec(worker)[0]).map(({ url }) => url);
  expect(kept).toEqual([...ALL_FILES, "index.html"].map((file) => `./${encodePath(file)}`));
});

test("it comes back from a project zip", async () => {
  const source = new DiskFolder(writeProject().folder);
  const zip = await exportProject(await openDraft({ source, path: SCENE_FILE }));
  await expectWhole(draftLocation(await openDropped(new Map([["a.ZIP", zip]]))));
});

test.each(["leaf.png", "wave.bvh", "film.webm", "prop.bin", "paint.png", "wall.png", "door.png"])(
  "%s in another letter case is caught by check, and stops a publish",
  async (name) => {
    const { folder, file, publish } = writeProject();
    const onDisk = path.join(folder, at(name).normalize("NFD"));
    renameSync(onDisk, onDisk.replace("new 100%", "New 100%"));
    const { errors, warnings } = await checkFile(file, packageFolder);
    expect([...errors, ...warnings]).toMatchObject([
      { message: expect.stringContaining(`"${at(name)}" differs in letter case`) },
    ]);
    await expect(publish()).rejects.toThrow(`"${at(name)}" differs in letter case`);
  },
);

test("a texture outside the folder stops a publish", async () => {
  const outside = floorGlb((json) => (json.images = [{ uri: "%2e%2e/a.png" }]));
  const folder = folderWith({ "a.png": samplePng(), "show/a.glb": outside });
  const [file, site] = ["show/a.glb", "site"].map((name) => path.join(folder, name));
  await expect(
    publishFile({ file, folder: site, appFolder, packageFolder, onProgress() {} }),
  ).rejects.toThrow(/outside the scene's folder[^]*Nothing was published/);
});
