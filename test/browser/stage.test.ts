import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { actAsLeastDevice } from "../support/least-device";
import { ModelMaker } from "../support/model-maker";
import {
  openWalkthrough,
  PACKAGE_FOLDER,
  RENDERERS,
  sceneOf,
  serveFiles,
} from "../support/walkthrough";

const spawn = { position: [0, 0, 2], heading: 0 };
const night = { time: "night" };

/** A post on the left, a glowing red block, and a two-sided card that is seen from behind. */
function yard() {
  const maker = new ModelMaker();
  maker.box([0, -0.1, 0], [40, 0.2, 40]);
  maker.box([-2, 2, -4], [1.5, 4, 0.3]);
  maker.box([1, 1.6, -5], [0.8, 0.8, 0.8], maker.material({ color: [1, 0.02, 0.02], glow: 6 }));
  const card = maker.material({ color: [0.7, 0.7, 0.7] }).setDoubleSided(true);
  const corners = [-4.6, 0.2, -6, -4.6, 1.4, -6, -3.4, 1.4, -6, -3.4, 0.2, -6];
  const away = [0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1];
  maker.shape({ positions: corners, normals: away, indices: [0, 1, 2, 0, 2, 3] }, card);
  // Under water, so it must not be reflected.
  maker.box([3, 0.04, -5], [1, 0.06, 1], maker.material({ color: [0, 1, 0], glow: 3 }));
  return maker;
}

function bakedCourt() {
  const maker = new ModelMaker();
  return maker.court(maker.material({ color: [0.08, 0.08, 0.08], unlit: true }));
}

const lamps = Array.from({ length: 32 }, (_, index) => ({
  id: `lamp ${index}`,
  position: [(index % 8) - 3.5, 0.6 + 0.8 * Math.floor(index / 8), -3.85],
  color: "#00ff00",
  intensity: 0.6,
  range: 0.45,
}));

let browser, server;
beforeAll(async () => {
  const pond = { id: "pond", position: [0, 0.2, -5], size: [14, 10], ripple: 0.15 };
  const footlight = { id: "a", position: [-4, 0.8, -5], color: "#0000ff", intensity: 4, range: 2 };
  const files = {
    "day.scene.json": sceneOf("yard.glb", { spawn, sky: { sunHeading: 0 } }),
    "dusk.scene.json": sceneOf("yard.glb", { spawn, sky: { time: "dusk", sunHeading: -30 } }),
    "pond.scene.json": sceneOf("yard.glb", {
      spawn,
      sky: night,
      water: [pond],
      lights: [footlight],
    }),
    "baked.scene.json": sceneOf("baked.glb", { spawn, sky: night }),
    "lamps.scene.json": sceneOf("court.glb", {
      spawn,
      sky: night,
      lights: lamps,
      characters: [{ id: "guest", model: "figure.glb", position: [4.6, 0, -3] }],
    }),
    "yard.glb": await yard().glb(),
    "baked.glb": await bakedCourt().glb(),
    "court.glb": await new ModelMaker().court().glb(),
    "figure.glb": readFileSync(path.join(PACKAGE_FOLDER, "assets/figure.glb")),
  };
  [browser, server] = await Promise.all([launchBrowser(), serveFiles(files)]);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

describe.each(RENDERERS)("on %s at high quality, on the least capable device", (renderer) => {
  let walk, placeOf;
  beforeAll(async () => {
    const before = (page) => page.addInitScript(actAsLeastDevice);
    walk = await openWalkthrough(browser, server, { renderer, quality: "high" }, { before });
    const [eyeX, eyeY, eyeZ] = (await walk.state()).camera.position;
    const spread = Math.tan(Math.PI / 6);
    // Where a point shows from the spawn, which looks level along −Z with 60° from top to bottom.
    placeOf = ([x, y, z]) => [
      0.5 + (x - eyeX) / (eyeZ - z) / spread / (16 / 9) / 2,
      0.5 - (y - eyeY) / (eyeZ - z) / spread / 2,
    ];
  });
  afterAll(() => walk.page.close());

  test("by day the sky is blue and the sun casts a shadow; dusk is darker, and warm on the sun's side", async () => {
    const day = await walk.picture();
    const [red, , blue] = day.color(0.8, 0.15, 0.1);
    expect(blue).toBeGreaterThan(red + 15);
    const inShadow = day.brightness(...placeOf([-2, 0, -2.2]));
    expect(day.brightness(...placeOf([2, 0, -2.2]))).toBeGreaterThan(inShadow + 25);

    await walk.load("dusk.scene.json");
    const dusk = await walk.picture();
    expect(dusk.brightness(0.8, 0.1)).toBeLessThan(day.brightness(0.8, 0.1) - 60);
    expect(dusk.color(0.8, 0.47)[0]).toBeGreaterThan(dusk.color(0.8, 0.47)[2] + 30);
  });

  test("at night a bright thing glows past its edge, and it and a lit card show in rippling water", async () => {
    await walk.load("pond.scene.json");
    const picture = await walk.picture();
    const beside = picture.color(...placeOf([1.75, 1.9, -5]), 0.008);
    const faraway = picture.color(...placeOf([5.5, 1.9, -5]), 0.008);
    expect(beside[0]).toBeGreaterThan(faraway[0] + 25);

    const [red, green] = picture.color(...placeOf([1, -1.2, -5]));
    expect(red).toBeGreaterThan(green + 80);
    expect(picture.color(...placeOf([5.5, -1.2, -5]))[0]).toBeLessThan(60);
    expect(picture.color(...placeOf([-4, -0.4, -6]))[2]).toBeGreaterThan(110);
    expect((await walk.picture(0.7)).difference(picture)).toBeGreaterThan(0.1);
  });

  test("each of 32 lamps lights its own patch of wall, with a character in the scene", async () => {
    await walk.load("lamps.scene.json");
    const picture = await walk.picture();
    const dark = lamps.filter(({ position: [x, y] }) => {
      const [red, green] = picture.color(...placeOf([x, y, -4]), 0.006);
      return green < red + 60;
    });
    expect(dark).toEqual([]);
  });

  test("a baked wall catches a fire's light, which follows the fire and compiles nothing", async () => {
    await walk.load("baked.scene.json");
    const [left, right] = [placeOf([-3.4, 0.8, -4]), placeOf([3.4, 0.8, -4])];
    const unlit = await walk.picture();
    await walk.page.evaluate(() => {
      window.compiled = 0;
      for (const [owner, name] of [
        [WebGL2RenderingContext.prototype, "compileShader"],
        [GPUDevice.prototype, "createShaderModule"],
      ]) {
        const original = owner[name];
        owner[name] = function (...args) {
          window.compiled++;
          return original.apply(this, args);
        };
      }
    });
    await walk.call("effects.add", { id: "fire", effect: "fire", position: [-2.4, 0, -3] });
    const before = await walk.picture(1.5);
    await walk.call("effects.move", "fire", [2.4, 0, -3]);
    const after = await walk.picture(0.5);
    const warmth = (picture, place) => picture.color(...place)[0] - unlit.color(...place)[0];
    expect(warmth(before, left)).toBeGreaterThan(warmth(before, right) + 15);
    expect(warmth(after, right)).toBeGreaterThan(warmth(after, left) + 15);
    expect(await walk.page.evaluate(() => window.compiled)).toBe(0);
  });

  test("no shader failed", () => expect(walk.faults).toEqual([]));
});
