import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { runCommand } from "../../src/cli/program";
import { boxObj, floorGlb, SAMPLE_BVH, samplePng } from "../support/sample-files";
import { useTempFolders } from "../support/temp-folder";

const folderWith = useTempFolders();
const sceneOf = (model, settings = {}) => ({ emberwalk: 1, environment: { model, ...settings } });

async function run(...words) {
  const printed = { out: "", err: "" };
  const status = await runCommand(words, {
    packageFolder: process.cwd(),
    appFolder: "no-app",
    writeOut: (text) => (printed.out += text),
    writeErr: (text) => (printed.err += text),
  });
  return { status, ...printed };
}

/** Checks the first of the files. */
async function check(files) {
  const folder = folderWith(files);
  const { status, out } = await run("check", path.join(folder, Object.keys(files)[0]), "--json");
  return { status, folder, ...JSON.parse(out) };
}

describe("check", () => {
  test("reports a scene as it was understood, and its models", async () => {
    const report = await check({
      "a.scene.json": sceneOf("m\\a.glb", { scale: "2" }),
      "m/a.glb": floorGlb(),
    });
    expect(report).toMatchObject({ status: 0, ok: true, errors: [], warnings: [] });
    expect(report.summary.scene.environment).toMatchObject({ model: "m/a.glb", scale: 2 });
    expect(report.summary.models["m/a.glb"].triangles).toBe(2);
  });

  test("measures a glTF model through its node transforms", async () => {
    const model = floorGlb((json) => {
      json.nodes = [
        { children: [1, 2], scale: [2, 2, 2] },
        { mesh: 0 },
        { mesh: 0, translation: [0, 1, 5] },
      ];
      json.cameras = [{ name: "door", type: "perspective", perspective: { yfov: 1, znear: 0.1 } }];
    });
    expect((await check({ "a.glb": model })).summary.model).toMatchObject({
      triangles: 4,
      bounds: { min: [0, 0, 0], max: [8, 2, 14] },
      cameras: [{ name: "door", type: "perspective" }],
    });
  });

  test("counts strips, and each instance of a mesh", async () => {
    const model = floorGlb((json) => {
      json.extensionsUsed = ["EXT_mesh_gpu_instancing"];
      json.meshes[0].primitives = [{ attributes: { POSITION: 0 }, mode: 5 }];
      json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0 } } };
    });
    const { summary } = await check({ "a.glb": model });
    expect(summary.model).toMatchObject({ triangles: 8, bounds: { max: [8, 0, 4] } });
  });

  test("finds compressed data that cannot be decoded", async () => {
    const model = floorGlb((json) => {
      json.extensionsUsed = ["KHR_draco_mesh_compression"];
      const draco = { bufferView: 0, attributes: { POSITION: 0 } };
      json.meshes[0].primitives[0].extensions = { KHR_draco_mesh_compression: draco };
    });
    expect((await check({ "a.glb": model })).errors[0].message).toMatch(/cannot be decoded/);
  });

  test("reports an OBJ model with its textures", async () => {
    const obj = `mtllib a.mtl\nusemtl a\n${boxObj()}`;
    const { summary } = await check({
      "a.obj": obj,
      "a.mtl": "newmtl a\nmap_Kd a.png",
      "a.png": samplePng(),
    });
    expect(summary.model).toMatchObject({
      triangles: 12,
      textures: [{ name: "a.png", size: [4, 2] }],
    });
  });

  test("reports a BVH motion, or the line at which it breaks", async () => {
    const { summary, warnings } = await check({ "a.bvh": SAMPLE_BVH });
    expect(summary.motion).toEqual({ joints: 2, frames: 3, seconds: 1 });
    expect(warnings[0].message).toMatch(/humanoid/);
    const broken = await check({ "a.bvh": SAMPLE_BVH.replace("10 0 0", "10 0") });
    expect(broken).toMatchObject({ status: 1, errors: [{ line: 15 }] });
  });

  test("warns of units and up axis until the scene sets them", async () => {
    const model = { "a.obj": boxObj([1000, 800, 300]) };
    const unset = await check({ "a.scene.json": sceneOf("a.obj"), ...model });
    const set = await check({
      "a.scene.json": sceneOf("a.obj", { scale: 0.01, up: "z" }),
      ...model,
    });
    expect(unset.warnings.map(({ message }) => message).join()).toMatch(/centimetres.*Z-up/);
    expect([unset.ok, set.warnings]).toEqual([true, []]);
  });

  test.each([
    ["Models/a.glb", /differs in letter case from the file "models\/a.glb"/],
    ["models/b.glb", /was not found. Did you mean "models\/a.glb"/],
    ["../assets/a.glb", /is outside the scene's folder/],
    [".cache/a.glb", /is hidden/],
    ["models", /is a folder/],
  ])("says what is wrong with the path %s", async (model, message) => {
    const { status, folder, errors } = await check({
      "scenes/a.scene.json": sceneOf(model),
      "scenes/models/a.glb": floorGlb(),
      "scenes/.cache/a.glb": floorGlb(),
      "assets/a.glb": floorGlb(),
    });
    const file = path.join(folder, "scenes/a.scene.json");
    expect([status, errors]).toMatchObject([1, [{ file, line: 4, field: "environment.model" }]]);
    expect(`${errors[0].message} ${errors[0].hint}`).toMatch(message);
  });

  test("prints the summary as its result, and messages on standard error", async () => {
    const folder = folderWith({ "a.obj": `mtllib \x1b[2Ja.mtl\n${boxObj()}` });
    const { out, err } = await run("check", path.join(folder, "a.obj"));
    expect(out).toMatch(/triangles +12\n +size +10 × 3 × 8\n/);
    expect(err).toMatch(
      /^warning: .*a.obj, line 1: .*\\x1b.*\n.*is ready to show, with 1 warning.\n$/,
    );
  });

  test("finds nothing to say of the scenes that ship", async () => {
    for (const name of readdirSync("scenes").filter((each) => each.endsWith(".scene.json"))) {
      expect((await run("check", `scenes/${name}`)).err).toBe(`scenes/${name} is ready to show.\n`);
    }
  });
});

test.each([
  [0, ["--help"]],
  [0, ["--version"]],
  [1, ["check", "no-such.glb"]],
  [1, ["serve", "no-such.glb"]],
  [2, []],
  [2, ["chek"]],
  [2, ["check"]],
  [2, ["check", "a.glb", "b.glb"]],
  [2, ["serve", "--port", "70000"]],
])("the exit status is %d for %j", async (expected, words) => {
  const { status, out, err } = await run(...words);
  expect([status, out === "", err === ""]).toEqual([expected, expected !== 0, expected === 0]);
});

test("the program itself exits with that status, and with no stack trace", () => {
  const words = ["--import", "tsx", "src/cli/main.ts", "check", "no-such.glb"];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: no-such.glb: .*was not found.*\nno-such.glb has 1 error.\n$/);
});
