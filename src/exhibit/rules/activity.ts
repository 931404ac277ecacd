import { stepsIn } from "../timing";

/** `refused`: a condition that was false. */
export type BlockState = "running" | "done" | "refused" | "failed";

/** Most blocks take no time, so each stays on view for this long after it has run. */
const AFTERGLOW_STEPS = stepsIn(0.8);

/** Which blocks are running or have just run, by their fields, such as `rules[0].do[2]`. */
export class Activity {
  private readonly marks = new Map<string, { state: BlockState; untilStep: number }>();

  constructor(private readonly now: () => number) {}

  mark(field: string, state: BlockState): void {
    const untilStep = state === "running" ? Infinity : this.now() + AFTERGLOW_STEPS;
    this.marks.set(field, { state, untilStep });
  }

  get blocks(): Record<string, BlockState> {
    const fresh = [...this.marks].filter(([, { untilStep }]) => untilStep > this.now());
    return Object.fromEntries(fresh.map(([field, { state }]) => [field, state]));
  }

  clear(): void {
    this.marks.clear();
  }
}
