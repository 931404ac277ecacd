import { Random } from "../../core/random";
import { RECIPES, type SynthName } from "./built-in";
import type { Hearing } from "./hearing";
import { Mixer } from "./mixer";
import type { Playback, Recording, Speakers, Voice } from "./speakers";
import { SAMPLE_RATE } from "./synth/samples";

/** Browsers differ in which of these lets sound start. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown", "click"];
const FILE_SAMPLE_RATE = 44_100;

/** A page's sound, which outlives scenes. No audio device is opened until the browser allows it. */
export class PageSpeakers implements Speakers {
  private output?: { context: AudioContext; mixer: Mixer };
  private readonly synthesised = new Map<string, AudioBuffer>();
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

  synthesise(name: SynthName, take: number): Recording {
    const key = `${name} ${take}`;
    let buffer = this.synthesised.get(key);
    if (!buffer) {
      const samples = RECIPES[name].make(new Random(key));
      buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      this.synthesised.set(key, buffer);
    }
    return buffer;
  }

  async decode(file: Blob): Promise<Recording> {
    return new OfflineAudioContext(1, 1, FILE_SAMPLE_RATE).decodeAudioData(
      await file.arrayBuffer(),
    );
  }

  play(recording: Recording, playback: Playback, hearing: Hearing): Voice {
    return this.output!.mixer.play(recording as AudioBuffer, playback, hearing);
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
