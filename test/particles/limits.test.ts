import { describe, expect, test } from "@jest/globals";
import { atOnce } from "../../src/core/slices";
import { Backends } from "../../src/particles/backends";
import { Rehearsal } from "../../src/particles/directing/rehearsal";
import { ParticleManager } from "../../src/particles/manager";
import { Stock } from "../../src/particles/stock";
import { World } from "../../src/particles/world";
import { burst, gap, place, play, run } from "./support/play";

const LAYER = { name: "sparks", life: 1, emission: { rate: 10 } };
const one = (changes) => ({ layers: [{ ...LAYER, ...changes }] });
/** It has no elements, so it costs nothing unless somebody goes through it. */
const VAST = new Array(2 ** 32 - 1);
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function placing(definition, effects = {}) {
  const manager = new ParticleManager({ effects: { ...effects, mine: definition } });
  return manager.add({ id: "it", effect: "mine", position: [0, 0, 0] });
}

function listening(options) {
  const warnings = [];
  return { warnings, options: { ...options, onWarning: ({ message }) => warnings.push(message) } };
}

describe("a definition is refused", () => {
  const styles = Object.fromEntries(numbered(65, (index) => [index, one({})]));
  const mesh = { shape: "mesh", positions: new Array(900_000) };
  const chain = numbered(4, (index) => ({
    ...LAYER,
    name: `${index}`,
    events: index < 3 ? [{ on: "death", layer: `${index + 1}`, count: 60_000 }] : [],
  }));

  test.each([
    [{ layers: VAST }, /^mine\.layers: .*limit is 64\./],
    [{ ...one({}), styles }, /^mine\.styles: .*65 .*limit is 64\./],
    [one({ events: VAST }), /layers\[0\]\.events: .*limit is 4\./],
    [one({ emission: { bursts: VAST } }), /emission\.bursts: .*limit is 256\./],
    [one({ look: { opacity: VAST } }), /look\.opacity: .*limit is 32\./],
    [one({ emitter: { shape: "mesh", positions: VAST } }), /positions: .*limit is 900,000\./],
    [{ layers: numbered(5, () => ({ emitter: mesh })) }, /^mine: .*limit is 4,000,000\./],
    [one({ emission: { rate: 1e9 } }), /emission\.rate: .*100000000/],
    [one({ look: { sprite: { image: "a.png", rows: 17 } } }), /sprite\.rows: .*16/],
    [one({ look: { size: 1e300 } }), /look\.size: .*1000000/],
    [one({ forces: { vortex: { strength: 1, radius: 1e-300 } } }), /radius: .*too near 0/],
    [one({ events: [{ on: "death", layer: "sparks", count: 70_000 }] }), /count: .*65535/],
    [{ layers: chain }, /layers\[2\]: .*billion descendants/],
  ])("past limit %#", (definition, message) => {
    expect(() => placing(definition)).toThrow(message);
  });

  test("if the effect that it feeds would give one event too many children", () => {
    const flood = one({ emission: burst(70_000) });
    const mine = one({ events: [{ on: "death", effect: "flood" }] });
    expect(() => placing(mine, { flood })).toThrow(/events\[0\]: .*65,535 children/);
  });

  test("if it holds itself", () => {
    const layer = { ...LAYER };
    layer.look = layer;
    expect(() => placing({ layers: [layer] })).toThrow(/layers\[0\]\.look/);
  });
});

describe("a scene", () => {
  test("has room for 16,384 layers, and for 2,000,000 triangles of mesh emitters", () => {
    const backends = new Backends();
    const mesh = { length: 1_000_000 * 13 };
    const plan = { layers: [{}], meshes: [{ ...mesh }] };
    backends.rows.push({ parameters: { mesh } }, { parameters: { mesh } });
    expect(backends.findRows(plan)).toEqual([2]);
    backends.rows.push({ parameters: { mesh: { length: 13 } } });
    expect(() => backends.findRows(plan)).toThrow(/2,000,000 triangles/);
    while (backends.rows.length < 16_384) backends.rows.push({});
    expect(() => backends.findRows({ layers: [{}], meshes: [] })).toThrow(/16,384 layers/);
  });

  test("refuses a move or a visitor that is no number", () => {
    const { manager, effect } = place({});
    expect(() => effect.move([0, 0, 0], { seconds: NaN })).toThrow(/options\.seconds/);
    expect(() => manager.setVisitor({ position: [0, NaN, 0] })).toThrow(/visitor: .*finite/);
  });

  test("tells of at most 1,024 signals in a step, and says so", () => {
    const { warnings, options } = listening();
    const layer = { emission: burst(3000), events: [{ on: "birth", signal: "born" }] };
    const { manager } = place(layer, options);
    let signals = 0;
    manager.onSignal(() => signals++);
    run(manager, 0.2);
    expect([signals, warnings]).toEqual([1024, [expect.stringMatching(/left out/)]]);
  });

  test("prewarms no more particles than its limit, however many effects are fixed", () => {
    const { manager } = place(
      { life: 0.2, emission: { rate: 20_000, fixed: true } },
      { budget: 3000 },
    );
    for (const id of "abc") manager.add({ id, effect: "effect", position: [0, 0, 0] });
    manager.prewarm();
    expect(manager.count).toBeGreaterThan(4000);
    expect(manager.count).toBeLessThanOrEqual(6000);
  });

  test("stops prewarming when that has taken too much work, and names the effect", () => {
    const { effect } = place({ life: 100, emission: { rate: 60 }, motion: "attached" });
    const backends = new Backends();
    const rehearsal = new Rehearsal(backends, new World(new Stock()));
    const placed = effect.watch.effect;
    expect(atOnce(rehearsal.run([placed], Infinity, 5000))).toBe(placed);
    // The nth step moves n particles.
    expect(backends.count(placed)).toBeCloseTo(100, -1);
  });

  test("moves plain particles the same where WebAssembly cannot be compiled", async () => {
    const layer = { emission: burst(1), launch: { speed: 5 }, forces: { gravity: 1, drag: 1 } };
    const [usual] = await play(layer, 1);
    const { Module } = WebAssembly;
    WebAssembly.Module = function () {
      throw new WebAssembly.CompileError("No SIMD");
    };
    const [spare] = await play(layer, 1).finally(() => (WebAssembly.Module = Module));
    expect(gap(usual.position, spare.position)).toBeLessThan(1e-4);
  });
});
