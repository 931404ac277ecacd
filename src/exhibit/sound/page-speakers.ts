import { RECIPES, type SynthName } from "./built-in";
import type { Hearing } from "./hearing";
import { Mixer } from "./mixer";
import type { Playback, Recording, Speakers, Voice } from "./speakers";
import { synthesiseTakes } from "./synth/synthesise";

/** Browsers differ in which of these lets sound start. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown", "click"];
const FILE_SAMPLE_RATE = 44_100;

/** A built-in sound's length is known at once, so the scene never waits for its samples. */
interface PageRecording extends Recording {
  /** Undefined if it could not be made. */
  buffer: Promise<AudioBuffer | undefined>;
}

/** A page's sound, which outlives scenes. No audio device is opened until the browser allows it. */
export class PageSpeakers implements Speakers {
  private output?: { context: AudioContext; mixer: Mixer };
  private readonly synthesised = new Map<SynthName, Promise<AudioBuffer[]>>();
  private volume = 1;

  /** @param root A gesture in it starts the sound, as does a key anywhere. */
  constructor(root: HTMLElement, signal: AbortSignal) {
    const wake = (): void => {
      const activation = navigator.userActivation as UserActivation | undefined;
      if (!this.output && (activation?.hasBeenActive ?? true)) this.open();
      this.followPage();
    };
    for (const type of GESTURES) {
      const target = type === "keydown" ? window : root;
      target.addEventListener(type, wake, { signal, capture: true });
    }
    document.addEventListener("visibilitychange", () => this.followPage(), { signal });
    signal.addEventListener("abort", () => void this.output?.context.close());
  }

  get isOn(): boolean {
    return this.volume > 0 && this.output?.context.state === "running";
  }

  /** @param setting From 0 to 1, as on a slider. */
  setVolume(setting: number): void {
    // Ears hear ratios, so a straight slider would do all its work at the bottom.
    this.volume = setting ** 2;
    this.output?.mixer.setVolume(this.volume);
  }

  synthesise(name: SynthName, take: number): PageRecording {
    const takes =
      this.synthesised.get(name) ??
      synthesiseTakes(name).catch(() => {
        // Its code could not be fetched. It is silent this time, and is tried again the next.
        this.synthesised.delete(name);
        return [];
      });
    this.synthesised.set(name, takes);
    return { duration: RECIPES[name].seconds, buffer: takes.then((all) => all.at(take)) };
  }

  async decode(file: Blob): Promise<PageRecording> {
    const decoder = new OfflineAudioContext(1, 1, FILE_SAMPLE_RATE);
    const buffer = await decoder.decodeAudioData(await file.arrayBuffer());
    return { duration: buffer.duration, buffer: Promise.resolve(buffer) };
  }

  play(recording: Recording, playback: Playback, hearing: Hearing): Voice {
    return this.output!.mixer.play((recording as PageRecording).buffer, playback, hearing);
  }

  private open(): void {
    try {
      const context = new AudioContext();
      this.output = { context, mixer: new Mixer(context, this.volume) };
    } catch {
      // A device with no sound shows the exhibition in silence.
    }
  }

  private followPage(): void {
    const context = this.output?.context;
    // A refusal leaves it suspended, and the next gesture tries again.
    (document.hidden ? context?.suspend() : context?.resume())?.catch(() => undefined);
  }
}
