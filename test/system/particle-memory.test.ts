import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { place, run } from "../particles/support/play";

test.each([20_000, 100_000])("%d particles take at most 64 bytes each", (particles) => {
  const { manager } = place({ life: 0.25, emission: { rate: particles * 4 } });
  run(manager, 1);
  expect(manager.count).toBeGreaterThanOrEqual(particles);
  expect(manager.bytes / manager.count).toBeLessThanOrEqual(64);
});

test("ribbons stop at what the smallest texture holds, and the author is told", () => {
  const warnings = [];
  const layer = { emission: { bursts: [{ count: 300_000 }] }, look: { ribbon: { seconds: 1 } } };
  const { manager } = place(layer, { budget: 400_000, onWarning: (what) => warnings.push(what) });
  run(manager, 7 / 60);
  expect(manager.cpu.frame.trailCount).toBe((2048 * 2048) / 16);
  expect(warnings).toMatchObject([{ message: expect.stringMatching(/ribbons.*left out/) }]);
});

test("storage returns to where it began after 10,000 effects have come and gone", () => {
  const layer = { life: 0.2, emission: { rate: 600 }, look: { ribbon: { seconds: 0.1 } } };
  const { manager, effect } = place(layer);
  effect.remove();
  const before = manager.bytes;
  for (let cycle = 0; cycle < 10_000; cycle++) {
    const added = manager.add({ id: `${cycle}`, effect: "effect", position: [0, 0, 0] });
    manager.step();
    if (added.count !== 10 || manager.rows.length !== 1) throw new Error(`Cycle ${cycle} differs.`);
    added.remove();
  }
  expect([manager.bytes, manager.count, manager.rows.length]).toEqual([before, 0, 0]);
});

test("fifty effects of every kind step without allocating", () => {
  const script = fileURLToPath(new URL("../particles/support/allocation.ts", import.meta.url));
  const output = execFileSync(process.execPath, ["--import", "tsx", script], { encoding: "utf8" });
  const { particles, heapBytesPerStep, bufferGrowth } = JSON.parse(output);
  expect(particles).toBeGreaterThan(5000);
  expect(bufferGrowth).toBe(0);
  // What runs too seldom to be compiled, such as a burst, boxes a number or two.
  expect(heapBytesPerStep).toBeLessThan(50);
});
