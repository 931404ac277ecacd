export const FRAME_STAGES = ["visitor", "characters", "exhibit", "particles", "draw"] as const;
export type FrameStage = (typeof FRAME_STAGES)[number];

/** Adds up the main thread's time by stage of the frame. */
export class FrameTimer {
  private totals = noTime();
  private last = 0;

  start(): void {
    this.last = performance.now();
  }

  /** Charges the time since the last lap, or since the start, to a stage. */
  lap(stage: FrameStage): void {
    const now = performance.now();
    this.totals[stage] += now - this.last;
    this.last = now;
  }

  /** Milliseconds since they were last taken. */
  take(): Record<FrameStage, number> {
    const { totals } = this;
    this.totals = noTime();
    return totals;
  }
}

function noTime(): Record<FrameStage, number> {
  return { visitor: 0, characters: 0, exhibit: 0, particles: 0, draw: 0 };
}
