import * as z from "zod";
import { id, vec3, visitorText } from "../fields";

export const effectPlacement = z.object({
  id,
  effect: z.string().min(1).describe("The name of the effect to place."),
  title: visitorText.optional().describe("What visitors see it called. Default: its id."),
  position: vec3.describe(
    "Its foot in world metres: where a fire stands, or the centre of the ground that weather covers.",
  ),
  movable: z.boolean().default(false).describe("Visitors may drag it. Default false."),
});

export type EffectData = z.output<typeof effectPlacement>;
