import * as z from "zod";
import { effectSchema, effectSettingsFields } from "../../particles/definition/schema";
import { id, vec3, visitorText } from "../fields";

export const effectPlacement = z.object({
  id,
  effect: z.string().min(1).describe("The name of the effect to place."),
  title: visitorText.optional().describe("What visitors see it called. Default: its id."),
  position: vec3.describe(
    "Its foot in world metres: where a fire stands, or the centre of the ground that weather covers.",
  ),
  movable: z.boolean().default(false).describe("Visitors may drag it. Default false."),
  ...effectSettingsFields,
});

export const effectDefinitions = z
  .record(z.string().min(1), effectSchema)
  .default({})
  .describe("The scene's own effects by name, placed as the built-in ones are. Default: none.");

export type EffectData = z.output<typeof effectPlacement>;
