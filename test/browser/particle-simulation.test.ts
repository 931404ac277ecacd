/* global lab */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { SCENARIOS } from "../particles/support/scenarios";
import { openPage, serveTestPages } from "../support/browser";

/** In metres, and metres a second. WGSL's sine need only be right to 2⁻¹¹. */
const TOLERANCE = 0.01;

let browser, server, page, faults;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveTestPages()]);
  ({ page, faults } = await openPage(browser, `${server.url}particle-simulation.html`));
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));
afterEach(() => expect(faults.splice(0).slice(0, 1)).toEqual([]));

function expectTwins(result, tolerance = TOLERANCE) {
  expect(result.expected).toBeGreaterThan(0);
  expect(result).toMatchObject({ actual: result.expected, counted: result.expected });
  expect(result.error).toBeLessThanOrEqual(tolerance);
}

describe.each([
  ["from nothing", { steps: 75, prewarm: false }],
  ["from a steady state", { steps: 20, prewarm: true }],
])("%s, the GPU has the CPU's particles", (_, play) => {
  let played;
  beforeAll(async () => {
    played = await page.evaluate(async ({ steps, prewarm }) => {
      const { managers, gpu, warnings } = await lab.createPair();
      for (const manager of managers) {
        lab.addScenarios(manager);
        if (prewarm) manager.prewarm();
        for (let step = 0; step < steps; step++) lab.stepScenarios(manager);
      }
      const results = await lab.compareScenarios(managers);
      return { results, warnings, groups: await lab.handedOver(managers[0], gpu) };
    }, play);
  });

  test.each(Object.keys(SCENARIOS))("with %s", (name) => {
    expectTwins(played.results[name]);
    expect(played.results[name].layers).toBeGreaterThanOrEqual(SCENARIOS[name].layers.length);
  });

  test("and hands over the same particles and trails for drawing", () => {
    expect(played.warnings).toEqual([]);
    expect(played.groups.filter(({ same }) => !same)).toEqual([]);
    expect(played.groups.at(-1).count).toBeGreaterThan(100);
    expect(played.groups.at(-1).trailError).toBeLessThan(TOLERANCE);
  });
});

test("sixty steps in one frame equal sixty frames of one step, bit for bit", async () => {
  const results = await page.evaluate(async () => {
    const managers = [];
    for (const waits of [false, true]) {
      const manager = await lab.createManager({ gpu: await lab.createGpu() });
      lab.addScenarios(manager);
      for (let step = 0; step < 60; step++) {
        lab.stepScenarios(manager);
        if (waits) await manager.refreshCounts();
      }
      managers.push(manager);
    }
    return lab.compareScenarios(managers);
  });
  for (const result of Object.values(results)) expectTwins(result, 0);
});

test("1,000 drops make 1,000 splashes, and 10 shells of 200 make 2,000 stars", async () => {
  const [splashes, stars] = await page.evaluate(async () => {
    const effects = lab.scenarios.COUNTED_EFFECTS;
    const manager = await lab.createManager({ gpu: await lab.createGpu(), effects });
    const drops = manager.add({ id: "drops", effect: "drops", position: [4, 0, 4] });
    const shells = manager.add({ id: "shells", effect: "shells", position: [0, 0, 0] });
    lab.run([manager], 120);
    return [await drops.sample(), (await shells.particles("star")).length];
  });
  expect(splashes).toHaveLength(1000);
  expect(splashes.filter(([, y]) => y < 0 || y > 0.003)).toEqual([]);
  expect(stars).toBe(2000);
});

test("no rain at 30 m/s gets under a 2 cm roof", async () => {
  const rain = await page.evaluate(async () => {
    const effects = lab.scenarios.COUNTED_EFFECTS;
    const manager = await lab.createManager({ gpu: await lab.createGpu(), effects });
    const effect = manager.add({ id: "rain", effect: "rain", position: [-1.2, 0, 0] });
    lab.run([manager], 60);
    return effect.sample();
  });
  expect(rain.filter(([, y]) => y < 1.53).length).toBeGreaterThan(1000);
  expect(rain.filter(([, y]) => y < 1.52)).toEqual([]);
});

