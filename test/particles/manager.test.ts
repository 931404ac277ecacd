import { describe, expect, test } from "@jest/globals";
import { ascending, burst, gap, mean, place, play, run, STEP, viewer } from "./support/play";

const SPRAY = { life: 1, emission: { rate: 300 }, launch: { speed: 1, jitter: 0.3 } };
const add = (manager, id, more = {}) =>
  manager.add({ id, effect: "effect", position: [0, 0, 0], ...more });

describe("the budget", () => {
  test("is shared by importance, and what wants little gets all of it", () => {
    const { manager, effect } = place({ ...SPRAY, emission: { rate: 5000 } }, { budget: 2100 });
    const star = add(manager, "star", { importance: 3 });
    const modest = add(manager, "modest", { intensity: 0.02 });
    run(manager, 1);
    expect([effect.count, star.count, modest.count]).toEqual([500, 1500, 100]);
  });

  test("thins a rate that is past it, and the author is told once", () => {
    const warnings = [];
    const options = { budget: 1000, onWarning: (warning) => warnings.push(warning) };
    const { manager } = place({ ...SPRAY, emission: { rate: 1e8 } }, options);
    run(manager, 3);
    expect(Math.abs(manager.count - 1000)).toBeLessThan(20);
    expect(warnings).toHaveLength(1);
    expect(warnings[0].message).toMatch(
      /budget of 1,000 .* "effect" gets about 1,000 of 100,000,000/,
    );
  });

  test("counts children, and thins their parents so that each burst stays whole", async () => {
    const shells = {
      life: 0.1,
      emission: { rate: 100 },
      events: [{ on: "death", layer: "stars", count: 50 }],
    };
    const particles = await play([shells, { name: "stars", life: 1 }], 2, { budget: 1000 });
    const stars = particles.filter(({ layer }) => layer === "stars");
    expect(stars.length % 50).toBe(0);
    expect(Math.abs(stars.length - 1000)).toBeLessThanOrEqual(50);
  });

  test("never takes a living particle, and counts change gradually both ways", () => {
    const { manager, effect } = place({ ...SPRAY, emission: { rate: 1200 } }, { budget: 1200 });
    run(manager, 1.5);
    const counts = [];
    const note = () => counts.push(effect.count);
    const rival = add(manager, "rival", { importance: 5 });
    run(manager, 2, note);
    expect(effect.count).toBeLessThan(210);
    rival.remove();
    run(manager, 4, note);
    expect(effect.count).toBeGreaterThanOrEqual(1200);
    const changes = counts.slice(1).map((count, at) => Math.abs(count - counts[at]));
    expect(Math.max(...changes)).toBeLessThanOrEqual(1200 * STEP);
  });

  test("leaves a fixed layer alone, even at zero", async () => {
    const halo = { name: "halo", emission: { ...burst(1), fixed: true } };
    expect(await play([SPRAY, halo], 1, { budget: 0 })).toMatchObject([{ layer: "halo" }]);
  });

  test("stops a flood of fixed births short of exhausting memory, and says so", () => {
    const warnings = [];
    const options = { budget: 3000, onWarning: ({ message }) => warnings.push(message) };
    const { manager } = place({ emission: { rate: 1e8, fixed: true } }, options);
    run(manager, 0.2);
    expect(manager.count).toBe(6000);
    expect(warnings).toEqual([expect.stringMatching(/some were left out/)]);
  });
});

