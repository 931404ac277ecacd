const BAR_COLUMNS = 20;
const CLEAR_LINE = "\r\x1b[K";

/** Tells of each step on a line of its own; on a terminal, with a bar that fills. */
export class ProgressLines {
  private step?: string;
  private filled?: number;

  constructor(
    private readonly write: (text: string) => void,
    private readonly isTerminal: boolean,
  ) {}

  show(step: string, fraction: number): void {
    if (step !== this.step) {
      this.end();
      this.step = step;
      if (!this.isTerminal) this.write(`${step}...\n`);
    }
    const filled = Math.round(fraction * BAR_COLUMNS);
    if (!this.isTerminal || filled === this.filled) return;
    this.filled = filled;
    this.write(`${CLEAR_LINE}[${"#".repeat(filled).padEnd(BAR_COLUMNS)}] ${step}`);
  }

  /** Leaves the cursor on a fresh line. */
  end(): void {
    if (this.isTerminal && this.step !== undefined) this.write("\n");
    this.step = this.filled = undefined;
  }
}
