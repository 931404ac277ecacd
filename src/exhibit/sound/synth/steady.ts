/** Sounds that go on, each as a loop. Bands are in hertz, and times in seconds. */
import type { Random } from "../../../core/random";
import {
  closeLoop,
  flutter,
  levelSteady,
  mixInto,
  noiseBand,
  ping,
  puff,
  scatter,
  SEAM_SECONDS,
  type Samples,
} from "./samples";

const KINDS_OF_GRAIN = 40;

/** A flapping roar, a hiss that comes and goes, and the ticks and snaps of wood. */
export function fire(loopSeconds: number, random: Random): Samples {
  const seconds = loopSeconds + SEAM_SECONDS;
  const sound = flutter(noiseBand(seconds, [60, 300], random), 7, 0.55, random);
  const hiss = flutter(noiseBand(seconds, [1800, 6000], random), 1.5, 0.9, random);
  mixInto(sound, flutter(hiss, 14, 0.6, random), 0.15);
  const crack = (low: number, high: number, decay: number): Samples => {
    const hertz = pitchBetween(low, high, random);
    return puff([hertz, hertz * 2], 0, decay * random.between(0.4, 1.6), random);
  };
  scatter(sound, { rate: 45, gain: 4.5, grains: several(() => crack(1500, 6000, 0.0008)) }, random);
  scatter(sound, { rate: 4, gain: 8, grains: several(() => crack(600, 2400, 0.004)) }, random);
  return levelSteady(closeLoop(sound), 0.09);
}

/** Drops falling into water, each of which traps a bubble that rings, over a light spray. */
export function fountain(loopSeconds: number, random: Random): Samples {
  const seconds = loopSeconds + SEAM_SECONDS;
  const sound = flutter(noiseBand(seconds, [900, 5500], random), 11, 0.4, random);
  scatter(sound, { rate: 420, gain: 7, grains: bubbles(900, 4500, random) }, random);
  scatter(sound, { rate: 30, gain: 6, grains: bubbles(350, 900, random) }, random);
  return levelSteady(closeLoop(sound), 0.08);
}

/** A broad rush with a rumble under it, and the gulps of its pool. */
export function waterfall(loopSeconds: number, random: Random): Samples {
  const seconds = loopSeconds + SEAM_SECONDS;
  const sound = flutter(noiseBand(seconds, [250, 1900], random), 6, 0.2, random);
  mixInto(sound, flutter(noiseBand(seconds, [45, 260], random), 3, 0.3, random), 0.7);
  mixInto(sound, flutter(noiseBand(seconds, [2500, 8000], random), 13, 0.3, random), 0.35);
  scatter(sound, { rate: 160, gain: 2.2, grains: bubbles(250, 2200, random) }, random);
  return levelSteady(closeLoop(sound), 0.13);
}

/** The hush of countless far drops, and the patter of near ones. */
export function rain(loopSeconds: number, random: Random): Samples {
  const seconds = loopSeconds + SEAM_SECONDS;
  const sound = flutter(noiseBand(seconds, [700, 5000], random), 0.8, 0.15, random);
  const drop = (): Samples => {
    const hertz = pitchBetween(1200, 6000, random);
    return puff([hertz, hertz * 1.5], 0, 0.0012, random);
  };
  scatter(sound, { rate: 260, gain: 4.5, grains: several(drop) }, random);
  scatter(sound, { rate: 14, gain: 3, grains: bubbles(1400, 3600, random) }, random);
  return levelSteady(closeLoop(sound), 0.05);
}

/** A bubble rings for about a dozen cycles, and rises in pitch as it nears the surface. */
function bubbles(low: number, high: number, random: Random): Samples[] {
  return several(() => {
    const hertz = pitchBetween(low, high, random);
    return ping(hertz, 7 / hertz, random.between(0.03, 0.14));
  });
}

function pitchBetween(low: number, high: number, random: Random): number {
  return low * (high / low) ** random.next();
}

function several(make: () => Samples): Samples[] {
  return Array.from({ length: KINDS_OF_GRAIN }, make);
}