describe("an effect out of view", () => {
  const expectSteady = async (effect) => {
    const particles = await effect.particles();
    expect(Math.abs(particles.length - 300)).toBeLessThanOrEqual(5);
    expect(mean(particles.map(({ age }) => age))).toBeCloseTo(0.5, 1);
  };
  function behindTheViewer(layers, options) {
    const placed = place(layers, options);
    placed.manager.setViewers([viewer({ facing: false, distance: 30 })]);
    run(placed.manager, 3);
    return placed;
  }

  test("sleeps at no cost, and is in its steady state the moment it is seen", async () => {
    const { manager, effect } = behindTheViewer(SPRAY);
    expect([effect.asleep, manager.cpu.frame.count]).toEqual([true, 0]);
    run(manager, 10);
    manager.setViewers([viewer({ facing: false }), viewer()]);
    expect(effect.asleep).toBe(false);
    expect(manager.cpu.frame.count).toBe(effect.count);
    await expectSteady(effect);
  });

  test("gives up its particles when sleepers hold too many, and still wakes steady", async () => {
    const { manager } = behindTheViewer(SPRAY, { budget: 400 });
    const places = [100, 200, 300];
    for (const x of places) {
      add(manager, `at ${x}`, { position: [x, 0, 0] });
      run(manager, 3);
    }
    expect(manager.get("at 300").count).toBe(0);
    manager.setViewers([{ ...viewer(), position: [300, 0, 10] }]);
    await expectSteady(manager.get("at 300"));
  });

  test.each([
    ["moved", (effect) => effect.move([5, 0, 0]), (places) => places.every(([x]) => x > 4)],
    ["stopped", (effect) => effect.stop(), (places) => places.length === 0],
  ])("that is %s in its sleep shows no stale particles", async (_, change, holds) => {
    const { manager, effect } = behindTheViewer(SPRAY);
    change(effect);
    run(manager, 5);
    expect(effect.asleep).toBe(true);
    manager.setViewers([viewer()]);
    expect(holds(await effect.sample())).toBe(true);
  });

  test("stays awake while what spills from it, far below, is seen", () => {
    const spilling = { ...SPRAY, life: 2.5, forces: { gravity: 1 }, collision: {} };
    const { manager, effect } = place(spilling, { settings: { position: [0, 25, 0] } });
    manager.setViewers([viewer()]);
    run(manager, 4);
    expect(effect.asleep).toBe(false);
  });

  test("stays awake if the scene listens to it, or if it has an end to get to", () => {
    const signalling = { ...SPRAY, events: [{ on: "death", signal: "pop" }] };
    expect(behindTheViewer(signalling).effect.asleep).toBe(false);
    const { manager, effect } = behindTheViewer(SPRAY, { definition: { duration: 3.5 } });
    run(manager, 2);
    expect(effect.alive).toBe(false);
  });

  test("has its steady state from the first frame, after `prewarm`", async () => {
    const { manager, effect } = place(SPRAY);
    manager.prewarm();
    await expectSteady(effect);
    expect(manager.time).toBe(0);
  });

  test("that lives long is taken there in leaps, to the same places", async () => {
    const forces = { gravity: 0.2, drag: 2, terminalSpeed: 50 };
    const layer = { life: 10, emission: { rate: 20 }, launch: { jitter: 1 }, forces };
    const { manager, effect } = place(layer);
    manager.prewarm();
    const living = (particles) => particles.filter(({ dying }) => !dying);
    const leapt = living(await effect.particles());
    const stepped = living(await play(layer, 10 + STEP));
    expect(leapt.map(({ id, age }) => [id, age])).toEqual(stepped.map(({ id, age }) => [id, age]));
    const gaps = leapt.map(({ position }, at) => gap(position, stepped[at].position));
    expect(Math.max(...gaps)).toBeLessThan(1e-3);
  });
});

