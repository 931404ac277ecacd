import type { EffectInput } from "../definition/schema";
import { explosion } from "./explosion";
import { fire } from "./fire";
import { fireflies } from "./fireflies";
import { fireworks } from "./fireworks";
import { fountain } from "./fountain";
import { light } from "./light";
import { smoke } from "./smoke";
import { waterfall } from "./waterfall";
import { clouds, fog, rain, snow } from "./weather";

/** The effects that every scene has. They are plain data, in the format that authors write. */
export const BUILT_IN_EFFECTS: Readonly<Record<string, EffectInput>> = {
  light,
  fire,
  smoke,
  fireworks,
  fountain,
  waterfall,
  rain,
  snow,
  fog,
  clouds,
  fireflies,
  explosion,
};
