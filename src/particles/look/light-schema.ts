import { z } from "zod";
import { colorSchema } from "./values";

const flashSchema = z.strictObject({
  layer: z.string().min(1).describe("The layer whose particles flash, where each one dies."),
  seconds: z.number().positive().max(10).default(0.8).describe("How long a flash takes to fade."),
});

/** The light that an effect casts on the scene. */
export const castLightSchema = z.strictObject({
  color: colorSchema.default("#ffffff").describe("In sRGB."),
  intensity: z.number().min(0).describe("What a surface 1 m away receives; sunlight is about 3."),
  range: z.number().positive().describe("Metres beyond which it lights nothing."),
  offset: z
    .tuple([z.number(), z.number(), z.number()])
    .default([0, 0, 0])
    .describe("From the effect's position, in metres."),
  flicker: z
    .number()
    .min(0)
    .max(1)
    .default(0)
    .describe("How far it wavers, as a share of `intensity`, at most three times a second."),
  flash: flashSchema.optional().describe("Shine only in flashes, as a firework's burst does."),
});

export type CastLight = z.output<typeof castLightSchema>;
export type CastLightInput = z.input<typeof castLightSchema>;
