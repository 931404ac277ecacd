// What needs a page of its own. The rest is in parts/scenery.ts.
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { openWalkthrough, serveFiles } from "../support/walkthrough";
import { sceneryFiles } from "./scenery-scene";

const isRed = ([red, green, blue]) => red > 1.8 * Math.max(green, blue) + 15;

/** With reduced motion, a change of camera is a cut. */
const SMALL = {
  width: 192,
  height: 108,
  before: (page) => page.emulateMedia({ reducedMotion: "reduce" }),
};

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());

async function open(files, query) {
  const server = await serveFiles(files);
  const walk = await openWalkthrough(browser, server, query, SMALL);
  await walk.ready();
  return {
    ...walk,
    async from(camera, seconds = 0) {
      await walk.call("setCamera", camera);
      return walk.picture(seconds);
    },
    async close() {
      await walk.page.close();
      await server.close();
    },
  };
}

test("relief keeps an impostor true at high quality", async () => {
  const onlyHuts = (scene) => ({
    ...scene,
    ...{ props: scene.props.slice(0, 2), trees: [], sprites: [], backdrops: [], water: [] },
    wind: {},
  });
  const walk = await open(await sceneryFiles(onlyHuts), { renderer: "webgpu", quality: "high" });
  const [mesh, impostor] = [await walk.from("mesh above"), await walk.from("impostor above")];
  expect(impostor.share(isRed)).toBeGreaterThan(0.05);
  expect(impostor.difference(mesh)).toBeLessThan(2.5);
  expect(walk.faults).toEqual([]);
  await walk.close();
});

test("scenery that is not solid is fetched once the scene runs, and a missing file is named", async () => {
  const files = await sceneryFiles(({ emberwalk, environment }) => ({
    emberwalk,
    environment,
    props: [{ id: "hut", model: "hut.glb", position: [0, 0, -5], solid: false, far: "model" }],
    sprites: [{ id: "lost", image: "lost.png", position: [0, 0, 0] }],
  }));
  const server = await serveFiles(files);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const before = (page) => page.route("**/hut.glb", (route) => held.then(() => route.continue()));
  const query = { clock: "live", renderer: "webgl2" };
  const walk = await openWalkthrough(browser, server, query, { ...SMALL, before });
  await walk.ready();
  const { meshes } = (await walk.state()).stats;
  release();
  await walk.page.locator(".ew-notice", { hasText: "lost.png" }).waitFor();
  while ((await walk.state()).stats.meshes !== meshes + 3) await walk.page.waitForTimeout(50);
  await walk.page.close();
  await server.close();
});
