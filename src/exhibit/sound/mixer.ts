import type { Hearing } from "./hearing";
import type { Playback, Voice } from "./speakers";

/** Time constants in seconds. */
const EASE = { follow: 0.05, fadeIn: 0.12, fadeOut: 0.04 };
/** A fade is over after this many time constants. */
const FADE_LENGTH = 6;
/** Decibels. Many sounds at once are held under full scale, and others are left alone. */
const LIMITER = { threshold: -3, knee: 0, ratio: 20, attack: 0.002, release: 0.2 };
/** In decibels: a filter with no peak at its cutoff. */
const FLAT_Q = -3;

/** Plays recordings on a Web Audio context, each dulled, weighed and panned as it is heard. */
export class Mixer {
  private readonly master: GainNode;

  constructor(
    private readonly context: BaseAudioContext,
    volume: number,
  ) {
    this.master = new GainNode(context, { gain: volume });
    this.master.connect(new DynamicsCompressorNode(context, LIMITER)).connect(context.destination);
  }

  setVolume(volume: number): void {
    this.master.gain.setTargetAtTime(volume, this.context.currentTime, EASE.follow);
  }

  /** It sounds once the buffer has come, unless it has been stopped by then. */
  play(coming: Promise<AudioBuffer | undefined>, playback: Playback, hearing: Hearing): Voice {
    const { loop, offset, rate } = playback;
    const { context } = this;
    // A headset may run at a rate too low for the clearest sound.
    const cutoffOf = ({ cutoff }: Hearing): number => Math.min(cutoff, context.sampleRate / 2);
    const source = new AudioBufferSourceNode(context, { loop, playbackRate: rate });
    const filter = new BiquadFilterNode(context, { frequency: cutoffOf(hearing), Q: FLAT_Q });
    // What is joined part of the way through would start with a click.
    const fader = new GainNode(context, { gain: offset > 0 ? 0 : hearing.gain });
    const panner = new StereoPannerNode(context, { pan: hearing.pan });
    const ease = (parameter: AudioParam, value: number, seconds = EASE.follow): void =>
      void parameter.setTargetAtTime(value, context.currentTime, seconds);

    let heard = hearing;
    let isStopped = false;
    void coming.then((buffer) => {
      if (!buffer || isStopped) return;
      source.buffer = buffer;
      if (offset > 0) ease(fader.gain, heard.gain, EASE.fadeIn);
      source.connect(filter).connect(fader).connect(panner).connect(this.master);
      source.addEventListener("ended", () => panner.disconnect());
      source.start(0, offset);
    });
    return {
      follow(next) {
        if (!source.buffer) return;
        if (next.gain !== heard.gain) ease(fader.gain, next.gain);
        if (next.pan !== heard.pan) ease(panner.pan, next.pan);
        if (next.cutoff !== heard.cutoff) ease(filter.frequency, cutoffOf(next));
        heard = next;
      },
      stop() {
        isStopped = true;
        if (!source.buffer) return;
        ease(fader.gain, 0, EASE.fadeOut);
        source.stop(context.currentTime + EASE.fadeOut * FADE_LENGTH);
      },
    };
  }
}
