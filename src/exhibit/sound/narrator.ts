import type { VisitorText } from "../../scene-file/text";
import { stepsIn } from "../timing";
import type { Recordings } from "./recordings";
import type { Soundscape } from "./soundscape";
import type { Source } from "./source";

/** A stop of a tour. */
interface Narrated {
  narration?: VisitorText;
  field: string;
}

/** A tour goes on without a recording that has not come after this long. */
const PATIENCE_STEPS = stepsIn(8);

/** Speaks the narration of one stop at a time. */
export class Narrator {
  private current?: Narrated;
  private source?: Source;
  /** Seconds that had been spoken when it was paused. */
  private offset = 0;
  private stepsWaited = 0;

  constructor(
    private readonly recordings: Recordings,
    private readonly soundscape: Soundscape,
    private readonly volume: number,
  ) {}

  get isSpeaking(): boolean {
    return this.source?.isOver === false;
  }

  /** Turns to a stop, and starts reading its recording and the next one's. */
  prepare(stop: Narrated, next?: Narrated): void {
    this.stop();
    this.current = stop;
    for (const each of [stop, next]) {
      if (each?.narration) this.recordings.load(each.narration, `${each.field}.narration`);
    }
  }

  /** Starts, or goes on from where it was paused. */
  play(): void {
    const { current, volume, offset } = this;
    const file = current?.narration;
    if (!file || this.source) return;
    this.stepsWaited = 0;
    this.source = this.soundscape.add({
      id: "narration",
      load: () => this.recordings.load(file, `${current.field}.narration`),
      loop: false,
      isSpeech: true,
      volume,
      offset,
    });
  }

  pause(): void {
    if (!this.source || this.source.isOver) return;
    this.offset = this.source.seconds;
    this.source.stop();
    this.source = undefined;
  }

  stop(): void {
    this.source?.stop();
    this.source = this.current = undefined;
    this.offset = 0;
  }

  step(): void {
    if (this.source?.isLoading && ++this.stepsWaited > PATIENCE_STEPS) this.source.stop();
  }
}
