import { z } from "zod";
import { notNegative, positive, share, vector } from "../definition/numbers";
import { colorSchema } from "./values";

/** The light that a layer casts on the scene. */
export const castLightSchema = z.strictObject({
  color: colorSchema.default("#ffffff").describe("In sRGB."),
  intensity: notNegative.describe("What a surface 1 m away receives; sunlight is about 3."),
  range: positive.describe("Metres beyond which it lights nothing."),
  offset: vector.default([0, 0, 0]).describe("From the layer's emitter, in metres."),
  flicker: share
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
