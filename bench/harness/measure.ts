import { PICTURE_HEIGHT, PICTURE_WIDTH } from "./benchmark";
import type { Benchmark, Case, Result, Subject } from "./benchmark";
import { rasteriserOf } from "./rasteriser";

export interface Effort {
  /** The most frames to time. Up to as many are drawn first, and not timed. */
  frames: number;
  /** A case is too slow if it takes more seconds than this to settle, or to draw the fewest frames. */
  limit: number;
}

export interface Measurement {
  result: Result;
  /** The last frame, as a data URL. */
  picture?: string;
}

export const DEFAULT_EFFORT: Effort = { frames: 25, limit: 40 };
/** Slow frames end each phase early: after this many seconds, once it has its fewest frames. */
const WARM_UP = { seconds: 1.5, fewest: 2 };
const TIMED = { seconds: 4, fewest: 5 };
/** An 8-bit channel above this counts as drawn on. */
const BLACK = 2;

type Timing = Record<"mainThreadMs" | "frameMs", number>;

/** Sets a case up, brings it to a steady state and times its frames. */
export async function measure(
  benchmark: Benchmark,
  wanted: Case,
  effort: Effort,
): Promise<Measurement> {
  const rasteriser = await rasteriserOf(wanted.renderer);
  if (!rasteriser) return { result: untimed(wanted, rasteriser, "not offered") };
  const subject = await benchmark.start(wanted);
  const timings = await run(subject, effort);
  const counts = await subject.counts();
  if (!timings) return { result: { ...untimed(wanted, rasteriser, "too slow"), counts } };
  const { coverage, picture } = photograph(subject);
  const mainThreadMs = median(timings.map((timing) => timing.mainThreadMs));
  const frameMs = median(timings.map((timing) => timing.frameMs));
  return { result: { ...wanted, rasteriser, counts, mainThreadMs, frameMs, coverage }, picture };
}

export function untimed(wanted: Case, rasteriser: string | undefined, note: string): Result {
  const times = { mainThreadMs: null, frameMs: null, coverage: null };
  return { ...wanted, rasteriser: rasteriser ?? "none", counts: {}, ...times, note };
}

/** The timed frames; nothing if it is too slow. */
async function run(subject: Subject, effort: Effort): Promise<Timing[] | undefined> {
  const hasTime = timer(effort.limit);
  for (let left = subject.settling?.steps ?? 0; left > 0; left--) {
    if (!hasTime()) return undefined;
    subject.settling?.step();
    await subject.finish();
  }
  return (await draw(subject, effort, WARM_UP)) && draw(subject, effort, TIMED);
}

async function draw(
  subject: Subject,
  { frames, limit }: Effort,
  { seconds, fewest }: typeof TIMED,
): Promise<Timing[] | undefined> {
  const hasTime = timer(limit);
  const wantsMore = timer(seconds);
  const timings: Timing[] = [];
  while (timings.length < frames && (timings.length < fewest || wantsMore())) {
    if (!hasTime()) return undefined;
    timings.push(await timeFrame(subject));
  }
  return timings;
}

/** A function that is true until `seconds` from now. */
function timer(seconds: number): () => boolean {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
}

async function timeFrame(subject: Subject): Promise<Timing> {
  const start = performance.now();
  subject.frame();
  const mainThreadMs = performance.now() - start;
  await subject.finish();
  return { mainThreadMs, frameMs: performance.now() - start };
}

/** Draws one more frame, since a canvas holds its picture only until the task ends. */
function photograph(subject: Subject): { coverage: number; picture: string } {
  const copy = document.createElement("canvas");
  Object.assign(copy, { width: PICTURE_WIDTH, height: PICTURE_HEIGHT });
  const context = copy.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new Error("This browser offers no 2D canvas.");
  subject.frame();
  context.drawImage(subject.canvas, 0, 0);
  const { data } = context.getImageData(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
  let covered = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (Math.max(data[at], data[at + 1], data[at + 2]) > BLACK) covered++;
  }
  return { coverage: rounded((covered * 4) / data.length), picture: copy.toDataURL() };
}

function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return rounded((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2);
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
