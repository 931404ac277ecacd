import { z } from "zod";
import { colorSchema } from "./values";

/** The light that a layer casts on the scene. */
export const castLightSchema = z.strictObject({
  color: colorSchema.default("#ffffff").describe("In sRGB."),
  intensity: z.number().min(0).describe("What a surface 1 m away receives; sunlight is about 3."),
  range: z.number().positive().describe("Metres beyond which it lights nothing."),
  offset: z
    .tuple([z.number(), z.number(), z.number()])
    .default([0, 0, 0])
    .describe("From the layer's emitter, in metres."),
  flicker: z
    .number()
    .min(0)
    .max(1)
    .default(0)
    .describe("How far it wavers, as a share of `intensity`, at most three times a second."),
  flash: z
    .number()
    .positive()
    .max(10)
    .optional()
    .describe("Shine only for this many seconds, wherever one of the layer's events signals."),
});

export type CastLight = z.output<typeof castLightSchema>;
