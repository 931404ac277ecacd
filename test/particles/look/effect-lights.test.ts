import { describe, expect, it } from "@jest/globals";
import { EffectLights } from "../../../src/particles/look/effect-lights";
import { lookSchema } from "../../../src/particles/look/schema";

function layerWith(light, { scale = 1, ...settings } = {}) {
  return {
    look: lookSchema.parse({ light: { intensity: 2, range: 5, ...light } }),
    origin: [1, 0, 0],
    scale,
    activity: 1,
    effect: { id: "fire", settings: { intensity: 1, heading: 0, ...settings } },
  };
}

/** The total light at 240 Hz. `before` is called ahead of each sample. */
function record(lights, seconds, before?) {
  return Array.from({ length: 240 * seconds }, (_, tick) => {
    before?.(tick / 240);
    return lights.at(tick / 240).reduce((sum, { intensity }) => sum + intensity, 0);
  });
}

function mostPeaksInASecond(samples) {
  const peaks = [...samples.keys()].filter(
    (tick) => samples[tick] > samples[tick - 1] && samples[tick] >= samples[tick + 1],
  );
  const following = (peak) => peaks.filter((other) => other >= peak && other < peak + 240).length;
  return Math.max(...peaks.map(following));
}

describe("the light that effects cast", () => {
  it("follows its effect, takes its settings and goes with it", () => {
    const lights = new EffectLights();
    const settings = { scale: 2, intensity: 3, heading: 180, color: "#00ff00" };
    const layer = layerWith({ offset: [0, 1, 1] }, settings);
    lights.setLayer(4, layer);
    layer.origin = [7, 0, 0];
    expect(lights.at(0)).toEqual([
      { position: [expect.closeTo(7), 2, -2], color: [0, 1, 0], intensity: 24, range: 10 },
    ]);
    lights.setLayer(4, undefined);
    expect(lights.at(0)).toEqual([]);
  });

  it("flickers at most three times a second, and less under reduced motion", () => {
    const lights = new EffectLights();
    lights.setLayer(0, layerWith({ flicker: 0.5 }));
    const samples = record(lights, 20);
    expect(Math.max(...samples)).toBeGreaterThan(2.8);
    expect(mostPeaksInASecond(samples)).toBeLessThanOrEqual(3);
    lights.gentle = true;
    expect(Math.max(...record(lights, 20))).toBeLessThan(2.31);
  });

  it("flashes at most three times a second however many shells burst", () => {
    const lights = new EffectLights();
    const signal = { layer: layerWith({ flash: 0.2 }), position: [0, 9, 0], family: 0 };
    const samples = record(lights, 5, (time) => lights.signal(signal, time));
    expect(mostPeaksInASecond(samples)).toBe(3);
  });

  it("flashes at the burst, in its stars' colour, and then goes out", () => {
    const lights = new EffectLights();
    const layer = layerWith({ flash: 1 });
    const look = lookSchema.parse({ palette: ["#ff0000", "#0000ff"], paletteBy: "family" });
    lights.setLayer(0, layer);
    lights.signal({ layer, target: { ...layer, look }, position: [0, 9, 0], family: 3 }, 10);
    expect(lights.at(10.1)).toMatchObject([{ position: [0, 9, 0], color: [0.25, 0.25, 1] }]);
    expect(lights.at(11)).toEqual([]);
  });
});
