import type { BuiltInSound } from "../../scene-file/sections/sounds";
import type { Carry } from "./hearing";

interface Recipe extends Carry {
  seconds: number;
  loop: boolean;
  /** How many are made, so that it is not the same each time. */
  takes: number;
}

export type SynthName = Exclude<BuiltInSound, "silence">;

export const RECIPES: Readonly<Record<SynthName, Recipe>> = {
  fire: { seconds: 9, loop: true, takes: 1, near: 1.5, range: 18 },
  fountain: { seconds: 6, loop: true, takes: 1, near: 2.5, range: 26 },
  waterfall: { seconds: 6, loop: true, takes: 1, near: 4, range: 50 },
  rain: { seconds: 6, loop: true, takes: 1, near: 15, range: 40 },
  burst: { seconds: 3, loop: false, takes: 3, near: 15, range: 1500 },
  blast: { seconds: 3.5, loop: false, takes: 1, near: 10, range: 800 },
  footstep: { seconds: 0.25, loop: false, takes: 5, near: 2, range: 14 },
  chime: { seconds: 2.6, loop: false, takes: 1, near: 4, range: 50 },
  gong: { seconds: 5, loop: false, takes: 1, near: 8, range: 150 },
};

/** Samples a second. */
export const SAMPLE_RATE = 32_000;

export function isSynthesised(name: string): name is SynthName {
  return Object.hasOwn(RECIPES, name);
}
