import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { runCommand } from "../../src/cli/program";
import { SAMPLE_BVH } from "../support/sample-files";
import { useTempFolders } from "../support/temp-folder";

const folderWith = useTempFolders();

/** A unit square, and a triangle that does not touch it. */
const SQUARE = "OFF\n7 2 0\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n5 0 0\n6 0 0\n5 1 0\n4 0 1 2 3\n3 4 5 6\n";

const HEIGHT_MODULE = `export default ({ vertexCount }) => ({
  name: "measure.height",
  about: "How high each vertex is.",
  inputs: [{ name: "mesh", needs: ["mesh"] }],
  parameters: {
    floorLevel: { type: "number", about: "Where 0 is.", default: 0 },
    upsideDown: { type: "boolean", about: "Measure down.", default: false },
  },
  run: ([{ mesh }], { floorLevel, upsideDown }) => ({
    values: Array.from({ length: vertexCount(mesh) }, (_, vertex) =>
      (mesh.positions[3 * vertex + 1] - floorLevel) * (upsideDown ? -1 : 1)),
  }),
});`;

/** Runs a command line in which `@` stands for the folder. */
async function run(folder, line) {
  const printed = { out: "", err: "" };
  const words = line.split(" ").map((word) => word.replace("@", folder + path.sep));
  const status = await runCommand(words, {
    packageFolder: process.cwd(),
    appFolder: "no-app",
    writeOut: (text) => (printed.out += text),
    writeErr: (text) => (printed.err += text),
  });
  return { status, ...printed };
}

describe("convert", () => {
  test("makes a VCC file that a scene can use, and says what OBJ cannot hold", async () => {
    const scene = {
      emberwalk: 1,
      environment: { model: "guide.obj" },
      avatar: { model: "guide.vcc" },
    };
    const folder = folderWith({ "a.scene.json": scene });
    expect(await run(folder, "convert assets/guide.glb @guide.vcc")).toMatchObject({
      status: 0,
      err: "",
    });
    const toObj = await run(folder, "convert @guide.vcc @guide.obj");
    expect(toObj.err).toMatch(/OBJ cannot hold the skeleton, the clips or the weights\./);
    expect(toObj.out).toMatch(/guide\.obj\n.*guide_1\.jpg\n.*guide\.mtl\n/);

    const { ok, summary } = JSON.parse((await run(folder, "check @a.scene.json --json")).out);
    expect(ok).toBe(true);
    expect(summary.models["guide.vcc"]).toMatchObject({
      joints: 29,
      clips: expect.arrayContaining(["walk"]),
    });
    expect(summary.models["guide.obj"].triangles).toBe(summary.models["guide.vcc"].triangles);
  });

  test.each([
    ["@a.bvh @a.obj", /needs a mesh/],
    ["@a.off @a.bvh2", /Did you mean "bvh"/],
    ["@a.off @a.off", /write over/],
    ["@b.off @b.obj", /b\.off.*not found/],
  ])("refuses %s, and writes nothing", async (files, message) => {
    const folder = folderWith({ "a.bvh": SAMPLE_BVH, "a.off": SQUARE });
    expect(await run(folder, `convert ${files}`)).toMatchObject({
      status: 1,
      out: "",
      err: expect.stringMatching(message),
    });
    expect(existsSync(path.join(folder, "a.obj"))).toBe(false);
    expect(readFileSync(path.join(folder, "a.off"), "utf8")).toBe(SQUARE);
  });
});

describe("check", () => {
  test("tells how a mesh's faces join", async () => {
    const { out } = await run(folderWith({ "a.off": SQUARE }), "check @a.off --json");
    expect(JSON.parse(out).summary).toMatchObject({
      model: { format: "off", vertices: 7, triangles: 3 },
      mesh: { pieces: 2, boundaryEdges: 7, eulerCharacteristic: 2 },
    });
  });

  test("gives the offset at which a VCC file is cut short", async () => {
    const cut = readFileSync("test/fixtures/version-1.vcc").subarray(0, 300);
    const { status, err } = await run(folderWith({ "a.vcc": cut }), "check @a.vcc");
    expect([status, err]).toEqual([1, expect.stringMatching(/a\.vcc, offset 300: .*truncated/)]);
  });
});

describe("run", () => {
  test("prints a value for each vertex of the file, and null where there is none", async () => {
    const { status, out } = await run(
      folderWith({ "a.off": SQUARE }),
      "run geodesic.exact @a.off --source 1 --json",
    );
    expect(status).toBe(0);
    const distances = [1, 0, 1, Math.SQRT2].map((each) => expect.closeTo(each, 9));
    expect(JSON.parse(out).values).toEqual([...distances, null, null, null]);
  });

  test("offers a module's method with its own options", async () => {
    const folder = folderWith({ "a.off": SQUARE, "height.mjs": HEIGHT_MODULE });
    const mine = "--module @height.mjs";
    expect((await run(folder, `run ${mine}`)).out).toMatch(/measure\.height +How high/);
    expect((await run(folder, `run measure.height --help ${mine}`)).out).toMatch(
      /--floor-level NUMBER +Where 0 is\. \(default 0\)/,
    );
    const { out } = await run(
      folder,
      `run measure ${mine} --upside-down @a.off --floor-level -2 --json --out @b.off`,
    );
    expect(JSON.parse(out).values).toEqual([-2, -2, -3, -3, -2, -2, -3]);
    expect(readFileSync(path.join(folder, "b.off"), "utf8")).toMatch(/^COFF\n7 3/);
  });

  test.each([
    ["geodesic.exakt @a.off", 2, /Did you mean "geodesic\.exact"/],
    ["geodesic @a.off", 2, /several methods/],
    ["geodesic.exact", 2, /takes one file/],
    ["geodesic.exact @a.off --sorce 1", 2, /Did you mean "--source"/],
    ["geodesic.exact @a.off --source", 2, /needs a value/],
    ["geodesic.exact @a.off --source 7", 1, /--source: .*from 0 to 6/],
    ["motion.normalise @a.off", 1, /needs a skeleton/],
  ])("refuses %s", async (line, status, message) => {
    const result = await run(folderWith({ "a.off": SQUARE }), `run ${line}`);
    expect(result).toEqual({ status, out: "", err: expect.stringMatching(message) });
  });
});
