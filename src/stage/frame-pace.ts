const WINDOW_SECONDS = 1;
const LEAST_FRAMES = 5;
/** The slowest frames of a window are left out, since no saving mends a pause for garbage. */
const SPIKE_SHARE = 0.1;
/** The frames after a change pay for making new render targets. */
const SETTLING_FRAMES = 2;

/** About a second of frames. */
interface PaceWindow {
  /** Seconds that a usual frame took. */
  pace: number;
  /** The length of the window, less its spikes. */
  seconds: number;
}

/** Sums frames up a window at a time. */
export class FramePace {
  private frames: number[] = [];
  private seconds = 0;
  private skipped = 0;

  /** Returns the window that this frame completes, if any. */
  add(seconds: number): PaceWindow | undefined {
    if (this.skipped++ < SETTLING_FRAMES) return undefined;
    this.frames.push(seconds);
    this.seconds += seconds;
    if (this.seconds < WINDOW_SECONDS || this.frames.length < LEAST_FRAMES) return undefined;
    const spikes = Math.ceil(this.frames.length * SPIKE_SHARE);
    const usual = this.frames.sort((first, second) => first - second).slice(0, -spikes);
    const total = usual.reduce((sum, each) => sum + each, 0);
    this.frames = [];
    this.seconds = 0;
    return { pace: total / usual.length, seconds: total };
  }

  /** Forgets the frames so far, and the next few. */
  restart(): void {
    this.frames = [];
    this.seconds = this.skipped = 0;
  }
}
