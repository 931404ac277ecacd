import { Random } from "../../../core/random";
import { RECIPES, type SynthName } from "../built-in";
import { blast, burst, chime, footstep, gong } from "./passing";
import type { Samples } from "./samples";
import { fire, fountain, rain, waterfall } from "./steady";

const MAKERS: Record<SynthName, (seconds: number, random: Random) => Samples> = {
  fire,
  fountain,
  waterfall,
  rain,
  burst,
  blast,
  footstep,
  chime,
  gong,
};

/** Every take of a built-in sound. They come out the same each time. */
export function makeTakes(name: SynthName): Samples[] {
  const { seconds, takes } = RECIPES[name];
  return Array.from({ length: takes }, (_, take) =>
    MAKERS[name](seconds, new Random(`${name} ${take}`)),
  );
}
