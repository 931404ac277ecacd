import type { Random } from "../../core/random";
import type { BuiltInSound } from "../../scene-file/sections/sounds";
import type { Carry } from "./hearing";
import { blast, burst, chime, footstep, gong } from "./synth/passing";
import type { Samples } from "./synth/samples";
import { fire, fountain, rain, waterfall } from "./synth/steady";

export interface Recipe extends Carry {
  make(random: Random): Samples;
  loop: boolean;
  /** How many are made, so that it is not the same each time. */
  takes: number;
}

export type SynthName = Exclude<BuiltInSound, "silence">;

export const RECIPES: Readonly<Record<SynthName, Recipe>> = {
  fire: { make: fire, loop: true, takes: 1, near: 1.5, range: 18 },
  fountain: { make: fountain, loop: true, takes: 1, near: 2.5, range: 26 },
  waterfall: { make: waterfall, loop: true, takes: 1, near: 4, range: 50 },
  rain: { make: rain, loop: true, takes: 1, near: 15, range: 40 },
  burst: { make: burst, loop: false, takes: 3, near: 15, range: 1500 },
  blast: { make: blast, loop: false, takes: 1, near: 10, range: 800 },
  footstep: { make: footstep, loop: false, takes: 5, near: 2, range: 14 },
  chime: { make: chime, loop: false, takes: 1, near: 4, range: 50 },
  gong: { make: gong, loop: false, takes: 1, near: 8, range: 150 },
};

export function isSynthesised(name: string): name is SynthName {
  return Object.hasOwn(RECIPES, name);
}
