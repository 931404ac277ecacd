import { expect, test } from "@jest/globals";
import { findLeaks } from "../../scripts/soak/verdict";

const MEGABYTE = 2 ** 20;
const STEADY = {
  meshes: 9,
  textures: 30,
  gpuObjects: 99,
  nodes: 80,
  listeners: 70,
  heapBytes: 100,
  webAssemblyBytes: 100,
  bufferBytes: 20 * MEGABYTE,
};

const leaksIf = (change) =>
  findLeaks(Array.from({ length: 16 }, (_, n) => ({ ...STEADY, ...change(n) })));

test("counts that vary, and a heap that grows only while it warms up, are no leak", () => {
  expect(
    leaksIf((n) => ({ textures: 30 + (n % 3), heapBytes: n < 4 ? 60 + n : 100 + n / 4 })),
  ).toEqual([]);
});

test("a count or a store of memory that keeps growing is named", () => {
  expect(leaksIf((n) => ({ listeners: 70 + (n >> 2) }))).toEqual([
    "The count of listeners grew from 71 to 73.",
  ]);
  expect(leaksIf((n) => ({ heapBytes: 96 + n }))).toEqual(["The heap grew by 11.0%."]);
  expect(leaksIf((n) => ({ webAssemblyBytes: n > 12 ? 106 : 100 }))).toEqual([
    "WebAssembly's memory grew by 6.0%.",
  ]);
});

test("buffers may grow by what a scene paints on demand, and no more", () => {
  const late = (megabytes) => (n) => ({ bufferBytes: (n > 8 ? megabytes : 20) * MEGABYTE });
  expect(leaksIf(late(35))).toEqual([]);
  expect(leaksIf(late(40))).toEqual(["The buffers grew by 100.0%."]);
});
