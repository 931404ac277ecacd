// A particle's light, and how it meets the scene and other particles.
import { expect, it } from "@jest/globals";
import { BLUE, FLAG, GREEN, MIDDLE, near, RED } from "./lab";

export function shading(lab) {
  const { call, draw, shoot, shootLook } = lab;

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

  it("the lean shader draws plain covering sprites just as the full one does", async () => {
    const layers = [
      { look: { ...FLAG, cover: 0.7 } },
      { at: [0.3, 0, 3], look: { size: 1, cover: 1, color: "#4080ff", billboard: "flat" } },
    ];
    const unseen = { look: { opacity: 0, lit: 1 } };
    const surroundings = { haze: { color: [0.5, 0.2, 0.1], density: 0.1 } };
    const view = { eye: [0, 0.4, 4] };
    const lean = await shoot({ layers, surroundings }, view);
    const full = await shoot({ layers: [...layers, unseen], surroundings }, view);
    expect(Math.min(lean.total(GREEN), lean.total(BLUE))).toBeGreaterThan(10_000);
    expect(lean.bytes.filter((value, at) => Math.abs(value - full.bytes[at]) > 1)).toHaveLength(0);
  });
}
