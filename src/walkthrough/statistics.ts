import { MILLISECONDS_PER_SECOND } from "../core/wait";
import type { Economy } from "../stage/economy";
import { textureBytes } from "../stage/texture-bytes";
import { FRAME_STAGES, FrameTimer, type FrameStage } from "./frame-timer";
import type { Runner } from "./runner";
import type { Visit } from "./visit";

/** How a walkthrough has lately been running. Times are in milliseconds. */
export interface Statistics {
  /** From one frame to the next, oldest first. Empty on the manual clock. */
  frames: readonly number[];
  /** The mean of those since the last sample. */
  frameTime?: number;
  /** The main thread's time in a frame. */
  stages: Record<FrameStage, number>;
  renderer: string;
  quality: string;
  economy: Economy;
  width: number;
  height: number;
  drawCalls: number;
  particles: number;
  particleBudget: number;
  /** `heap` is absent where the browser does not tell. */
  bytes: { heap?: number; textures: number; particles: number };
}

export const REMEMBERED_FRAMES = 120;
const SAMPLE_MILLISECONDS = 500;

/** Times the runner's frames until the signal aborts, and reports twice a second while it draws. */
export function watchStatistics(
  runner: Runner,
  onSample: (statistics: Statistics) => void,
  signal: AbortSignal,
): void {
  const timer = new FrameTimer();
  let frames: number[] = [];
  let fresh: number[] = [];
  let draws = 0;
  const stopFollowing = runner.onVisit((visit, ended) => {
    visit.timer = timer;
    const observer = visit.parts.stage.onDraw.add(() => draws++);
    const detach = (): void => {
      visit.timer = undefined;
      observer.remove();
    };
    signal.addEventListener("abort", detach, { signal: ended });
  });
  const stopTiming = runner.frames.add((seconds) => {
    if (seconds > 0) fresh.push(seconds * MILLISECONDS_PER_SECOND);
  });
  const sample = (): void => {
    if (!runner.current || draws === 0) return;
    const stages = timer.take();
    for (const stage of FRAME_STAGES) stages[stage] /= draws;
    frames = [...frames, ...fresh].slice(-REMEMBERED_FRAMES);
    const total = fresh.reduce((sum, each) => sum + each, 0);
    const frameTime = fresh.length > 0 ? total / fresh.length : undefined;
    [fresh, draws] = [[], 0];
    onSample({ frames, frameTime, stages, ...countsOf(runner.current) });
  };
  const interval = setInterval(sample, SAMPLE_MILLISECONDS);
  signal.addEventListener("abort", () => {
    clearInterval(interval);
    stopFollowing();
    stopTiming();
  });
}

function countsOf({ parts }: Visit): Omit<Statistics, "frames" | "frameTime" | "stages"> {
  const { graphics, stage, effects } = parts;
  const { manager } = effects;
  const { memory } = performance as { memory?: { usedJSHeapSize: number } };
  return {
    renderer: graphics.renderer,
    quality: stage.quality.name,
    economy: stage.economy,
    width: graphics.canvas.width,
    height: graphics.canvas.height,
    drawCalls: stage.drawCalls,
    particles: manager.count,
    particleBudget: Math.round(manager.budget * stage.economy.particles),
    bytes: {
      heap: memory?.usedJSHeapSize,
      textures: textureBytes(graphics.engine),
      particles: manager.bytes,
    },
  };
}
