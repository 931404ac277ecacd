import { describe, expect, test } from "@jest/globals";
import { jointMatrices } from "../../src/algorithms/deform";
import { writeVcc } from "../../src/algorithms/formats/vcc/vcc";
import { draftLocation } from "../../src/project/draft";
import { inspectProject } from "../../src/project/open-project";
import { readZip } from "../../src/project/zip";
import { bareFloor, castIn } from "../../src/workshop/cast-in";
import { Bench } from "../../src/workshop/state/bench";
import { clickSurface, cutSegment } from "../../src/workshop/state/clicks";
import { closeItem, exportActive, openFiles } from "../../src/workshop/state/files";
import {
  chooseMethod,
  listMethods,
  obstacleOf,
  runMethods,
} from "../../src/workshop/state/methods";
import { panesOf } from "../../src/workshop/state/panes";
import { keepPose, reachFor } from "../../src/workshop/state/posing";
import { Orbit } from "../../src/workshop/view/orbit";
import { pickSurface } from "../../src/workshop/view/pick";
import { createTasks } from "../../src/workshop/worker/tasks";
import { sampleCharacter } from "../algorithms/samples";
import { boxObj } from "../support/sample-files";

const FLAG = writeVcc(sampleCharacter());
const SQUARE = "OFF\n4 2 0\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n3 0 1 3\n3 1 2 3\n";

const blobsOf = (files) =>
  new Map(Object.entries(files).map(([name, each]) => [name, new Blob([each])]));
const named = (bench, name) => bench.current.methods.find((method) => method.name === name);
const settled = (bench) => bench.job(async () => undefined);

/** A bench whose worker's tasks run here. A module's text is the name of the method that it has. */
async function benchWith(files) {
  const importText = async (name) => ({
    default: {
      name,
      about: "",
      inputs: [{ name: "mesh", needs: [] }],
      parameters: {},
      run: () => new Promise(() => {}),
    },
  });
  const tasks = createTasks({ importText });
  const bench = new Bench(
    (name, request, { signal, onProgress }) =>
      new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        tasks[name](request, onProgress).then(resolve, reject);
      }),
  );
  await listMethods(bench);
  await openFiles(bench, blobsOf(files));
  return bench;
}

