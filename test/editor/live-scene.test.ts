// When the editor has its scene built again. The walkthrough is a stand-in that builds on command.
import { expect, jest, test } from "@jest/globals";
import { Store } from "../../src/core/store";
import { missingFile } from "../../src/project/file-source";
import { readSceneFile } from "../../src/scene-file/read-scene";
import { documentOf } from "./documents";

const nothing = () => {};
const whenIdle = () => new Promise((resolve) => setImmediate(resolve));

jest.unstable_mockModule("../../src/walkthrough/loader", () => ({
  showFailure(_status, error) {
    throw error;
  },
}));
jest.unstable_mockModule("../../src/editor/live/live-view", () => ({
  liveViewOf: (visit) => ({
    visit,
    findings: [],
    walkable: {},
    probe: { cast: () => visit },
    follower: {
      built: { scene: visit.parts.project.scene },
      problems: [],
      canPlay: () => true,
      follow: jest.fn(),
      setPlaying: nothing,
      restart: nothing,
    },
  }),
}));
const { LiveScene } = await import("../../src/editor/live/live-scene");

const CRATE = { id: "crate", model: "crate.glb", position: [0, 0, 0], solid: true };
const LEAVE = {
  id: "leave",
  when: { type: "start" },
  do: [{ type: "go-to-scene", scene: "b.scene.json" }],
};

function edit(sections) {
  const document = documentOf(sections);
  const orders = [];
  let onVisit;
  const runner = {
    status: new Store({ errors: [], warnings: [] }),
    onVisit: (listener) => ((onVisit = listener), nothing),
    async open(locate) {
      orders.push(locate);
      runner.status.update({ loading: {}, errors: [] });
    },
  };
  const camera = { subscribe: () => nothing, standBehind: jest.fn() };
  const live = new LiveScene(runner, document, camera, new AbortController().signal);

  /** Ends the last build, or else does as a rule that leads to another scene. */
  async function arrive(path = document.draft.path, warnings = []) {
    const { scene } = readSceneFile(await orders.at(-1)().source.read(document.draft.path), "");
    const exhibit = { rules: scene.rules, replace: ({ rules }) => (exhibit.rules = rules) };
    const roam = { cameras: {}, setCamera: nothing };
    runner.current = { parts: { project: { location: { path }, scene }, site: {}, exhibit, roam } };
    runner.status.update({ loading: undefined, warnings });
    onVisit(runner.current);
    await whenIdle();
    return exhibit;
  }
  return { document, live, runner, camera, orders, arrive };
}

test("a rule leads to another scene for the visit alone, and editing goes on where it was", async () => {
  const { document, live, runner, camera, orders, arrive } = edit({ rules: [LEAVE] });
  expect((await arrive()).rules).toEqual([]);
  live.setMode({});
  const other = await arrive("b.scene.json", [{ message: "Not this scene's." }]);
  expect([live.elsewhere, live.surfaces.cast(), orders.length]).toEqual([
    "b.scene.json",
    undefined,
    1,
  ]);
  expect([other.rules.length, document.warnings]).toEqual([1, []]);

  live.setMode(undefined);
  expect([other.rules, document.warnings, orders.length]).toEqual([[], [], 2]);
  await arrive();
  expect(live.surfaces.cast()).toBe(runner.current);
  expect(camera.standBehind).toHaveBeenCalledTimes(1);
});

test("the walkable area follows a solid prop while it is shown, with one build at a time", async () => {
  const { document, live, orders, arrive } = edit({ props: [CRATE] });
  const builds = async (x, options) => {
    document.set(["props", 0, "position"], [x, 0, 0], options);
    await whenIdle();
    return orders.length;
  };
  await arrive();
  expect(await builds(1)).toBe(1);
  live.show({ walkable: true, isCovered: false });
  await arrive();
  expect([orders.length, await builds(2, { ongoing: true })]).toEqual([2, 2]);
  expect([await builds(3), await builds(4), await builds(5)]).toEqual([3, 3, 3]);
  await arrive();
  expect([orders.length, live.view.follower.built.scene.props[0].position]).toEqual([3, [5, 0, 0]]);
});

test("a build that lacked a file is tried again when that file is added, and not before", async () => {
  const { document, runner, orders } = edit();
  runner.status.update({ loading: undefined, errors: missingFile("room.glb").problems });
  const buildsAfter = async (name) => {
    document.addFiles(new Map([[name, new Blob()]]));
    await whenIdle();
    return orders.length;
  };
  expect([await buildsAfter("chair.glb"), await buildsAfter("room.glb")]).toEqual([1, 2]);
});

test("changes wait while the designer covers the scene", async () => {
  const { document, live, arrive } = edit();
  await arrive();
  const { follow } = live.view.follower;
  live.show({ walkable: false, isCovered: true });
  follow.mockClear();
  document.set(["title"], "Hall");
  await whenIdle();
  expect(follow).not.toHaveBeenCalled();
  live.show({ walkable: false, isCovered: false });
  expect(follow.mock.lastCall[1].title).toBe("Hall");
});
