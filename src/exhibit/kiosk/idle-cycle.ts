import { STEPS_PER_SECOND } from "../../core/clock";

/** Where an unattended display is in its round. */
export interface KioskStatus {
  phase: "visit" | "countdown" | "attract";
  /** In a countdown, the whole seconds until the reset, and those that it began with. */
  secondsLeft?: number;
  countdownSeconds?: number;
}

/** What keeps a visit going with no new input: something held down, or something playing. */
export type Occupation = "holding" | "listening";

const COUNTDOWN_SECONDS = 10;
/** A key may be jammed and a tour may loop, so each occupation counts only for so many seconds. */
const LONGEST: Record<Occupation, number> = { holding: 60, listening: 1800 };

/** Ends a visit that nobody attends to. It counts steps of the walkthrough's clock. */
export class IdleCycle {
  status: KioskStatus = { phase: "visit" };
  private stepsSinceInput = 0;
  private idleSteps = 0;

  constructor(
    public idleSeconds: number,
    private readonly onChange: (status: KioskStatus, before: KioskStatus) => void,
  ) {}

  /** Somebody has done something. */
  touch(): void {
    this.stepsSinceInput = this.idleSteps = 0;
    this.show("visit");
  }

  /** Ends the visit at once. */
  end(): void {
    this.show("attract");
  }

  step(occupation?: Occupation): void {
    if (this.status.phase === "attract") return;
    const secondsSinceInput = ++this.stepsSinceInput / STEPS_PER_SECOND;
    const isOccupied = occupation && secondsSinceInput <= LONGEST[occupation];
    this.idleSteps = isOccupied ? 0 : this.idleSteps + 1;
    const left = this.idleSeconds - this.idleSteps / STEPS_PER_SECOND;
    const countdown = Math.min(COUNTDOWN_SECONDS, this.idleSeconds / 2);
    if (left <= 0) this.end();
    else if (left > countdown) this.show("visit");
    else this.show("countdown", Math.ceil(left), Math.ceil(countdown));
  }

  private show(phase: KioskStatus["phase"], secondsLeft?: number, countdownSeconds?: number): void {
    const before = this.status;
    if (phase === before.phase && secondsLeft === before.secondsLeft) return;
    this.status = { phase, secondsLeft, countdownSeconds };
    this.onChange(this.status, before);
  }
}
