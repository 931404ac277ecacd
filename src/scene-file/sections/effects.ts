import * as z from "zod";
import type { Vec3 } from "../../core/geometry";
import { effectSchema, effectSettingsFields } from "../../particles/definition/schema";
import { id, point, reference, vec3, visitorText } from "../fields";

const attachment = z
  .object({
    character: reference("figure").describe(
      'The id of the character that carries it, or "visitor".',
    ),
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

const placement = z.object({
  id,
  effect: reference("definition").describe("The name of the effect to place."),
  title: visitorText.optional().describe("What visitors see it called. Default: its id."),
  position: point
    .optional()
    .describe(
      "Its foot in world metres: where a fire stands, or the centre of the ground that weather covers. " +
        "One that is attached needs none.",
    ),
  movable: z.boolean().default(false).describe("Visitors may drag it. Default false."),
  autostart: z
    .boolean()
    .default(true)
    .describe("It runs from the start. Otherwise it waits for a rule or a cue. Default true."),
  ...effectSettingsFields,
  style: effectSettingsFields.style.meta({ "x-reference": "style" }),
  sound: reference("sound")
    .optional()
    .describe(
      'What it sounds like while it runs: a sound\'s id, a built-in sound or "silence". ' +
        "Default: fire, fountains, waterfalls and rain have their own.",
    ),
  attach: attachment.optional(),
});

export const effectPlacement = placement
  .refine(({ position, attach }) => position ?? attach, {
    path: ["position"],
    error: '"position" is missing. Give it one, such as [0, 0, 0], or "attach" it to a character.',
  })
  .transform(({ position = [0, 0, 0] as Vec3, ...rest }) => ({ ...rest, position }));

export const effectDefinitions = z
  .record(z.string().min(1), effectSchema)
  .default({})
  .describe("The scene's own effects by name, placed as the built-in ones are. Default: none.");

export type EffectData = z.output<typeof effectPlacement>;
