import { readFileSync } from "node:fs";
import { describe, expect, it } from "@jest/globals";
import { boundsOf } from "../../src/core/geometry";
import { effectSchema } from "../../src/particles/definition/schema";
import { BUILT_IN_EFFECTS } from "../../src/particles/effects";
import { ParticleManager } from "../../src/particles/manager";
import { level } from "../particles/support/soups";

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

/** Runs an effect, and returns the box that its particles are in at the end. */
async function run(effect, style, seconds) {
  const effects = { [effect]: BUILT_IN_EFFECTS[effect] };
  const warnings = [];
  // Fewer particles reach as far, and take less time.
  const intensity = ["fountain", "waterfall", "fireworks"].includes(effect) ? 0.2 : 1;
  const manager = new ParticleManager({ effects, onWarning: (warning) => warnings.push(warning) });
  const handle = manager.add({ id: "it", effect, style, position: [0, 0, 0], intensity });
  for (let step = 0; step < 60 * seconds; step++) manager.step();
  expect(warnings).toEqual([]);
  return boundsOf((await handle.sample()).flat());
}

describe("the built-in effects", () => {
  it.each([
    ["light", "lantern", 1, 0.1, 1],
    ["light", "candle", 1, 0, 0.1],
    ["light", "beam", 3, 1, 5],
    ["fire", undefined, 4, 2, 6],
    ["smoke", "column", 6, 3, 8],
    ["smoke", "incense", 4, 0.6, 1.4],
    ["fireworks", "show", 3, 20, 42],
    ["fireworks", "peony", 3, 20, 42],
    ["fireworks", "chrysanthemum", 3, 20, 42],
    ["fireworks", "willow", 3, 20, 42],
    ["fireworks", "ring", 3, 18, 42],
    ["fireworks", "crossette", 3, 20, 42],
    ["fountain", "jet", 2, 2.2, 3],
    ["fountain", "dome", 2, 0.6, 1.6],
    ["fountain", "fan", 2, 1.8, 2.2],
    ["fountain", "dancing", 2, 1, 3.2],
    ["waterfall", undefined, 2, 2.9, 3.2],
    ["rain", undefined, 0.3, 11, 13],
    ["snow", undefined, 0.5, 9, 11],
    ["fog", undefined, 3, 0.3, 1.5],
    ["clouds", undefined, 9, 40, 70],
    ["fireflies", undefined, 3, 1, 3.5],
    ["explosion", "repeating", 7, 3, 12],
    ["explosion", "once", 1, 3, 12],
  ])(
    "%s (%s) after %f s reaches between %f and %f m up",
    async (effect, style, time, low, high) => {
      const { max } = await run(effect, style, time);
      expect(max[1]).toBeGreaterThan(low);
      expect(max[1]).toBeLessThan(high);
    },
  );

  it("never burst more than three shells in a second of the show", () => {
    const manager = new ParticleManager({ effects: BUILT_IN_EFFECTS });
    const times = [];
    manager.onSignal(() => times.push(manager.time));
    manager.add({ id: "show", effect: "fireworks", position: [0, 0, 0], intensity: 0.05 });
    while (manager.time < 21) manager.step();
    expect(times.length).toBeGreaterThanOrEqual(16);
    expect(Math.min(...times.slice(3).map((time, index) => time - times[index]))).toBeGreaterThan(
      1,
    );
  });

  it("a willow's stars, which fall furthest, stop at a roof", async () => {
    const lowestStar = async (solid?) => {
      const manager = new ParticleManager({ effects: BUILT_IN_EFFECTS });
      await manager.setEnvironment({ solid });
      const willow = { effect: "fireworks", style: "willow", intensity: 0.2 };
      const handle = manager.add({ id: "it", ...willow, position: [0, 0, 0] });
      while (manager.time < 5.5) manager.step();
      // The next rocket climbs through the middle.
      const wide = (await handle.sample()).filter(([x, , z]) => Math.hypot(x, z) > 8);
      return boundsOf(wide.flat()).min[1];
    };
    expect(await lowestStar()).toBeLessThan(12);
    expect(await lowestStar(level(16, 40))).toBeGreaterThan(15);
  });

  it("survive being written as JSON, as an author's copy would be", () => {
    for (const effect of Object.values(BUILT_IN_EFFECTS)) {
      expect(effectSchema.parse(JSON.parse(JSON.stringify(effect)))).toEqual(
        effectSchema.parse(effect),
      );
    }
  });

  it("each stand in the gallery, with a camera", () => {
    const { effects, cameras } = JSON.parse(read("scenes/effects.scene.json"));
    const names = expect.arrayContaining(Object.keys(BUILT_IN_EFFECTS));
    expect(effects.map(({ effect }) => effect)).toEqual(names);
    expect(cameras.map(({ id }) => id)).toEqual(names);
  });
});