describe("an effect's life", () => {
  test("ends when its last particle has died, and its id can be used again", () => {
    const { manager, effect } = place({ life: 0.5, emission: burst(10) });
    const finished = [];
    manager.onFinished((id) => finished.push(id));
    run(manager, 0.5);
    expect([effect.alive, effect.count]).toEqual([true, 10]);
    run(manager, 0.1);
    expect([finished, manager.effects, manager.rows]).toEqual([["effect"], [], []]);
    expect(manager.get("effect").alive).toBe(false);
    expect(add(manager, "effect").alive).toBe(true);
  });

  test("can be brought to an end, while its particles live out theirs", () => {
    const { manager, effect } = place(SPRAY);
    run(manager, 1);
    effect.finish();
    run(manager, 0.5);
    expect(Math.abs(effect.count - 150)).toBeLessThanOrEqual(5);
    run(manager, 0.6);
    expect(effect.alive).toBe(false);
  });

  test("a dead handle is harmless, even to the effect that took its id and row", async () => {
    const { manager, effect: dead } = place(SPRAY);
    run(manager, 0.5);
    dead.remove();
    const heir = add(manager, "effect");
    dead.move([9, 9, 9]);
    dead.set({ intensity: 5 });
    for (const method of ["stop", "start", "finish", "remove"]) dead[method]();
    run(manager, 0.5);
    expect([dead.alive, dead.emitting, dead.count, await dead.sample()]).toEqual([
      false,
      false,
      0,
      [],
    ]);
    expect(await heir.particles()).toEqual(await play(SPRAY, 0.5));
  });

  test("is not disturbed by its twin's removal, or by a newcomer", async () => {
    const layers = [
      { ...SPRAY, life: 0.3, events: [{ on: "death", layer: "ash" }] },
      { name: "ash", life: 1 },
    ];
    const { manager, effect } = place(layers);
    const twin = add(manager, "twin");
    run(manager, 0.5);
    twin.remove();
    const newcomer = add(manager, "newcomer");
    run(manager, 0.2);
    expect(await effect.particles()).toEqual(await play(layers, 0.7));
    expect(await newcomer.particles("ash")).toEqual([]);
  });

  test("may be ended from a listener, in the middle of a step", () => {
    const { manager } = place({
      life: 0.1,
      emission: burst(3),
      events: [{ on: "death", signal: "pop" }],
    });
    add(manager, "second");
    add(manager, "third");
    manager.onFinished(() => manager.effects.forEach((each) => each.remove()));
    run(manager, 1);
    expect(manager.rows).toEqual([]);
  });

  test("bad placements are refused, and leave nothing behind", () => {
    const { manager, effect } = place(SPRAY);
    expect(() => add(manager, "effect")).toThrow(/"effect"/);
    expect(() => add(manager, "new", { effect: "efect" })).toThrow(/"efect".*"effect"/);
    expect(() => add(manager, "new", { position: [0, NaN, 0] })).toThrow(
      /placement\.position\[1\]/,
    );
    expect(() => effect.move([0, 0])).toThrow(/position/);
    expect(() => effect.set({ size: -1 })).toThrow(/effect\.size/);
    expect(() => manager.get("nothing")).toThrow(/"nothing"/);
    expect([manager.effects.length, manager.rows.length]).toEqual([1, 1]);
  });
});

test.each([65, 257, 1000])("%d emitters are all handed over for drawing", (emitters) => {
  const { manager } = place({ emission: { rate: 60 } });
  for (let x = 1; x < emitters; x++) add(manager, `${x}`, { position: [x, 0, 0] });
  run(manager, STEP);
  const { words, first, count } = manager.cpu.frame;
  const floats = new Float32Array(words.buffer);
  const places = Array.from({ length: count }, (_, index) => floats[(first + index) * 8]);
  expect(ascending(places)).toEqual([...Array(emitters).keys()]);
});

describe("time", () => {
  test("stands still in a pause, and goes on with no backlog", async () => {
    const { manager, effect } = place(SPRAY);
    run(manager, 2, (step) => (manager.paused = step >= 20 && step < 110));
    expect(await effect.particles()).toEqual(await play(SPRAY, 0.5));
  });

  test.each([0.25, 2])(
    "at a scale of %d gives the same particles, sooner or later",
    async (scale) => {
      const { manager, effect } = place(SPRAY);
      manager.timeScale = scale;
      run(manager, 1);
      expect(await effect.particles()).toEqual(await play(SPRAY, scale));
    },
  );

  test.each([0.1, 0.25, 0.7, 1, 1.5])("at a scale of %d is drawn evenly between steps", (scale) => {
    const { manager } = place(SPRAY);
    manager.timeScale = scale;
    const drawn = [];
    for (let step = 0; step < 30; step++) {
      manager.step();
      for (const fraction of [0, 0.5]) drawn.push(manager.steps - 1 + manager.fraction(fraction));
    }
    const strides = drawn.slice(1).map((time, at) => time - drawn[at]);
    expect(Math.min(...strides)).toBeGreaterThanOrEqual(0);
    expect(mean(strides)).toBeCloseTo(scale / 2, 1);
  });

  test("refuses a negative scale", () => {
    expect(() => (place(SPRAY).manager.timeScale = -1)).toThrow(/timeScale/);
  });
});
