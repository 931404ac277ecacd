import { describe, expect, test } from "@jest/globals";
import { FixedClock } from "../../../src/core/clock";
import { ascending, burst, place, play, run, STEP, viewer } from "../support/play";

const spacings = (values) =>
  ascending(values)
    .map((value, at, all) => value - all[at - 1])
    .slice(1);
const alongX = async (effect) => (await effect.sample()).map(([x]) => x);

describe("births", () => {
  test.each([
    [0, 30, 0],
    [0.2, 30, 6],
    [7, 3, 21],
    [60, 1, 60],
    [1234, 2, 2468],
  ])("at %d a second for %d s number exactly %d", async (rate, seconds, count) => {
    const layers = [
      { life: 60, emission: { rate } },
      { name: "other", emission: burst(0) },
    ];
    expect(await play(layers, seconds, { definition: { duration: 60 } })).toHaveLength(count);
  });

  test("are spread within the step", async () => {
    const particles = await play({ emission: { rate: 500 }, launch: { speed: 10 } }, 0.2);
    for (const spacing of spacings(particles.map(({ position }) => position[1]))) {
      expect(spacing).toBeCloseTo(0.02, 4);
    }
  });

  test("keep to their start, end and period, as bursts do", async () => {
    const emission = { rate: 10, start: 1, end: 2, period: 3 };
    expect(await play({ emission }, 1)).toHaveLength(0);
    expect(await play({ emission }, 9)).toHaveLength(30);
    const bursts = [{ time: 0.5, count: 7, every: 1 }, { count: 100 }];
    expect(await play({ emission: { bursts } }, 3)).toHaveLength(121);
    expect(await play({ emission: { bursts, period: 2 } }, 4)).toHaveLength(228);
  });

  test("follow a hundredfold change at once, and the living are undisturbed", async () => {
    const layer = { emission: { rate: 10 }, launch: { jitter: 2 }, forces: { gravity: 1 } };
    const { manager, effect } = place(layer);
    run(manager, 1);
    effect.set({ intensity: 100 });
    run(manager, 1);
    expect(effect.count).toBe(1010);
    effect.set({ intensity: 1 });
    run(manager, 1);
    expect(effect.count).toBe(1020);
    expect((await effect.particles()).slice(0, 10)).toEqual((await play(layer, 3)).slice(0, 10));
  });

  test.each([20, 60, 144, 240])("and flights are the same at %d frames a second", async (rate) => {
    const layer = {
      life: 1,
      emission: { rate: 90 },
      launch: { jitter: 2 },
      forces: { gravity: 1 },
    };
    const { manager, effect } = place(layer);
    const clock = new FixedClock();
    for (let frame = 0; frame < 2 * rate; frame++) clock.frame(1 / rate, () => manager.step());
    expect(await effect.particles()).toEqual(await play(layer, 2));
  });

  test("have no backlog after a hidden tab, or after a stop", () => {
    const { manager, effect } = place({
      life: 100,
      emission: { rate: 100, bursts: [{ count: 5, every: 1 }] },
    });
    new FixedClock().frame(60, () => manager.step());
    expect(effect.count).toBe(15);
    effect.stop();
    run(manager, 60);
    expect(effect.count).toBe(15);
    effect.start();
    run(manager, 0.1);
    expect(effect.count).toBe(25);
  });

  test("fall with the screen area that the effect covers, but never to nothing", () => {
    const countFrom = (distance) => {
      const emitter = { shape: "sphere", radius: 1 };
      const { manager, effect } = place({ emitter, emission: { rate: 1000, screenArea: 0.1 } });
      manager.setViewers([viewer({ distance })]);
      run(manager, 1);
      return effect.count;
    };
    expect(countFrom(5)).toBe(1000);
    expect(countFrom(15) / countFrom(30)).toBeCloseTo(4, 1);
    expect(countFrom(1000)).toBe(100);
  });
});

describe("a moving emitter", () => {
  test.each([
    ["by rate", { rate: 600 }],
    ["by distance", { perMetre: 10 }],
  ])("at 60 m/s leaves an even trail %s", async (_, emission) => {
    const { manager, effect } = place({ emission });
    run(manager, 0.5, (step) => effect.move([step + 1, 0, 0]));
    expect(effect.count).toBe(300);
    for (const spacing of spacings(await alongX(effect))) expect(spacing).toBeCloseTo(0.1, 4);
  });

  test("that is moved once a frame at 20 frames a second leaves an even trail", async () => {
    const { manager, effect } = place({ emission: { rate: 600 } });
    run(manager, 0.5, (step) => step % 3 || effect.move([step + 3, 0, 0], { seconds: 0.05 }));
    for (const spacing of spacings(await alongX(effect))) expect(spacing).toBeCloseTo(0.1, 4);
  });

  test.each([
    [50, {}],
    [1, { teleport: true }],
  ])("leaves nothing along a teleport of %d m, and flings nothing", async (x, options) => {
    const emission = { rate: 600, perMetre: 10 };
    const { manager, effect } = place({ emission, launch: { inherit: 1 } });
    run(manager, 0.5, (step) => step === 15 && effect.move([x, 0, 0], options));
    expect(ascending(await alongX(effect))).toEqual([...Array(150).fill(0), ...Array(150).fill(x)]);
  });

  test("takes only its attached particles along", async () => {
    const { manager, effect } = place([
      { name: "free", emission: burst(1) },
      { name: "halo", emission: burst(1), motion: "attached" },
    ]);
    run(manager, 0.5, (step) => step > 0 && effect.move([step < 20 ? step / 2 : 100, 0, 0]));
    expect(await alongX(effect)).toEqual([0, 100]);
  });

  test("passes on a share of its velocity", async () => {
    const { manager, effect } = place({ emission: { rate: 60 }, launch: { inherit: 0.5 } });
    run(manager, STEP, () => effect.move([0.5, 0, 0]));
    expect((await effect.particles())[0].velocity[0]).toBeCloseTo(15, 4);
  });
});
