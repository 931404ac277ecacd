import { afterEach, beforeAll, expect, it } from "@jest/globals";
import { ModelMaker } from "../../support/model-maker";
import { sceneOf } from "../../support/walkthrough";

const [RED, GREEN, BLUE] = [0, 1, 2];
/** The view takes in 16 by 10 m of floor: baked to the left of x = 0, and lit to the right. */
const ABOVE = { id: "above", position: [0, 10, 0.001], target: [0, 0, 0], fov: 53.13 };
const VIEW = { width: 160, height: 100 };
const floorAt = (picture, x, z) => picture.color(0.5 + x / 16, 0.5 + z / 10, 0.01);

const light = { color: "#00ff00", intensity: 2, range: 0.9, offset: [0, 0.4, 0] };
const lamp = {
  layers: [{ name: "lamp", life: 1, emission: { rate: 1 }, look: { billboard: "none", light } }],
};

async function files() {
  const maker = new ModelMaker();
  maker.box(
    [-5, -0.1, 0],
    [10, 0.2, 20],
    maker.material({ color: [0.02, 0.02, 0.02], unlit: true }),
  );
  maker.box([5, -0.1, 0], [10, 0.2, 20]);
  const scene = sceneOf("floor.glb", {
    spawn: { position: [0, 0, 9] },
    sky: { time: "night", ambient: 0.1 },
    cameras: [ABOVE],
    effectDefinitions: { lamp },
  });
  return { "floor.scene.json": scene, "floor.glb": await maker.glb() };
}

function tests(walk) {
  let dark;
  const add = (id, effect, position, settings = {}) =>
    walk.call("effects.add", { id, effect, position, ...settings });
  const gainAt = (picture, x, z, channel = RED) =>
    floorAt(picture, x, z)[channel] - floorAt(dark, x, z)[channel];

  beforeAll(async () => {
    await walk.call("setCamera", "above");
    dark = await walk.picture(2);
  });
  afterEach(async () => {
    for (const { id } of (await walk.state()).effects) await walk.call("effects.remove", id);
  });

  it("a fire warms a lit floor and flickers, and its light follows it onto a baked one", async () => {
    await add("fire", "fire", [5, 0, 0], { size: 0.6 });
    const frames = [await walk.picture(1.5), await walk.picture(0.2), await walk.picture(0.2)];
    const reds = frames.map((picture) => gainAt(picture, 4, 0));
    expect(Math.min(...reds)).toBeGreaterThan(25);
    expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(2);
    expect(gainAt(frames[0], 4, 0, BLUE)).toBeLessThan(reds[0] / 2);

    await walk.call("effects.move", "fire", [-5, 0, 0]);
    const moved = await walk.picture(0.1);
    expect(gainAt(moved, -4, 0)).toBeGreaterThan(5);
    expect(gainAt(moved, 4, 0)).toBeCloseTo(0, -0.5);
  });

  it("a shell that bursts out of view flashes over the ground in its colour", async () => {
    await add("shell", "fireworks", [0, 0, 9], { style: "willow", color: "#ff0000" });
    const flash = await walk.picture(1.9);
    expect(gainAt(flash, 4, 0)).toBeGreaterThan(20);
    expect(gainAt(flash, 4, 0, GREEN)).toBeLessThan(0.7 * gainAt(flash, 4, 0));
    expect(gainAt(await walk.picture(1.4), 4, 0)).toBeLessThan(5);
  });

  it("32 shine at once, and the brightest are kept when there are more", async () => {
    const places = Array.from({ length: 40 }, (_, n) => [2 * (n % 8) - 7, 2 * (n >> 3) - 4]);
    for (const [index, [x, z]] of places.entries()) {
      await add(`lamp ${index}`, "lamp", [x, 0, z], { intensity: index < 8 ? 0.2 : 1 });
    }
    const picture = await walk.picture(1.5);
    const shining = places.map((place) => gainAt(picture, ...place, GREEN) > 10);
    expect(shining).toEqual(places.map((_, index) => index >= 8));
  });
}

export const effectLight = { files, scene: "floor.scene.json", size: VIEW, tests };
