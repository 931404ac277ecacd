import { expect, test } from "@jest/globals";
import { FixedClock } from "../../../src/core/clock";
import { ascending, burst, inLayer, place, play, run, STEP } from "../support/play";
import { COUNTED_EFFECTS } from "../support/scenarios";
import { level } from "../support/soups";

const MARK = { name: "mark", motion: "resting" };
const RISING = { life: 1, emission: burst(1), launch: { speed: 6 } };
const heights = (particles) =>
  ascending(inLayer(particles, "mark").map(({ position }) => position[1]));
const marking = (parent, event) => [{ ...parent, events: [{ layer: "mark", ...event }] }, MARK];

test.each([20, 144])("1,000 drops make 1,000 splashes at %d frames a second", async (rate) => {
  const { manager, effect } = place(COUNTED_EFFECTS.drops.layers);
  await manager.setEnvironment({ solid: level(0, 8) });
  const clock = new FixedClock();
  for (let frame = 0; frame < 2 * rate; frame++) clock.frame(1 / rate, () => manager.step());
  const splashes = await effect.particles();
  expect(splashes).toHaveLength(1000);
  const astray = ({ position: [, y], restingOn }) => y < 0 || y > 0.003 || restingOn[1] !== 1;
  expect(splashes.filter(astray)).toEqual([]);
});

test("10 shells of 200 stars make 2,000 stars, each of its shell's family", async () => {
  const stars = await play(COUNTED_EFFECTS.shells.layers, 2);
  const kin = new Set(stars.map(({ position, family }) => `${position} ${family}`));
  expect([stars.length, kin.size]).toEqual([2000, 10]);
});

test("birth and death events happen once, where the particle starts and ends", async () => {
  expect(heights(await play(marking(RISING, { on: "birth" }), 2))).toEqual([0]);
  expect(heights(await play(marking(RISING, { on: "death" }), 2))).toEqual([expect.closeTo(6, 4)]);
});

test.each([5, 25, 60, 200])("a path event at %d a second leaves an even line", async (rate) => {
  const marks = heights(await play(marking(RISING, { on: "path", rate }), 2));
  expect(Math.abs(marks.length - rate)).toBeLessThanOrEqual(1);
  for (let at = 1; at < marks.length; at++)
    expect(marks[at] - marks[at - 1]).toBeCloseTo(6 / rate, 2);
});

test("chance and fractional counts give their average", async () => {
  const parent = { life: STEP, emission: burst(2000) };
  const marks = await play(marking(parent, { on: "death", chance: 0.3, count: 2.5 }), 0.1);
  expect(Math.abs(marks.length / 1500 - 1)).toBeLessThan(0.1);
});

test("an event tells water from solid ground", async () => {
  const drops = {
    emission: burst(200),
    emitter: { shape: "line", length: 4, offset: [0, 2, 0] },
    forces: { gravity: 1 },
    collision: { response: "die" },
    events: [
      { on: "collision", surface: "water", layer: "ripple" },
      { on: "collision", surface: "solid", layer: "mark" },
    ],
  };
  const environment = { solid: level(0, 8), water: [level(0.5, 1)] };
  const marks = await play([drops, MARK, { ...MARK, name: "ripple" }], 1, { environment });
  expect(marks).toHaveLength(200);
  for (const { layer, position } of marks) {
    const wet = Math.abs(position[0]) < 1;
    expect([layer, position[1]]).toEqual([
      wet ? "ripple" : "mark",
      expect.closeTo(wet ? 0.5 : 0, 2),
    ]);
  }
});

test("a flake splits in two, and each half keeps its velocity", async () => {
  const flake = { ...RISING, events: [{ on: "death", layer: "half", count: 2 }] };
  const halves = await play([flake, { name: "half", launch: { inherit: 1 } }], 2);
  expect(halves.map(({ position }) => position[1])).toEqual(Array(2).fill(expect.closeTo(12, 3)));
});

test("an event plays another effect, whose own events go on", async () => {
  const sparks = { name: "sparks", life: 0.2, emission: burst(4) };
  const effects = {
    pop: {
      layers: [
        { ...sparks, events: [{ on: "death", layer: "mark", count: 3 }] },
        { ...MARK, life: 9 },
      ],
    },
  };
  const marks = await play({ ...RISING, events: [{ on: "death", effect: "pop" }] }, 2, { effects });
  expect(heights(marks)).toEqual(Array(12).fill(expect.closeTo(6, 4)));
});

test("the scene hears a signal once, with its place", () => {
  const { manager } = place(marking(RISING, { on: "death", count: 50, signal: "burst" }));
  const heard = [];
  manager.onSignal(({ name, effectId, position }) => heard.push([name, effectId, position[1]]));
  run(manager, 2);
  expect(heard).toEqual([["burst", "effect", expect.closeTo(6, 4)]]);
});
