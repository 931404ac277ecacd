import * as z from "zod";

export const sky = z
  .object({
    time: z.enum(["day", "dusk", "night"]).default("day").describe('Time of day. Default "day".'),
    sunHeading: z
      .number()
      .optional()
      .describe("The heading, in degrees, that faces the sun or moon. Default: suits the time."),
    exposure: z
      .number()
      .positive()
      .max(100)
      .default(1)
      .describe("Multiplies the brightness of the whole picture. Default 1."),
    ambient: z
      .number()
      .min(0)
      .max(100)
      .default(1)
      .describe("Multiplies the light that comes from the whole sky. Default 1."),
    fog: z.number().min(0).max(1).default(0).describe("Density of haze, per metre. Default 0."),
  })
  .describe("The sky, and the light that it gives.");

export type SkyData = z.output<typeof sky>;
