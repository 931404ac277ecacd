import { STEP_SECONDS } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import { distance } from "../../core/vector";
import { SPEED_OF_SOUND, type Carry, type Hearing } from "./hearing";
import type { Loading } from "./recordings";
import type { Speakers, Voice } from "./speakers";

export interface SourceOptions {
  /** What `state()` calls it. */
  id: string;
  /** Asked for once, when it is first needed. */
  load(): Loading;
  loop: boolean;
  volume: number;
  /** Undefined for a sound that is heard alike everywhere. */
  place?: Carry & { position: Vec3 };
  /** Multiplies its speed and pitch. Default 1. */
  rate?: number;
  /** Seconds into it at which it starts. Default 0. */
  offset?: number;
  /** Other sounds make way for it. */
  isSpeech?: boolean;
  /** Called as it reaches the listener, whether or not the speakers are on. */
  onArrival?(): void;
}

/** The clock may run a little ahead of the speakers, so a sound is left this long to ring out. */
const RING_OUT_SECONDS = 0.25;
/** A sound that is joined later than this is joined where it has got to. */
const LATE_SECONDS = 0.1;

/** One sound on the walkthrough's clock. It runs its course whether or not anyone can hear it. */
export class Source {
  isOver = false;
  /** Seconds into its recording. */
  seconds: number;
  /** How it is heard, while it has a voice. */
  hearing?: Hearing;
  /** A wall is between it and the listener. Undefined until that has been looked at. */
  isHidden?: boolean;

  private loading?: Loading;
  private voice?: Voice;
  /** How far it has spread, until it reaches the listener. */
  private metres: number | undefined = 0;

  constructor(readonly options: SourceOptions) {
    this.seconds = options.offset ?? 0;
  }

  get hasArrived(): boolean {
    return this.metres === undefined;
  }

  get isLoading(): boolean {
    return !this.isOver && !this.loading?.recording;
  }

  /** Returns true in the step in which it reaches the listener. */
  step(ears: () => Vec3): boolean {
    const { options } = this;
    if (this.metres !== undefined) return this.spread(ears);
    const duration = this.loading?.recording?.duration;
    if (duration === undefined) return false;
    this.seconds += STEP_SECONDS * (options.rate ?? 1);
    if (!options.loop && this.seconds > duration + RING_OUT_SECONDS) this.stop();
    return false;
  }

  /** Plays it as it is heard, from where it has got to. With no hearing it runs on in silence. */
  sound(speakers: Speakers, hearing: Hearing | undefined): void {
    if (!hearing || this.isOver) return this.silence();
    if (this.voice) {
      this.hearing = hearing;
      return this.voice.follow(hearing);
    }
    const { loop, rate = 1 } = this.options;
    const { recording } = this.load();
    if (!recording || (!loop && this.seconds >= recording.duration)) return;
    const offset = this.seconds < LATE_SECONDS ? 0 : this.seconds % recording.duration;
    this.hearing = hearing;
    this.voice = speakers.play(recording, { loop, rate, offset }, hearing);
  }

  stop(): void {
    this.isOver = true;
    this.silence();
  }

  private load(): Loading {
    this.loading ??= this.options.load();
    if (this.loading.hasFailed) this.stop();
    return this.loading;
  }

  /** A loop has always been sounding, so it is here at once, and is read only when it is heard. */
  private spread(ears: () => Vec3): boolean {
    const { place, loop } = this.options;
    if (!loop && !this.load().recording) return false;
    this.metres = (this.metres ?? 0) + SPEED_OF_SOUND * STEP_SECONDS;
    if (!loop && place && distance(place.position, ears()) > Math.min(this.metres, place.range)) {
      if (this.metres > place.range) this.stop();
      return false;
    }
    this.metres = undefined;
    this.options.onArrival?.();
    return true;
  }

  private silence(): void {
    this.voice?.stop();
    this.voice = this.hearing = undefined;
  }
}
