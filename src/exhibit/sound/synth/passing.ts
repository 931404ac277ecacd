/** Sounds that happen once. Bands are in hertz, and times in seconds. */
import type { Random } from "../../../core/random";
import {
  flutter,
  levelPassing,
  lowPass,
  mixInto,
  ping,
  puff,
  scatter,
  shape,
  silence,
  type Samples,
} from "./samples";

/** One tone of a struck thing: its pitch as a multiple of the lowest, its gain and its decay. */
type Overtone = [ratio: number, gain: number, decay: number];

/** The first modes of a free bar. */
const BAR: Overtone[] = [
  [1, 1, 0.5],
  [2.756, 0.3, 0.2],
  [5.404, 0.1, 0.08],
];

/** Close pairs of tones beat against each other, which is a gong's shimmer. */
const GONG: Overtone[] = [
  [1, 1, 1.2],
  [1.012, 0.6, 1.1],
  [2.02, 0.6, 0.9],
  [2.74, 0.45, 0.7],
  [2.77, 0.3, 0.7],
  [4.1, 0.3, 0.45],
  [5.43, 0.2, 0.3],
  [7.9, 0.1, 0.2],
];

/** A firework's shell: a crack and a thump, their echoes, and the crackle of its stars. */
export function burst(seconds: number, random: Random): Samples {
  const report = silence(0.9);
  mixInto(report, puff([700, 7000], 0, 0.012, random), 0.8);
  mixInto(report, puff([90, 900], 0.002, 0.07, random), 0.9);
  mixInto(report, ping(random.between(85, 110), 0.07, -0.08), 1.1);

  const sound = withEchoes(report, seconds, random);
  const stars = silence(2.2);
  const ticks = Array.from({ length: 8 }, () => puff([1500, 6000], 0, 0.0015, random));
  scatter(stars, { rate: 130, gain: 1, grains: ticks }, random);
  mixInto(sound, shape(stars, 0.35, 0.4), random.between(0.1, 0.5), 0.45);
  return levelPassing(sound, 0.9);
}

/** An explosion on the ground: deeper and longer than a shell. */
export function blast(seconds: number, random: Random): Samples {
  const report = silence(2.2);
  mixInto(report, puff([500, 5000], 0, 0.03, random), 0.6);
  mixInto(report, flutter(puff([35, 420], 0.006, 0.3, random), 16, 0.5, random), 1);
  mixInto(report, ping(random.between(50, 62), 0.2, -0.06), 1.3);
  return levelPassing(withEchoes(report, seconds, random), 0.9);
}

/** A soft shoe: the heel, then the sole, with a little grit. */
export function footstep(seconds: number, random: Random): Samples {
  const sound = silence(seconds);
  const sole = random.between(0.05, 0.08);
  mixInto(sound, ping(random.between(85, 115), 0.014, -0.1), 1.4);
  mixInto(sound, puff([150, 900], 0.002, 0.014, random), 0.55);
  mixInto(sound, puff([200, 1300], 0.006, 0.018, random), 0.25, sole);
  mixInto(sound, puff([1800, 5000], 0.015, 0.02, random), 0.05, sole / 2);
  return levelPassing(sound, 0.22);
}

/** Two bars, a fifth apart. */
export function chime(seconds: number): Samples {
  const sound = silence(seconds);
  strike(sound, 784, BAR, 0);
  strike(sound, 1176, BAR, 0.14);
  return levelPassing(sound, 0.35);
}

export function gong(seconds: number, random: Random): Samples {
  const sound = silence(seconds);
  strike(sound, 110, GONG, 0);
  mixInto(sound, puff([80, 600], 0.002, 0.02, random), 0.5);
  return levelPassing(sound, 0.6);
}

function strike(sound: Samples, hertz: number, tones: Overtone[], seconds: number): void {
  for (const [ratio, gain, decay] of tones) {
    mixInto(sound, ping(hertz * ratio, decay), gain, seconds);
  }
}

/** Adds what comes back from walls and hills: a few dull copies, and a rumble. */
function withEchoes(report: Samples, seconds: number, random: Random): Samples {
  const sound = silence(seconds);
  const dull = lowPass(lowPass(report, 600), 600);
  mixInto(sound, report, 1);
  for (let echo = 1; echo <= 4; echo++) {
    mixInto(sound, dull, 0.3 / echo, echo * random.between(0.2, 0.32));
  }
  mixInto(sound, flutter(puff([35, 200], 0.12, seconds / 7, random), 9, 0.7, random), 0.14, 0.05);
  return sound;
}
