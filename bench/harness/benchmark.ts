import type { RendererName } from "../../src/stage/engine";

/** One line of the results: a workload, run by one engine on one renderer. */
export interface Case {
  workload: string;
  engine: string;
  renderer: RendererName;
}

/** What a benchmark counts, such as `{ particles: 100000 }`. Each becomes a column. */
export type Counts = Record<string, number>;

/** A case that has been set up, with its shaders compiled. Its page is closed afterwards. */
export interface Subject {
  /** Of `PICTURE_WIDTH` by `PICTURE_HEIGHT` pixels. */
  canvas: HTMLCanvasElement;
  /** The way to a steady state, where it takes many steps. They are not drawn, and not timed. */
  settling?: { steps: number; step(): void };
  /** Does all of one frame's work on the main thread: one step of 1/60 s, and the draws. */
  frame(): void;
  /** Resolves once everything submitted so far has been drawn. */
  finish(): Promise<void>;
  counts(): Counts | Promise<Counts>;
}

/** The times are medians, in milliseconds. They are null where `note` says why. */
export interface Result extends Case {
  /** As the browser names it. */
  rasteriser: string;
  counts: Counts;
  mainThreadMs: number | null;
  /** Until the pixels are there. */
  frameMs: number | null;
  /** The share of the picture that is not black. */
  coverage: number | null;
  note?: string;
}

/** What `bench/NAME/page.ts` passes to `offerBenchmark`. */
export interface Benchmark {
  title: string;
  cases: Case[];
  start(wanted: Case): Promise<Subject>;
  /** Sentences that compare the results, of which there may be any selection. */
  summarise?(results: Result[]): string[];
}

export const PICTURE_WIDTH = 960;
export const PICTURE_HEIGHT = 540;
