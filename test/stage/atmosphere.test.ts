import { expect, test } from "@jest/globals";
import { vec3 } from "gl-matrix";
import { directionToHeading } from "../../src/core/geometry";
import { sky } from "../../src/scene-file/sections/sky";
import { Atmosphere, SKY_CHANGE_SECONDS } from "../../src/stage/sky/atmosphere";
import { depthAbove } from "../../src/stage/sky/haze";
import { Panorama } from "../../src/stage/sky/panorama";

const atmosphereOf = (settings, image?) => new Atmosphere(sky.parse(settings), image);

/** A dim sky with a sun of one pixel, 45° up at a heading of 90°. */
function sunnyImage() {
  const [width, height] = [512, 256];
  const data = new Float32Array(3 * width * height).fill(0.2);
  const sun = 3 * ((height / 4) * width + width / 4);
  return new Panorama({ width, height, data: data.fill(50_000, sun, sun + 3) });
}

test("a change that is interrupted goes on from where it was, and ends on the new sky", () => {
  const atmosphere = atmosphereOf({});
  atmosphere.changeTo({ time: "night", weather: "clear" }, 10);
  atmosphere.update(11);
  const midway = atmosphere.daylight;
  expect(vec3.length(midway.keyDirection)).toBeCloseTo(1);
  atmosphere.changeTo({ time: "dusk", weather: "snow" }, 11);
  atmosphere.update(11);
  expect(atmosphere.daylight.horizon).toEqual(midway.horizon);
  atmosphere.update(11 + SKY_CHANGE_SECONDS);
  const settled = atmosphere.daylight;
  expect(settled).toEqual(atmosphereOf({ time: "dusk", weather: "snow" }).daylight);
  atmosphere.update(99);
  expect(atmosphere.daylight).toBe(settled);
});

test.each(["day", "dusk", "night"])("no part of the sky is negative at %s", (time) => {
  const atmosphere = atmosphereOf({ time });
  const [x, , z] = atmosphere.daylight.sunDirection;
  const channels = [-0.1, 0, 0.02, 0.1, 0.5].flatMap((y) =>
    atmosphere.radiance(vec3.normalize([], [x, y, z]), [0, 0, 0]),
  );
  expect(Math.min(...channels)).toBeGreaterThan(0);
});

test.each([
  [undefined, 90],
  [-30, -30],
])("with sunHeading %s an image's sun casts the shadows from %s°", (sunHeading, heading) => {
  const atmosphere = atmosphereOf({ sunHeading }, sunnyImage());
  const [x, y, z] = atmosphere.daylight.keyDirection;
  expect(Math.abs(directionToHeading(x, z) - heading)).toBeLessThan(2);
  expect(y).toBeCloseTo(Math.SQRT1_2, 1);
  expect(atmosphere.radiance([x, y, z], [0, 0, 0])[0]).toBe(4);
  expect(atmosphere.radiance([-x, y, -z], [0, 0, 0])[0]).toBeCloseTo(0.2);
});

test("an image stands only for the scene's own time", () => {
  const atmosphere = atmosphereOf({}, sunnyImage());
  atmosphere.changeTo({ time: "night", weather: "clear" }, 0);
  atmosphere.update(SKY_CHANGE_SECONDS);
  expect(atmosphere.daylight).toEqual(atmosphereOf({ time: "night" }).daylight);
});

test.each([-3, 1, 4])("the fog above a height of %s m is the sum of its density", (height) => {
  const { haze } = atmosphereOf({ heightFog: { density: 0.1, level: 1, thickness: 2 } });
  let sum = 0;
  for (let y = height + 0.005; y < 40; y += 0.01) {
    sum += 0.1 * Math.exp(-Math.max(y - 1, 0) / 2) * 0.01;
  }
  expect(depthAbove(haze, height)).toBeCloseTo(sum, 4);
});