test("pools grow under living particles, and a removal leaves its twin and heir whole", async () => {
  const results = await page.evaluate(async () => {
    const { managers } = await lab.createPair();
    const add = (id, effect, intensity) => {
      for (const manager of managers) {
        manager.define(effect, { layers: lab.scenarios.SCENARIOS[effect].layers });
        manager.add({ id, effect, intensity, position: [0, 0, 0] });
      }
    };
    add("kept", "death event");
    add("removed", "death event");
    add("trails", "trails");
    lab.run(managers, 30);
    for (const manager of managers) manager.get("removed").remove();
    add("heir", "death event");
    add("crowd", "death event", 100);
    add("more trails", "trails", 10);
    lab.run(managers, 30);
    const ids = ["kept", "trails", "heir", "crowd", "more trails"];
    return Promise.all(ids.map((id) => lab.compare(managers, id)));
  });
  for (const result of results) expectTwins(result);
});

test("1,000 emitters all run, and 10,000 come and go without leaving anything", async () => {
  const { counts, listed, bytes } = await page.evaluate(async () => {
    const gpu = await lab.createGpu();
    const effects = { dots: { layers: [{ name: "dots", life: 1, emission: { rate: 60 } }] } };
    const manager = await lab.createManager({ gpu, effects });
    const result = { bytes: [manager.bytes] };
    for (let round = 0; round < 10; round++) {
      for (let index = 0; index < 1000; index++) {
        manager.add({ id: `${index}`, effect: "dots", position: [0, 0, 0] });
      }
      lab.run([manager], 3);
      await manager.refreshCounts();
      result.counts = [...new Set(manager.effects.map(({ count }) => count))];
      result.listed = (await lab.handedOver(manager, gpu)).reduce(
        (sum, { count }) => sum + count,
        0,
      );
      for (const effect of manager.effects) effect.remove();
    }
    result.bytes.push(manager.bytes);
    return result;
  });
  expect([counts, listed]).toEqual([[3], 3000]);
  expect(bytes[1]).toBe(bytes[0]);
});

test("an unseen effect sleeps undrawn, and wakes as it does on the CPU", async () => {
  const { asleep, drawn, woken } = await page.evaluate(async () => {
    const { managers, gpu } = await lab.createPair();
    for (const manager of managers) {
      manager.setWind({});
      manager.define("chain", { layers: lab.scenarios.SCENARIOS["death event"].layers });
      manager.add({ id: "behind", effect: "chain", position: [0, 0, 40] });
    }
    lab.run(managers, 150);
    const { asleep } = managers[1].get("behind");
    const drawn = (await lab.handedOver(managers[0], gpu)).filter(({ count }) => count > 0);
    for (const manager of managers) manager.setViewers([]);
    lab.run(managers, 10);
    return { asleep, drawn, woken: await lab.compare(managers, "behind") };
  });
  expect([asleep, drawn]).toEqual([true, []]);
  expectTwins(woken);
});

test("a new device takes up in a steady state, within 64 bytes a particle", async () => {
  const { count, bytes } = await page.evaluate(async () => {
    const effects = {
      dots: { layers: [{ name: "dots", life: 0.5, emission: { rate: 200_000 } }] },
    };
    const manager = await lab.createManager({ gpu: await lab.createGpu(), effects });
    manager.add({ id: "dots", effect: "dots", position: [0, 0, 0] });
    lab.run([manager], 2);
    manager.replaceGpu(await lab.createGpu());
    lab.run([manager], 10);
    await manager.refreshCounts();
    return { count: manager.count, bytes: manager.bytes };
  });
  expect(Math.abs(count / 100_000 - 1)).toBeLessThan(0.04);
  expect(bytes / count).toBeLessThanOrEqual(64);
});

test("a device with small buffers runs what fits, and says what does not", async () => {
  const { count, warnings } = await page.evaluate(async () => {
    const warnings = [];
    const onWarning = ({ message }) => warnings.push(message);
    const effects = { dots: { layers: [{ name: "dots", life: 0.5, emission: { rate: 80_000 } }] } };
    const gpu = await lab.createCrampedGpu(2 ** 20, onWarning);
    const manager = await lab.createManager({ gpu, effects, onWarning });
    const positions = Float32Array.of(-900, 0, -900, 900, 0, -900, 0, 0, 900);
    await manager.setEnvironment({ solid: { positions, indices: Uint32Array.of(0, 1, 2) } });
    manager.add({ id: "dots", effect: "dots", position: [0, 0, 0] });
    manager.prewarm();
    lab.run([manager], 2);
    await manager.refreshCounts();
    lab.run([manager], 6);
    return { count: manager.count, warnings };
  });
  // A buffer holds 32,768, and some of that is kept for the CPU's particles.
  expect(count).toBeGreaterThan(30_000);
  expect(count).toBeLessThan(32_768);
  expect(warnings).toEqual([
    expect.stringMatching(/collide with takes [23] MB.* hold 1 MB/),
    expect.stringMatching(/some were left out/),
  ]);
});
