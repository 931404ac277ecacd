import { describe, expect, test } from "@jest/globals";
import { describeProblem } from "../../src/core/error";
import { memorySource } from "../../src/project/memory-source";
import { inspectProject } from "../../src/project/open-project";
import { bytesOf, floorGlb, samplePng } from "../support/sample-files";

const position = [0, 0, 0];
const scatter = [{ count: 5, position, size: [4, 4] }];
const told = (problems) => problems.map(describeProblem);

async function inspect(fields, files = {}, options = {}) {
  const model = floorGlb((json) => {
    json.nodes[0].name = "rock";
    json.materials = [{ name: "moss" }];
  });
  const scene = {
    emberwalk: 1,
    ...fields,
    environment: { model: "site.glb", ...fields.environment },
  };
  const all = { "a.scene.json": scene, "site.glb": model, "kit.glb": model, ...files };
  const source = memorySource(
    new Map(Object.entries(all).map(([path, each]) => [path, bytesOf(each)])),
  );
  const reads = [];
  const read = (path) => {
    reads.push(path);
    return source.read(path);
  };
  return { ...(await inspectProject({ read }, "a.scene.json", options)), reads };
}

describe("the files of scenery", () => {
  const fields = {
    props: [
      { id: "solid", model: "kit.glb", position },
      { id: "again", model: "kit.glb", scatter },
      { id: "far", model: "lost.glb", scatter },
    ],
    trees: [{ id: "tree", position, leaf: "leaf.png" }],
    sprites: [{ id: "kite", image: "kite.png", position }],
    backdrops: [{ id: "hills", image: "cut.png", distance: 100, height: 10 }],
  };
  const files = {
    "leaf.png": samplePng(),
    "kite.png": samplePng(),
    "cut.png": samplePng().subarray(0, 40),
  };
  const faults = [
    expect.stringMatching(/props\[2\]\.model.*"lost.glb" was not found/s),
    expect.stringMatching(/cut\.png.*truncated/s),
  ];

  test("a check names each one that is missing or broken", async () => {
    expect(told((await inspect(fields, files)).errors)).toEqual(faults);
  });

  test("a visit leaves what is not solid until later, and reads nothing twice", async () => {
    const project = await inspect(fields, files, { deferScenery: true });
    expect(project.reads).toEqual(["a.scene.json", "kit.glb", "leaf.png", "site.glb"]);
    expect(project.errors).toEqual([]);
    const rest = await project.readRest();
    expect(project.reads.slice(4)).toEqual(["lost.glb", "kite.png", "cut.png"]);
    expect([...rest.models.keys(), ...rest.assets.keys()].sort()).toEqual(["kit.glb", "kite.png"]);
    expect(told(rest.errors)).toEqual(faults);
  });
});

test("a name that the model does not have is reported, with the likely one", async () => {
  const { errors, warnings } = await inspect({
    environment: { sway: { mos: 0.1, moss: 0.1 } },
    props: [
      {
        id: "a",
        model: "kit.glb",
        node: "rok",
        scatter: [{ ...scatter[0], on: ["rock", "mosss"] }],
      },
    ],
  });
  expect(told(errors)).toEqual([expect.stringMatching(/no node "rok".*"rock"/s)]);
  expect(told(warnings)).toEqual([
    expect.stringMatching(/no material "mos".*"moss"/s),
    expect.stringMatching(/scatter\[0\]\.on\[1\].*"mosss".*"moss"/s),
  ]);
});

test.each([
  [{ props: [{ id: "a", model: "kit.glb" }] }, /props\[0\].*stands nowhere/s],
  [{ trees: [{ id: "a", scatter: [{ ...scatter[0], count: 2001 }] }] }, /2001 copies.*2000/s],
  [{ trees: [{ id: "a", position, size: [2, 1] }] }, /size.*smaller one first/s],
  [{ trees: [{ id: "a", position, kind: "wilow" }] }, /kind.*"willow"/s],
  [{ trees: [{ id: "a", places: [{ heading: 9 }] }] }, /places\[0\].*position/s],
  [{ trees: [{ id: "a", scatter: scatter[0] }] }, /scatter.*list/s],
])("a mistake in scenery is explained: %#", async (fields, message) => {
  expect(told((await inspect(fields)).errors)).toEqual([expect.stringMatching(message)]);
});

test("the view can be one of the model's cameras, once that is listed", async () => {
  const theatre = floorGlb((json) => {
    json.cameras = [{ type: "perspective", perspective: { yfov: 1, znear: 0.1 } }];
    json.nodes.push({ name: "Stalls", camera: 0 }, { camera: 0 });
  });
  const open = (cameras) =>
    inspect({ view: "stalls", environment: { cameras } }, { "site.glb": theatre });
  const listed = await open(["Stalls", "camera0", "Stals"]);
  expect(listed.scene.view).toBe("Stalls");
  expect(told(listed.warnings)).toEqual([
    expect.stringMatching(/cameras\[2\].*Did you mean "Stalls"/),
  ]);
  expect(told((await open()).errors)).toEqual([expect.stringContaining('"environment.cameras"')]);
});

test("an effect needs a position, unless it is attached", async () => {
  const open = (fields) => inspect({ effects: [{ id: "torch", effect: "fire", ...fields }] });
  expect((await open({ attach: { character: "visitor" } })).scene.effects[0].position).toEqual(
    position,
  );
  expect(told((await open()).errors)).toEqual([
    expect.stringMatching(/effects\[0\].position: .*"attach"/),
  ]);
});

describe("a Radiance sky", () => {
  const header = Buffer.from("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n");
  const packedRow = [2, 2, 0, 8, 136, 9, 136, 9, 8, 1, 2, 3, 4, 5, 6, 7, 8, 136, 128];
  const plainRow = Array(32).fill(9);
  const errorsOf = async (bytes) =>
    told((await inspect({ sky: { image: "sky.hdr" } }, { "sky.hdr": bytes })).errors);

  test.each([[packedRow], [plainRow]])(
    "is accepted whole, and not a byte short: %#",
    async (row) => {
      const whole = Buffer.concat([header, Buffer.from([...row, ...row])]);
      expect(await errorsOf(whole)).toEqual([]);
      expect(await errorsOf(whole.subarray(0, -1))).toEqual([
        expect.stringMatching(/1 of its 2 rows/),
      ]);
    },
  );
});
