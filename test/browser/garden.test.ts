import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { vec3 } from "gl-matrix";
import { launchBrowser } from "../../scripts/browser/launch";
import { wishForStillness } from "../support/browser";
import { openWalkthrough, RENDERERS, serveFile } from "../support/walkthrough";
import { LOOK_SIZE, withReference } from "./garden-looks";

let browser, server;
beforeAll(async () => ([browser, server] = await Promise.all([launchBrowser(), serveFile()])));
afterAll(() => Promise.all([browser.close(), server.close()]));

const effectNamed = (state, id) => state.effects.find((effect) => effect.id === id);
const isFlame = ([red, green, blue]) => red > 220 && green > 110 && blue < green;
const firstPictures = [];
const size = { width: 400, height: 225 };

/** The mean difference of a channel from a reference's, out of 255. */
const TOLERANCE = 4;
const LOOKS = ["gate", "pond", "court", "hall"];
/** The views that show the most, and so take the most draws. */
const FULLEST = ["third-person", "terrace"];

// One visit, in order: loading the garden takes a software rasteriser many seconds.
describe.each(RENDERERS)("a visit to the default scene on %s", (renderer) => {
  const fetched = new Set();
  const walk = {};
  beforeAll(async () => {
    const before = (page) => page.context().on("request", (request) => fetched.add(request.url()));
    Object.assign(walk, await openWalkthrough(browser, server, { renderer }, { ...size, before }));
    await walk.ready();
  });
  afterAll(() => walk.page.close());

  test("arrives on the ground, with every effect already running and the fire in view", async () => {
    const picture = await walk.picture();
    firstPictures.push(picture);
    const state = await walk.state();
    expect(state.renderer).toBe(renderer);
    expect(state.camera.id).toBe("first-person");
    expect(state.visitor.grounded).toBe(true);
    for (const id of ["lantern", "fire", "smoke", "fireworks", "fountain"]) {
      expect([id, effectNamed(state, id).particles > 0]).toEqual([id, true]);
    }
    expect(state.characters[0].clip).not.toBeNull();
    const [x, y] = effectNamed(state, "fire").screen;
    const around = [x - 8, y - 8, x + 8, y + 8].map(
      (at, n) => at / (n % 2 ? size.height : size.width),
    );
    expect(picture.share(isFlame, around)).toBeGreaterThan(0.04);
    expect(picture.contrast()).toBeGreaterThan(15);
  });

  if (renderer === "webgl2") {
    describe("from its cameras", () => looks(walk));
    describe("by hand", () => controls(walk));
  }

  test("nothing was logged as an error or asked of another origin", async () => {
    expect(walk.faults).toEqual([]);
    expect(await walk.page.locator(".ew-notice").allTextContents()).toEqual([]);
  });

  test("it downloads at most 6 MB compressed, with the page and all that comes late", async () => {
    const urls = [...fetched].filter((url) => url.startsWith(server.url));
    const bodies = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
    expect(urls.some((url) => url.endsWith("garden.glb"))).toBe(true);
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(6e6);
  });
});

test("both renderers draw the same garden", () => {
  const [webgl2, webgpu] = firstPictures;
  expect(webgl2.difference(webgpu)).toBeLessThan(2);
});

function looks(walk) {
  beforeAll(async () => {
    await walk.page.setViewportSize(LOOK_SIZE);
    // A change of camera is then a cut.
    await wishForStillness(walk.page, true);
  });
  afterAll(async () => {
    await walk.call("setCamera", "first-person");
    await walk.page.setViewportSize(size);
    await wishForStillness(walk.page, false);
    await walk.advance(0);
  });

  test.each([...LOOKS, ...FULLEST])(
    "%s takes at most 100 draws, and keeps its look",
    async (id) => {
      await walk.call("setCamera", id);
      const picture = await walk.picture();
      const { drawCalls } = (await walk.state()).stats;
      expect(drawCalls).toBeGreaterThan(20);
      expect(drawCalls).toBeLessThanOrEqual(100);
      expect(picture.contrast()).toBeGreaterThan(15);
      if (!LOOKS.includes(id)) return;
      const [seen, reference] = await withReference(picture, id);
      expect(seen.difference(reference)).toBeLessThan(TOLERANCE);
    },
  );
}

function controls(walk) {
  test("dragging the fire moves it, holds the camera still and leaves its sparks behind", async () => {
    const before = await walk.state();
    const { screen, position: start } = effectNamed(before, "fire");
    await walk.page.mouse.move(...screen);
    expect(await walk.page.locator("canvas").evaluate((canvas) => canvas.style.cursor)).toBe(
      "grab",
    );
    await walk.page.mouse.down();
    await walk.page.mouse.move(size.width * 0.45, size.height * 0.72, { steps: 4 });
    await walk.advance(0.2);
    await walk.page.mouse.up();

    const after = await walk.state();
    const end = effectNamed(after, "fire").position;
    expect(vec3.distance(start, end)).toBeGreaterThan(1.5);
    expect(after.camera.forward).toEqual(before.camera.forward);
    const particles = await walk.call("effects.sample", "fire");
    const near = (place) =>
      particles.filter(([x, , z]) => Math.hypot(x - place[0], z - place[2]) < 0.8);
    expect(near(start).length).toBeGreaterThan(5);
    expect(near(end).length).toBeGreaterThan(0);
  });

  test("W walks at 1.6 m/s the way the visitor faces", async () => {
    const before = (await walk.state()).visitor.position;
    await walk.hold("KeyW", 1.5);
    const { visitor, camera } = await walk.state();
    const moved = vec3.subtract([], visitor.position, before);
    expect(vec3.length(moved)).toBeGreaterThan(2.15);
    expect(vec3.length(moved)).toBeLessThan(2.41);
    expect(vec3.angle(moved, [camera.forward[0], 0, camera.forward[2]])).toBeLessThan(0.02);
  });

  test("V swaps to third person, behind the avatar", async () => {
    await walk.page.keyboard.press("KeyV");
    await walk.advance(1.5);
    const { camera } = await walk.state();
    const head = await walk.call("characters.joint", "visitor", "head");
    expect(camera.id).toBe("third-person");
    expect(vec3.distance(camera.position, head)).toBeGreaterThan(1.5);
    expect(vec3.angle(camera.forward, vec3.subtract([], head, camera.position))).toBeLessThan(0.3);
  });

  test("a number key flies to a scene camera, and a button comes back", async () => {
    const start = (await walk.state()).camera.position;
    await walk.page.keyboard.press("Digit2");
    await walk.advance(0.4);
    const midway = (await walk.state()).camera.position;
    await walk.advance(3);
    const { camera } = await walk.state();
    expect(camera.id).toBe("pond");
    expect(vec3.distance(midway, start)).toBeGreaterThan(0.05);
    expect(vec3.distance(midway, camera.position)).toBeGreaterThan(0.05);

    await walk.choose("Views", "First person");
    expect((await walk.state()).camera.id).toBe("first-person");
    await walk.choose("Views", "Moon gate");
    expect((await walk.state()).camera.id).toBe("gate");
  });
}
