export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

/** A longer frame loses the rest of its time, so a stall never turns into a burst of steps. */
export const MAX_CATCH_UP_SECONDS = 0.1;

/** Forgives the rounding in sums such as 6 × (1/60), in steps. */
const ROUNDING_SLACK = 1e-6;

/** Turns elapsed time into whole steps of 1/60 s, and keeps the remainder for interpolation. */
export class FixedClock {
  private steps = 0;
  private owedSteps = 0;

  /** Simulated seconds since the start. Counted in whole steps, so it never drifts. */
  get time(): number {
    return this.steps / STEPS_PER_SECOND;
  }

  /** How far the next step has come, from 0 to 1: where to draw between the last two states. */
  get fraction(): number {
    return Math.max(this.owedSteps, 0);
  }

  /** Runs the steps that a frame of `seconds` wall time has earned, up to the catch-up limit. */
  frame(seconds: number, step: () => void): void {
    this.advance(Math.min(Math.max(seconds, 0), MAX_CATCH_UP_SECONDS), step);
  }

  /** Runs every step in `seconds`, however many. */
  advance(seconds: number, step: () => void): void {
    this.owedSteps += seconds * STEPS_PER_SECOND;
    while (this.owedSteps >= 1 - ROUNDING_SLACK) {
      this.owedSteps -= 1;
      this.steps += 1;
      step();
    }
  }
}
