import { describe, expect, test } from "@jest/globals";
import { ascending, burst, mean, play, STEP } from "../support/play";

const COUNT = 1500;
const born = (layer, options) => play({ emission: burst(COUNT), ...layer }, STEP, options);
const share = (items, holds) => items.filter(holds).length / items.length;
const level = ([x, , z]) => Math.hypot(x, z);
const near = (value, wanted) => Math.abs(value - wanted) < 1e-4;

describe("births are even over", () => {
  const TRIANGLES = [0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 2, 0, 0, 2, 3, 1, 2, 0];
  // Each has a test for being on the shape, and one for being in a part of known measure.
  test.each([
    ["a point", {}, (p) => Math.hypot(...p) === 0, () => true, 1],
    [
      "a line",
      { shape: "line", length: 4 },
      ([x, y, z]) => Math.abs(x) <= 2 && y === 0 && z === 0,
      ([x]) => x > 1,
      1 / 4,
    ],
    [
      "a disc",
      { shape: "disc", radius: 2 },
      (p) => level(p) <= 2 && p[1] === 0,
      (p) => level(p) < 1,
      1 / 4,
    ],
    ["a ring", { shape: "ring", radius: 2 }, (p) => near(level(p), 2), ([x]) => x > 1, 1 / 3],
    [
      "a box",
      { shape: "box", size: [2, 4, 6] },
      (p) => p.every((part, axis) => Math.abs(part) <= axis + 1),
      ([x, y]) => x > 0 && y > 0,
      1 / 4,
    ],
    [
      "a ball",
      { shape: "sphere", radius: 2 },
      (p) => Math.hypot(...p) <= 2,
      (p) => Math.hypot(...p) < 1,
      1 / 8,
    ],
    [
      "a sphere's skin",
      { shape: "sphere", radius: 2, thickness: 0 },
      (p) => near(Math.hypot(...p), 2),
      ([, y]) => y > 1,
      1 / 4,
    ],
    [
      "a cone",
      { shape: "cone", radius: 1, height: 2 },
      (p) => p[1] >= 0 && level(p) <= 1.0001 - p[1] / 2,
      ([, y]) => y > 1,
      1 / 8,
    ],
    [
      "a mesh",
      { shape: "mesh", positions: TRIANGLES },
      ([x, y, z]) => x >= 0 && z >= 0 && (y === 0 ? x + z : y === 2 && x + z / 3) <= 1.0001,
      ([, y]) => y === 0,
      1 / 4,
    ],
  ])("%s", async (_, emitter, isOn, isInPart, measure) => {
    const places = (await born({ emitter })).map(({ position }) => position);
    expect(places).toHaveLength(COUNT);
    expect(share(places, isOn)).toBe(1);
    expect(Math.abs(share(places, isInPart) - measure)).toBeLessThan(0.035);
  });
});

test("speed and life are uniform within mean ± variance", async () => {
  const spread = { mean: 3, variance: 1 };
  const particles = await born({ life: spread, launch: { speed: spread } });
  for (const values of [
    particles.map(({ life }) => life),
    particles.map(({ velocity }) => velocity[1]),
  ]) {
    const sorted = ascending(values);
    for (const part of [0, 0.25, 0.5, 0.999]) {
      expect(sorted[Math.floor(part * COUNT)]).toBeCloseTo(2 + 2 * part, 1);
    }
  }
});

test("directions fill the spread evenly, and keep out of the inner spread", async () => {
  const particles = await born({ launch: { speed: 1, spread: 90, innerSpread: 60 } });
  const cosines = particles.map(({ velocity }) => velocity[1]);
  expect(share(cosines, (cosine) => cosine > -1e-6 && cosine <= 0.5)).toBe(1);
  expect(mean(cosines)).toBeCloseTo(0.25, 1);
});

test("an even ring is equally spaced", async () => {
  const launch = { speed: 1, spread: 90, innerSpread: 90, pattern: "even" };
  const particles = await born({ emission: burst(12), launch });
  const angles = ascending(particles.map(({ velocity: [x, , z] }) => Math.atan2(z, x)));
  for (let at = 1; at < 12; at++) expect(angles[at] - angles[at - 1]).toBeCloseTo(Math.PI / 6, 4);
});

test("heading turns an effect, and size scales its whole flight", async () => {
  const layer = {
    emission: burst(1),
    emitter: { offset: [0, 0, -1] },
    launch: { speed: 5, direction: [0, 4, -3] },
    forces: { gravity: 1, drag: 1 },
  };
  const [{ position: plain }] = await play(layer, 1);
  const [{ position }] = await play(layer, 2, { settings: { size: 4, heading: 90 } });
  expect(position[0]).toBeCloseTo(4 * plain[2], 3);
  expect(position[1]).toBeCloseTo(4 * plain[1], 3);
});

test("the same seed plays the same particles, and another seed plays others", async () => {
  const layer = { emission: burst(5), launch: { jitter: 1 } };
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => born(layer, { seed })));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
