import type { Census } from "./subject";

/** The share of the run in which caches fill and code is compiled. */
const WARM_UP_SHARE = 0.25;
const MOST_GROWTH = 0.05;
/** A draw that first happens late in a run makes a few GPU objects. This share of a count is let go. */
const COUNT_SLACK = 0.02;
/** A scene paints its sprites and its map as they come to be wanted, and frees them at its end. */
const SCENE_CACHE_BYTES = 16 * 2 ** 20;
const STORES = [
  { store: "heapBytes", name: "The heap", cacheBytes: 0 },
  { store: "webAssemblyBytes", name: "WebAssembly's memory", cacheBytes: 0 },
  { store: "bufferBytes", name: "The buffers", cacheBytes: SCENE_CACHE_BYTES },
] as const;
const COUNTS = ["meshes", "textures", "gpuObjects", "nodes", "listeners"] as const;

/** How far a store of memory rose above its size at the end of the warm-up, as a share of that. */
export function growthOf(censuses: readonly Census[], store: keyof Census): number {
  const sizes = afterWarmUp(censuses).map((census) => census[store]);
  return Math.max(...sizes) / sizes[0] - 1;
}

/**
 * What has grown, in words. Some resources are made at their first use, so a count may vary. It
 * has leaked if it stays, through the last quarter, above all that it was in the first half.
 */
export function findLeaks(censuses: readonly Census[]): string[] {
  const early = censuses.slice(0, Math.ceil(censuses.length / 2));
  const late = censuses.slice(-Math.ceil(censuses.length / 4));
  const leaks = COUNTS.flatMap((name) => {
    const before = Math.max(...early.map((census) => census[name]));
    const after = Math.min(...late.map((census) => census[name]));
    return after > before * (1 + COUNT_SLACK)
      ? [`The count of ${name} grew from ${before} to ${after}.`]
      : [];
  });
  for (const { store, name, cacheBytes } of STORES) {
    const growth = growthOf(censuses, store);
    const allowed = MOST_GROWTH + cacheBytes / afterWarmUp(censuses)[0][store];
    if (growth > allowed) leaks.push(`${name} grew by ${(100 * growth).toFixed(1)}%.`);
  }
  return leaks;
}

function afterWarmUp(censuses: readonly Census[]): readonly Census[] {
  return censuses.slice(Math.floor(censuses.length * WARM_UP_SHARE));
}
