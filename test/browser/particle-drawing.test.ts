import { afterAll, afterEach, beforeAll, describe, expect, it } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { BUILT_IN_EFFECTS } from "../../src/particles/effects";
import { serveTestPages } from "../support/browser";
import { MIDDLE, openLab, SIZE } from "./particle-lab";

const [RED, GREEN, BLUE] = [0, 1, 2];
const FRAMES = { image: "frames.png", columns: 2 };
/** A square, red above and green below. */
const FLAG = { sprite: FRAMES, flipbook: { cycles: 0 }, size: 2 };
const near = (value, within) => expect.closeTo(value, -Math.log10(2 * within + 0.01));

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveTestPages()]);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

describe.each(["webgl2", "webgpu"])("particles drawn with %s", (renderer) => {
  let page, faults, call, draw, shoot;
  const shootLook = (look, view?, layer = {}) => shoot({ layers: [{ look, ...layer }] }, view);

  beforeAll(async () => {
    ({ page, faults, call, draw, shoot } = await openLab(browser, server, renderer));
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => page.close());

  it.each(["screen", "point"])(
    "a %s particle has its place, size and colour",
    async (billboard) => {
      const look = { billboard, size: 2, color: "#ff0000", brightness: 0.5 };
      const picture = await shootLook(look, {}, { at: [1, 2, 0] });
      expect(picture.box()).toEqual({ x: 60, y: 24, width: near(20, 1), height: near(20, 1) });
      expect(picture.at(60, 24)).toEqual([near(127, 4), 0, 0]);
    },
  );

  it("a particle smaller than a pixel dims instead of flickering", async () => {
    const look = { size: 0.04, brightness: 16 };
    for (const x of [0, 0.02, 0.04]) {
      const picture = await shootLook(look, {}, { at: [x, x, 0] });
      expect(picture.total(RED)).toEqual(near(16 * 255 * 0.48 ** 2 * (Math.PI / 12), 100));
    }
  });

  it("a frame between two steps shows the particle between them", async () => {
    const layer = { look: { size: 1 }, launch: { speed: 60, direction: [1, 0, 0] } };
    const late = await shoot({ layers: [layer], steps: 2 });
    expect(late.box().x - (await draw({ fraction: 0.5 })).box().x).toEqual(near(6, 0.5));
  });

  it("heat cools from bright yellow to dim red", async () => {
    const look = {
      size: 2,
      heat: {
        energy: [
          [0, 1],
          [1, 0],
        ],
        hot: 4000,
      },
    };
    const hot = (await shootLook(look)).middle;
    const cool = (await shoot({ layers: [{ look }], steps: 240 })).middle;
    expect(cool[RED]).toBeLessThan(hot[RED] / 3);
    expect(cool[GREEN] / cool[RED]).toBeLessThan(0.75 * (hot[GREEN] / hot[RED]));
  });

  it("a screen billboard rolls with the camera, and a world one stays upright", async () => {
    const rolled = { up: [1, 0, 0] };
    const tall = { ...FLAG, size: 1, aspect: 3 };
    expect((await shootLook(tall, rolled)).box().height).toEqual(near(36, 2));
    const world = await shootLook({ ...tall, billboard: "world" }, rolled);
    expect(world.box().width).toEqual(near(36, 2));
  });

  it("an axial billboard turns only about its axis, and a flat one not at all", async () => {
    const above = { eye: [0, 3.46, 2] };
    const sizeOf = async (billboard, view) => (await shootLook({ ...FLAG, billboard }, view)).box();
    expect((await sizeOf("world", above)).height).toEqual(near(24, 2));
    expect((await sizeOf("axial", above)).height).toEqual(near(12, 2));
    expect((await sizeOf("axial", { eye: [4, 0, 0] })).width).toEqual(near(24, 2));
    expect((await sizeOf("flat", above)).height).toEqual(near(21, 2));
    expect((await sizeOf("flat", { eye: [0, 0.7, 3.94] })).height).toBeLessThan(6);
  });

  it("a billboard that faces the viewpoint widens at the edge of the view", async () => {
    const widthOf = async (facing) =>
      (await shootLook({ ...FLAG, facing }, {}, { at: [2.5, 0, 0] })).box().width;
    expect(await widthOf("plane")).toEqual(near(24, 2));
    expect(await widthOf("viewpoint")).toEqual(near(29, 2));
  });

  it("a tumbling card turns over as it flies, and lies still at rest", async () => {
    const look = { ...FLAG, billboard: "tumbling", spin: 180 };
    const areas = async (motion) => {
      const seen = [];
      for (const steps of [1, 16, 31, 46]) {
        const picture = await shoot({ layers: [{ look, motion }], steps }, { eye: [0, 4, 0.01] });
        seen.push((picture.total(RED) + picture.total(GREEN)) / 255);
      }
      return [Math.min(...seen), Math.max(...seen)];
    };
    const [least, most] = await areas("free");
    expect(least).toBeLessThan(0.5 * most);
    expect(await areas("resting")).toEqual([near(22 ** 2, 20), near(22 ** 2, 20)]);
  });

  it("reduced motion calms twinkles and dims flashes", async () => {
    const twinkle = { at: [-2, 0, 0], look: { size: 2, color: "#ff0000", twinkle: { rate: 1 } } };
    const light = { intensity: 1, range: 1, flash: 1 };
    const flash = { at: [2, 0, 0], look: { size: 2, color: "#00ff00", light } };
    const darkest = async (gentle) => {
      const seen = [];
      for (const steps of [1, 21, 41])
        seen.push(await shoot({ layers: [twinkle, flash], steps, gentle }));
      return [
        Math.min(...seen.map(({ at }) => at(24, MIDDLE)[RED])),
        seen[0].at(72, MIDDLE)[GREEN],
      ];
    };
    expect(await darkest(false)).toEqual([near(0, 15), near(255, 5)]);
    expect(await darkest(true)).toEqual([near(180, 8), near(76, 4)]);
  });

  it("a stretched line trails behind its particle", async () => {
    const look = { ...FLAG, size: 0.5, billboard: "stretched", stretch: 0.5 };
    const layer = { look, at: [-2, 0, 0], launch: { speed: 4, direction: [1, 0, 0] } };
    const picture = await shoot({ layers: [layer], steps: 60 });
    expect(picture.box()).toMatchObject({ x: near(60, 2), width: near(29, 2), height: near(6, 1) });
    expect(picture.box(RED).x).toBeGreaterThan(picture.box(GREEN).x);
  });

  it("a ribbon follows the curve that its particle flew", async () => {
    const look = { billboard: "none", size: 0.3, brightness: 40, ribbon: { seconds: 2 } };
    const launch = { speed: Math.hypot(4, 4.905), direction: [4, 4.905, 0] };
    const layer = { look, launch, at: [-2, 0, 0], forces: { gravity: 1 } };
    const picture = await shoot({ layers: [layer], steps: 60 });
    expect(picture.at(MIDDLE, MIDDLE - 15)[RED]).toBe(255);
    expect(picture.at(MIDDLE - 12, MIDDLE - 11)[RED]).toBe(255);
    expect(picture.middle).toEqual([0, 0, 0]);
  });

  it("an author's flipbook is upright and fades from frame to frame", async () => {
    const look = { sprite: FRAMES, size: 2 };
    const first = await shootLook(look);
    expect(first.at(MIDDLE, MIDDLE - 6)).toEqual([near(255, 3), 0, 0]);
    expect(first.at(MIDDLE, MIDDLE + 6)).toEqual([0, near(255, 3), 0]);
    const halfway = await shoot({ layers: [{ look }], steps: 300 });
    expect(halfway.at(MIDDLE, MIDDLE - 6)).toEqual([near(127, 6), 0, near(127, 6)]);
    const unblended = { look: { ...look, flipbook: { blend: false } } };
    expect((await shoot({ layers: [unblended], steps: 330 })).middle).toEqual([0, 0, 255]);
  });

  it("a missing image is reported by name, and dots stand in", async () => {
    const picture = await shootLook({ sprite: { image: "lost.png" }, size: 2 });
    expect(picture.warnings).toMatchObject([{ file: "lost.png" }]);
    expect(picture.middle[RED]).toBeGreaterThan(240);
  });

  it("a soft particle fades as it nears a wall, and a wall hides it", async () => {
    const wall = { at: [0, 0, -0.5], size: [9, 9, 1], color: [0, 0, 0] };
    const redAt = async (z) =>
      (await shoot({ boxes: [wall], layers: [{ at: [0, 0, z], look: { size: 2, softness: 1 } }] }))
        .middle[RED];
    expect(await redAt(1.1)).toBeGreaterThan(245);
    expect(await redAt(0.5)).toEqual(near(127, 6));
    expect(await redAt(0.05)).toBeLessThan(5);
    expect(await redAt(-0.2)).toBe(0);
  });

  it("walking through fog brings no flash", async () => {
    await call("arrange", { layers: [{ look: { size: 3, cover: 1 } }] });
    const reds = [];
    for (let z = 2.4; z > -0.2; z -= 0.2) {
      reds.push((await draw({ eye: [0, 0, z], target: [0, 0, -9] })).middle[RED]);
    }
    expect([reds[0], reds.at(-1)]).toEqual([near(255, 4), 0]);
    expect(Math.max(...reds.slice(1).map((red, step) => Math.abs(red - reds[step])))).toBeLessThan(
      40,
    );
  });

  it("covering particles are in order across emitters as the camera circles", async () => {
    const colors = ["#ff0000", "#00ff00", "#0000ff"];
    const spot = (index, radius) =>
      [Math.sin(index * 2.0944), 0, Math.cos(index * 2.0944)].map((value) => value * radius);
    const layers = colors.map((color, index) => ({
      at: spot(index, 0.3),
      emitter: { shape: "sphere", radius: 0.02 },
      emission: { bursts: [{ count: 150 }] },
      look: { color, size: 2, cover: 1, opacity: 0.2 },
    }));
    await call("arrange", { layers });
    for (const index of colors.keys()) {
      const { middle } = await draw({ eye: spot(index, 4) });
      expect(middle).toEqual(colors.map((_, channel) => near(channel === index ? 255 : 0, 6)));
    }
  });

  it("glass behind a flame does not paint over it", async () => {
    const glass = { at: [0, 0, -1], size: [9, 9, 0.1], color: [0, 0, 1], alpha: 0.8 };
    const layers = [{ look: { color: "#ff0000", size: 2, cover: 1 } }];
    const picture = await shoot({ boxes: [glass], layers });
    expect(picture.middle).toEqual([near(255, 5), 0, near(0, 5)]);
    expect(picture.at(20, 20)[BLUE]).toBeGreaterThan(190);
  });

  it("smoke is lit by the sky, by the sun from its side, and by a fire nearby", async () => {
    const puff = { look: { sprite: "smoke", size: 3, cover: 1, lit: 1 } };
    expect((await shoot({ layers: [puff] })).total(RED)).toBe(0);
    const sky = await shoot({ layers: [puff], surroundings: { skyColor: [0, 0, 1] } });
    expect(sky.middle).toEqual([0, 0, near(150, 70)]);
    const rightSide = async (sunDirection) =>
      (await shoot({ layers: [puff], surroundings: { sunColor: [0, 3, 0], sunDirection } })).at(
        MIDDLE + 8,
        MIDDLE,
      )[GREEN];
    expect(await rightSide([1, 0, 0])).toBeGreaterThan(1.3 * (await rightSide([-1, 0, 0])));
    const light = { color: "#ff0000", intensity: 12, range: 10 };
    const fire = { at: [0, -2, 0], emission: { rate: 1 }, look: { billboard: "none", light } };
    const lit = await shoot({ layers: [puff, fire], steps: 90 });
    expect(lit.middle[RED]).toBeGreaterThan(40);
    expect(lit.total(GREEN)).toBe(0);
  });

  it("a spot lights the smoke in its cone, and no other", async () => {
    const puff = (x) => ({ at: [x, 0, 0], look: { size: 1, cover: 1, lit: 1 } });
    const spot = { direction: [-0.6, 0, -0.8], innerCosine: 0.95, outerCosine: 0.9 };
    const lamps = [{ position: [0, 0, 2], color: [0, 1, 0], intensity: 20, range: 20, spot }];
    const picture = await shoot({ layers: [puff(-1.5), puff(1.5)], lamps });
    expect([picture.at(30, MIDDLE)[GREEN], picture.at(66, MIDDLE)[GREEN]]).toEqual([
      near(160, 30),
      0,
    ]);
  });

  it("the scene's fog dims what is far", async () => {
    const picture = await shoot({ layers: [{ look: { size: 2 } }], fog: 0.1 });
    expect(picture.middle[RED]).toEqual(near(255 * Math.exp(-0.4 * 2.2), 5));
  });

  it("a layer of haze dims only what is seen through it", async () => {
    const haze = {
      color: [0, 0, 0],
      density: 0,
      layer: { density: 0.2, level: 1, thickness: 0.1 },
    };
    const redAt = async (y) => {
      const scene = { layers: [{ at: [0, y, 0], look: { size: 2 } }], surroundings: { haze } };
      return (await shoot(scene, { eye: [0, y, 4], target: [0, y, 0] })).middle[RED];
    };
    expect([await redAt(0), await redAt(3)]).toEqual([near(255 * Math.exp(-0.8), 5), near(255, 5)]);
  });

  it("half resolution matches full, right up to a silhouette", async () => {
    const post = { at: [0.62, 1, 2], size: [1, 2.25, 0.01], color: [0, 0, 1] };
    const shootFog = (halfResolution) =>
      shoot({
        boxes: [post],
        layers: [
          { at: [0, 0.5, 0], look: { size: 5, cover: 1, color: "#ff0000", halfResolution } },
        ],
      });
    const [full, half] = [await shootFog(false), await shootFog(true)];
    expect([full.drawCalls, half.drawCalls]).toEqual([1, 2]);
    for (let step = 30; step < 66; step++) {
      for (const place of [
        [step, 44],
        [56, step],
      ]) {
        expect(half.at(...place)).toEqual(full.at(...place).map((value) => near(value, 16)));
      }
    }
  });

  it("two cameras each get their own order, and time stands still", async () => {
    const puff = (color, z) => ({ at: [0, 0, z], look: { color, size: 2, cover: 1 } });
    const { time } = await shoot({ layers: [puff("#ff0000", 0.2), puff("#00ff00", -0.2)] });
    await call("addSecondCamera", [0, 0, -4]);
    const picture = await draw();
    expect(picture.at(SIZE / 4, MIDDLE)).toEqual([near(255, 6), near(0, 6), 0]);
    expect(picture.at((3 * SIZE) / 4, MIDDLE)).toEqual([near(0, 6), near(255, 6), 0]);
    expect(picture.time).toBe(time);
  });

  it("a mirror shows what is above it, the right way up, and not what is below", async () => {
    const spot = (color, y) => ({ at: [0, y, 0], look: { color, size: 1 } });
    const box = { at: [2, 1, 0], size: [0.5, 0.5, 0.01], color: [0, 0, 1] };
    await call("arrange", { layers: [spot("#ff0000", 1), spot("#00ff00", -1)], boxes: [box] });
    const [above, below, mesh] = await call("reflect", { eye: [0, 1, 4] });
    expect([above.sum, below.sum]).toEqual([near(8000, 3000), 0]);
    expect(above.row).toEqual(near(mesh.row, 1));
  });

  it.each([65, 257, 1000])("%i emitters all show, in one draw", async (count) => {
    const look = { size: 0.1, brightness: 4 };
    const place = (index) => [(index % 32) * 3 + 1.5, Math.floor(index / 32) * 3 + 1.5];
    const layers = Array.from({ length: count }, (_, index) => {
      const [x, y] = place(index);
      return { look, at: [(x - MIDDLE) / 12, (MIDDLE - y) / 12, 0] };
    });
    const picture = await shoot({ layers });
    const shown = layers.filter(
      (_, index) => picture.at(...place(index).map(Math.floor))[RED] > 99,
    );
    expect([shown.length, picture.drawCalls]).toEqual([count, 1]);
  });

  it("hot air shifts what is behind it, and not what is in front", async () => {
    await call("addShimmer");
    const stripe = (z) => ({
      at: [0.5 * (1 - z / 4), 0, z],
      size: [(1 - z / 4) * (2 / 3), 9, 0.01],
      color: [1, 1, 1],
    });
    const air = { look: { sprite: "drop", size: 3, shimmer: 1 } };
    const moved = async (z) => {
      const still = await shoot({ boxes: [stripe(z)] });
      const hot = await shoot({ boxes: [stripe(z)], layers: [air] });
      return [46, 47, 52, 53, 54, 55, 60, 61].some(
        (x) => Math.abs(hot.at(x, MIDDLE)[RED] - still.at(x, MIDDLE)[RED]) > 60,
      );
    };
    expect([await moved(-1), await moved(1)]).toEqual([true, false]);
  });

  it("a left-handed scene shows a sprite the same way round", async () => {
    const look = { ...FLAG, billboard: "world", rotation: 90 };
    const right = await shootLook(look);
    await call("start", { renderer, rightHanded: false });
    const left = await shootLook(look);
    expect(right.box(RED).x).toBeLessThan(MIDDLE - 4);
    expect(left.box(RED)).toEqual(right.box(RED));
  });

  it("particles are back after the context or the device is lost", async () => {
    const layer = { life: 0.5, emission: { rate: 4, fixed: true }, look: { ...FLAG, cover: 1 } };
    const before = await shoot({ layers: [layer], steps: 30 });
    await call("loseContext");
    expect((await draw()).at(MIDDLE, MIDDLE - 6)).toEqual(before.at(MIDDLE, MIDDLE - 6));
    expect(before.total(RED)).toBeGreaterThan(0);
  });

  it("disposing of the scene frees every texture", async () => {
    expect(await call("leftovers")).toBe(0);
  });
});

it("every effect at once looks the same on both renderers, in 7 draws and with no new shader", async () => {
  const effects = Object.keys(BUILT_IN_EFFECTS).map((effect, index) => ({
    effect,
    position: [(index % 4) * 3 - 4.5, Math.floor(index / 4) * 3 - 5, -3],
    size: effect === "explosion" ? 0.4 : 1,
    intensity: effect === "rain" ? 0.1 : 1,
  }));
  const layers = [{ look: { billboard: "point" } }];
  const surroundings = { skyColor: [0.5, 0.5, 0.5] };
  const pictures = [];
  for (const renderer of ["webgl2", "webgpu"]) {
    const { page, faults, call, shoot } = await openLab(browser, server, renderer);
    await call("addShimmer");
    const before = await shoot({});
    const { drawCalls, shaders, bytes } = await shoot({ effects, layers, surroundings, steps: 45 });
    expect([drawCalls, shaders, faults]).toEqual([7, before.shaders, []]);
    pictures.push(bytes.filter((_, index) => index % 4 < 3));
    await page.close();
  }
  const [cpu, gpu] = pictures;
  const light = cpu.reduce((sum, value) => sum + value, 0);
  const gap = cpu.reduce((sum, value, index) => sum + Math.abs(value - gpu[index]), 0);
  expect(light / cpu.length).toBeGreaterThan(2);
  expect(gap / light).toBeLessThan(0.05);
});
