import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { openPage } from "../support/browser";
import { ModelMaker } from "../support/model-maker";
import { openWalkthrough, RENDERERS, sceneOf, serveFiles } from "../support/walkthrough";

const spawn = { position: [0, 0, 2], heading: 0 };
const fire = { id: "fire", effect: "fire", position: [0, 0, -2] };
const pond = { id: "pond", position: [3, 0.1, 0], size: [2, 2] };

const HOST_PAGE = `<!doctype html><link rel="icon" href="data:,">
<div id="a" style="width:160px;height:120px;float:left"></div>
<div id="b" style="width:160px;height:120px;float:left"></div>
<script type="module">
  import { createWalkthrough } from "/_emberwalk/emberwalk.js";
  const options = { scene: "one.scene.json", quality: "low", clock: "manual" };
  window.walks = [
    createWalkthrough(a, { ...options, renderer: "webgl2" }),
    createWalkthrough(b, { ...options, renderer: "webgpu" }),
  ];
</script>`;

let browser, server;
beforeAll(async () => {
  const files = {
    "one.scene.json": sceneOf("court.glb", { title: "One", spawn, effects: [fire], water: [pond] }),
    "two.scene.json": sceneOf("court.glb", { title: "Two", spawn }),
    "court.glb": await new ModelMaker().court().glb(),
    "host.html": HOST_PAGE,
  };
  [browser, server] = await Promise.all([launchBrowser(), serveFiles(files)]);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

describe("two walkthroughs on an author's own page", () => {
  let page, faults;
  beforeAll(async () => ({ page, faults } = await openPage(browser, `${server.url}host.html`)));
  afterEach(() => expect(faults).toEqual([]));
  afterAll(() => page.close());

  const states = () => page.evaluate(() => Promise.all(window.walks.map((walk) => walk.state())));
  const advance = (seconds) =>
    page.evaluate((span) => Promise.all(window.walks.map((walk) => walk.advance(span))), seconds);

  test("scene switches, some in mid-load, end on the last and leave nothing behind", async () => {
    await advance(0);
    const before = await states();
    expect(before.map(({ renderer }) => renderer)).toEqual(RENDERERS);
    await page.evaluate(async () => {
      for (const walk of window.walks) {
        await walk.load("two.scene.json");
        const loads = [];
        for (const wait of [0, 100, 400]) {
          loads.push(walk.load("two.scene.json"));
          await new Promise((resolve) => setTimeout(resolve, wait));
        }
        await Promise.all([...loads, walk.load("one.scene.json")]);
      }
    });
    await advance(0);
    expect((await states()).map(({ stats }) => stats)).toEqual(before.map(({ stats }) => stats));
  });

  test("keys go to the one that has the focus", async () => {
    await page.locator("#b canvas").focus();
    await page.keyboard.down("KeyS");
    await advance(1);
    await page.keyboard.up("KeyS");
    const [idle, focused] = await states();
    expect(idle.visitor.position[2]).toBeCloseTo(2);
    expect(focused.visitor.position[2]).toBeGreaterThan(3);
    expect(focused.stats.particles).toBe(idle.stats.particles);
  });

  test("one outlives the other", async () => {
    const refusal = await page.evaluate(() => {
      const gone = window.walks.shift();
      gone.dispose();
      return gone.state().catch((error) => error.message);
    });
    expect(refusal).toContain("disposed");
    expect(await page.locator("#a *").count()).toBe(0);
    await advance(0.5);
    expect((await states())[0].stats.particleDrawCalls).toBeGreaterThan(0);
  });
});

// The kiosk's tests run the live clock on WebGPU.
test("the live clock runs by itself, and keys work with no click first", async () => {
  const query = { renderer: "webgl2", clock: "live", scene: "two.scene.json" };
  const walk = await openWalkthrough(browser, server, query, { width: 160, height: 90 });
  await walk.ready();
  await walk.page.keyboard.down("ArrowUp");
  const walked = await walk.page.evaluate(async () => {
    for (;;) {
      const { visitor } = await window.emberwalk.state();
      if (visitor.position[2] < 1.5) return visitor;
      await new Promise(requestAnimationFrame);
    }
  });
  expect(walked.grounded).toBe(true);
  expect(await walk.page.title()).toBe("Two");
  expect(walk.faults).toEqual([]);
});