describe("the bench", () => {
  test("opens what it can of a drop, and says why not the rest", async () => {
    const bench = await benchWith({
      "cut.vcc": FLAG.slice(0, 200),
      "a.off": SQUARE,
      "stray.js": "x.y",
    });
    expect(bench.current.items.map(({ name }) => name)).toEqual(["a.off"]);
    expect(bench.current.notice.problems).toMatchObject([{ file: "cut.vcc", field: "offset 200" }]);
    expect(bench.current.modules).toEqual([]);
  });

  test("two clicks measure a geodesic, and two methods are compared on one scale", async () => {
    const bench = await benchWith({ "a.off": SQUARE });
    chooseMethod(bench, named(bench, "geodesic.exact"));
    bench.update({ rival: named(bench, "geodesic.dijkstra"), showsDifference: true });
    for (const vertex of [0, 2]) clickSurface(bench, { face: 0, vertex });
    await settled(bench);
    expect(bench.current.given).toEqual({ source: 0, target: 2 });
    const [exact, dijkstra, difference] = panesOf(bench.current);
    expect([exact.paint.scale.high, dijkstra.paint.scale.high]).toEqual([2, 2]);
    expect(exact.paths).toHaveLength(1);
    expect(difference.paint.values[2]).toBeCloseTo(2 - Math.SQRT2);
  });

  test("a clicked segment is cut out, and that and closing are undone and redone", async () => {
    const bench = await benchWith({ "box.obj": boxObj([1, 1, 1]) });
    const triangles = () => bench.active?.character.mesh.indices.length / 3;
    const whole = triangles();
    chooseMethod(bench, named(bench, "segment.regions"));
    await runMethods(bench);
    clickSurface(bench, { face: 3, vertex: 0 });
    await cutSegment(bench, "rest");
    closeItem(bench, bench.active);
    bench.undo();
    expect([triangles(), bench.active.isEdited]).toEqual([whole - 2, true]);
    bench.undo();
    expect([triangles(), bench.active.isEdited]).toEqual([whole, false]);
    bench.redo();
    expect(triangles()).toBe(whole - 2);
  });

  test("says what a method lacks", async () => {
    const bench = await benchWith({ "a.off": SQUARE });
    const obstacles = ["skin.heat", "fuse.rims", "cut.segment"].map((name) => {
      chooseMethod(bench, named(bench, name));
      return obstacleOf(bench.current);
    });
    expect(obstacles).toEqual([
      "a.off has no skeleton.",
      "Open a second file, as the part.",
      "Choose the segment.",
    ]);
  });

  test("a module's method is offered, and one that never ends is cancelled", async () => {
    const bench = await benchWith({ "a.off": SQUARE });
    await openFiles(bench, blobsOf({ "mine.js": "mine.slow" }));
    expect(bench.current.method.name).toBe("mine.slow");
    bench.subscribe(({ job }) => job && queueMicrotask(() => bench.cancel()));
    await runMethods(bench);
    expect([bench.current.job, bench.current.notice, bench.current.results]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("a drag is one step to undo, and its pose can be kept as a clip", async () => {
    const bench = await benchWith({ "flag.vcc": FLAG });
    const tip = () => jointMatrices(bench.active.character.skeleton, bench.pose)[1].slice(12, 15);
    const near = (point) => point.map((each) => expect.closeTo(each, 2));
    bench.update({ joint: 1 });
    reachFor(bench, [0.6, 0.8, 0], false);
    reachFor(bench, [1, 0, 0], true);
    keepPose(bench);
    expect([bench.clip.name, bench.current.pose, tip()]).toEqual([
      "pose",
      undefined,
      near([1, 0, 0]),
    ]);
    bench.undo();
    bench.undo();
    expect(tip()).toEqual(near([0, 1, 0]));
  });

  test("exports a format of several files as a zip, and says what it cannot hold", async () => {
    const bench = await benchWith({ "flag.vcc": FLAG });
    const { name, file } = await exportActive(bench, "obj");
    const files = await readZip(new Uint8Array(await file.arrayBuffer()), name);
    expect([...files.keys()].sort()).toEqual(["flag.mtl", "flag.obj", "flag_1.png"]);
    expect(bench.current.notice.problems[0].message).toMatch(/cannot hold the skeleton/);
  });
});

test("a character is cast in a scene that is sound, in either role", async () => {
  const casting = { name: "flag.vcc", file: new Blob([FLAG]) };
  const roles = ["avatar", "character", "character"];
  const draft = roles.reduce((last, role) => castIn(last, { ...casting, role }), bareFloor());
  const { source, path } = draftLocation(draft);
  const { scene, errors } = await inspectProject(source, path);
  expect(errors).toEqual([]);
  expect(scene.avatar.model).toBe("flag.vcc");
  expect(scene.characters).toMatchObject([{ id: "flag", position: [0, 0, -3] }, { id: "flag-2" }]);
});

test("the ray through a point's pixel meets the mesh at that point, after any move of the view", () => {
  const orbit = new Orbit();
  const area = { left: 300, width: 300, height: 500 };
  const point = [0.9, 1.7, 0];
  orbit.frame({ min: [0, 0, 0], max: [1, 2, 0] });
  orbit.turn([40, -30]);
  orbit.pan([15, 5], area);
  orbit.zoomAt([400, 100], 0.6, area);
  const hit = pickSurface(
    sampleCharacter().mesh,
    orbit.rayThrough(orbit.project(point, area), area),
  );
  expect(hit).toEqual({ face: 0, vertex: 2, point: point.map((each) => expect.closeTo(each, 9)) });
});
