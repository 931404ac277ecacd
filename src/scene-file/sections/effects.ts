import * as z from "zod";
import { effectSchema, effectSettingsFields } from "../../particles/definition/schema";
import { id, vec3, visitorText } from "../fields";

const attachment = z
  .object({
    character: z.string().min(1).describe('The id of the character that carries it, or "visitor".'),
    joint: z
      .string()
      .min(1)
      .default("rightHand")
      .describe('A VRM role, or the name of a joint or part of the model. Default "rightHand".'),
    offset: vec3
      .default([0, 0, 0])
      .describe("Metres from the joint: to the character's left, up and forward. Default: none."),
  })
  .describe("The joint that it follows, in place of its position. Default: none.");

export const effectPlacement = z.object({
  id,
  effect: z.string().min(1).describe("The name of the effect to place."),
  title: visitorText.optional().describe("What visitors see it called. Default: its id."),
  position: vec3.describe(
    "Its foot in world metres: where a fire stands, or the centre of the ground that weather covers.",
  ),
  movable: z.boolean().default(false).describe("Visitors may drag it. Default false."),
  ...effectSettingsFields,
  attach: attachment.optional(),
});

export const effectDefinitions = z
  .record(z.string().min(1), effectSchema)
  .default({})
  .describe("The scene's own effects by name, placed as the built-in ones are. Default: none.");

export type EffectData = z.output<typeof effectPlacement>;
