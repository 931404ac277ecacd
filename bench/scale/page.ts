import { STEP_SECONDS } from "../../src/core/clock";
import { BYTES_PER_MEGABYTE } from "../../src/project/file-source";
import { locateDropped } from "../../src/project/memory-source";
import { Runner } from "../../src/walkthrough/runner";
import { PICTURE_HEIGHT, PICTURE_WIDTH } from "../harness/benchmark";
import type { Case, Result, Subject } from "../harness/benchmark";
import { offerBenchmark } from "../harness/offer";
import { figure } from "../harness/report";
import { hallModel, hallScene } from "./hall";

const WORKLOADS: Record<string, { triangles: number; effects: number }> = {
  usual: { triangles: 200_000, effects: 100 },
  "triangles-10x": { triangles: 2_000_000, effects: 100 },
  "effects-10x": { triangles: 200_000, effects: 1000 },
};

const cases = (["webgl2", "webgpu"] as const).flatMap((renderer) =>
  Object.keys(WORKLOADS).map((workload) => ({ workload, engine: "emberwalk", renderer })),
);

/** Loads the hall as a visitor's page would, from memory. */
async function start({ workload, renderer }: Case): Promise<Subject> {
  const { triangles, effects } = WORKLOADS[workload];
  const files = new Map([
    ["hall.scene.json", new Blob([JSON.stringify(hallScene("hall.glb", effects))])],
    ["hall.glb", new Blob([(await hallModel(triangles)) as Uint8Array<ArrayBuffer>])],
  ]);
  const root = document.body.appendChild(document.createElement("div"));
  root.style.cssText = `width:${PICTURE_WIDTH}px;height:${PICTURE_HEIGHT}px`;
  const runner = new Runner(root, { renderer, quality: "low", clock: "manual" });
  const load = await timeLoad(() => runner.open(() => locateDropped(files)));
  const { visit } = runner;
  const { graphics } = visit.parts;
  return {
    canvas: graphics.canvas,
    frame: () => visit.frame(STEP_SECONDS),
    finish: () => graphics.finish(),
    counts: async () => ({
      particles: (await visit.state()).stats.particles,
      ...load,
      heapMB: heapBytes() / BYTES_PER_MEGABYTE,
    }),
  };
}

/** The whole load, and the longest stretch of it in which the page could answer nothing. */
async function timeLoad(load: () => Promise<void>): Promise<{ loadMs: number; stallMs: number }> {
  const started = performance.now();
  let [last, stallMs] = [started, 0];
  const notice = (): void => {
    stallMs = Math.max(stallMs, performance.now() - last);
    last = performance.now();
  };
  const ticking = setInterval(notice);
  await load().finally(() => clearInterval(ticking));
  notice();
  return { loadMs: last - started, stallMs };
}

/** Objects and typed arrays, garbage included. Only Chromium tells. */
function heapBytes(): number {
  return (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize ?? 0;
}

function summarise(results: Result[]): string[] {
  return results.flatMap((large) => {
    const usual = results.find(
      ({ workload, renderer }) => workload === "usual" && renderer === large.renderer,
    );
    if (large === usual || !usual?.mainThreadMs || !large.mainThreadMs) return [];
    const times = (name: string): string => figure(large.counts[name] / usual.counts[name]);
    return [
      `${large.renderer}, ${large.workload}: ${times("loadMs")} times the load, ` +
        `${figure(large.mainThreadMs / usual.mainThreadMs)} times the main thread in a frame, ` +
        `${times("heapMB")} times the heap.`,
    ];
  });
}

offerBenchmark({ title: "Scale", cases, start, summarise });
