/** What the sounds of a scene are played through. */
import type { SynthName } from "./built-in";
import type { Hearing } from "./hearing";

export interface Recording {
  /** Seconds. */
  duration: number;
}

export interface Playback {
  loop: boolean;
  /** Seconds into the recording at which it starts. */
  offset: number;
  /** Multiplies its speed and pitch. */
  rate: number;
}

/** One recording as it plays. */
export interface Voice {
  /** Eases to how it is now heard. */
  follow(hearing: Hearing): void;
  /** Fades it out quickly, and frees it. */
  stop(): void;
}

export interface Speakers {
  /** False until a browser lets sound start, and while it is muted or the page is hidden. */
  readonly isOn: boolean;
  synthesise(name: SynthName, take: number): Recording;
  /** Works before sound may start. Rejects if the file cannot be decoded. */
  decode(file: Blob): Promise<Recording>;
  /** Only while `isOn`. */
  play(recording: Recording, playback: Playback, hearing: Hearing): Voice;
}
