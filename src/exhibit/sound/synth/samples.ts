/** The parts that the built-in sounds are made of. All work on mono samples at `SAMPLE_RATE`. */
import type { Random } from "../../../core/random";
import { SAMPLE_RATE } from "../built-in";

export type Samples = Float32Array<ArrayBuffer>;

const TURN = 2 * Math.PI;
/** A decay is followed for this many of its time constants, by when it is 60 dB down. */
const DECAYS_HEARD = 7;
/** The end of a loop is faded into its start over this long. */
export const SEAM_SECONDS = 0.25;

function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function silence(seconds: number): Samples {
  return new Float32Array(samplesIn(seconds));
}

function whiteNoise(seconds: number, random: Random): Samples {
  const samples = silence(seconds);
  for (let at = 0; at < samples.length; at++) samples[at] = random.next() * 2 - 1;
  return samples;
}

/** A copy with what is above `hertz` taken out, at 6 dB an octave. */
export function lowPass(input: Samples, hertz: number): Samples {
  const output = new Float32Array(input.length);
  const follow = 1 - Math.exp((-TURN * hertz) / SAMPLE_RATE);
  let level = 0;
  for (let at = 0; at < input.length; at++) output[at] = level += (input[at] - level) * follow;
  return output;
}

/** Noise between two frequencies, with a root mean square of 1. */
export function noiseBand(seconds: number, [low, high]: [number, number], random: Random): Samples {
  const samples = lowPass(lowPass(whiteNoise(seconds, random), high), high);
  mixInto(samples, lowPass(samples, low), -1);
  return amplify(samples, 1 / rootMeanSquare(samples));
}

function amplify(samples: Samples, gain: number): Samples {
  for (let at = 0; at < samples.length; at++) samples[at] *= gain;
  return samples;
}

/** Multiplies by a level that wanders between `1 - depth` and `1 + depth`, `hertz` times a second. */
export function flutter(samples: Samples, hertz: number, depth: number, random: Random): Samples {
  const span = samplesIn(1 / hertz);
  let level = 1;
  for (let start = 0; start < samples.length; start += span) {
    const change = (1 + random.between(-depth, depth) - level) / span;
    const end = Math.min(start + span, samples.length);
    for (let at = start; at < end; at++) samples[at] *= level += change;
  }
  return samples;
}

/** Makes it rise over `attack` seconds, and then die away with a time constant of `decay` seconds. */
export function shape(samples: Samples, attack: number, decay: number): Samples {
  const rise = Math.max(samplesIn(attack), 1);
  const fall = Math.exp(-1 / (decay * SAMPLE_RATE));
  let level = 1;
  for (let at = 0; at < samples.length; at++)
    samples[at] *= at > rise ? (level *= fall) : at / rise;
  return samples;
}

/** A puff of noise that dies away. */
export function puff(
  band: [number, number],
  attack: number,
  decay: number,
  random: Random,
): Samples {
  return shape(noiseBand(attack + decay * DECAYS_HEARD, band, random), attack, decay);
}

/** A tone that dies away, its pitch moving by `glide` of itself in each time constant. */
export function ping(hertz: number, decay: number, glide = 0): Samples {
  const { sin, PI } = Math;
  const samples = silence(decay * DECAYS_HEARD);
  const change = (1 + glide) ** (1 / (decay * SAMPLE_RATE));
  let [phase, pace] = [0, (TURN * hertz) / SAMPLE_RATE];
  for (let at = 0; at < samples.length && pace < PI; at++) {
    samples[at] = sin(phase);
    phase += pace;
    pace *= change;
  }
  return shape(samples, 1 / hertz, decay);
}

export function mixInto(target: Samples, source: Samples, gain: number, seconds = 0): void {
  const start = samplesIn(seconds);
  const count = Math.min(source.length, target.length - start);
  for (let at = 0; at < count; at++) target[start + at] += source[at] * gain;
}

interface Shower {
  /** Grains a second, on average. */
  rate: number;
  /** Of the loudest. Most are far quieter, as with drops and sparks. */
  gain: number;
  /** One is picked for each grain. */
  grains: readonly Samples[];
}

/** Scatters short sounds at random over the whole of `target`. */
export function scatter(target: Samples, { rate, gain, grains }: Shower, random: Random): void {
  const pause = (): number => -Math.log(1 - random.next()) / rate;
  for (let seconds = pause(); samplesIn(seconds) < target.length; seconds += pause()) {
    mixInto(target, random.pick(grains), gain * random.between(0.3, 1) ** 4, seconds);
  }
}

/** Takes `SEAM_SECONDS` off the end and fades them into the start, so that it repeats with no join. */
export function closeLoop(samples: Samples): Samples {
  const seam = samplesIn(SEAM_SECONDS);
  const loop = samples.slice(0, samples.length - seam);
  for (let at = 0; at < seam; at++) {
    const angle = (at / seam) * (Math.PI / 2);
    loop[at] = loop[at] * Math.sin(angle) + samples[loop.length + at] * Math.cos(angle);
  }
  return loop;
}

export function rootMeanSquare(samples: Samples): number {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += samples[at] * samples[at];
  return Math.sqrt(sum / samples.length);
}

/** Brings a steady sound to a root mean square, with its peaks rounded off below 1. */
export function levelSteady(samples: Samples, level: number): Samples {
  const { sqrt } = Math;
  const gain = level / rootMeanSquare(samples);
  for (let at = 0; at < samples.length; at++) {
    const value = samples[at] * gain;
    samples[at] = value / sqrt(1 + value * value);
  }
  return samples;
}

/** Brings a passing sound to a peak, and fades out its last fifth so that it ends with no click. */
export function levelPassing(samples: Samples, peak: number): Samples {
  const { abs, max, min } = Math;
  let highest = 0;
  for (let at = 0; at < samples.length; at++) {
    samples[at] *= min((5 * (samples.length - 1 - at)) / samples.length, 1);
    highest = max(highest, abs(samples[at]));
  }
  return amplify(samples, peak / highest);
}
