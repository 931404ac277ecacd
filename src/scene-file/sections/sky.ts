import * as z from "zod";
import { assetPath, coordinate } from "../fields";

const time = z.enum(["day", "dusk", "night"]);
const weather = z.enum(["clear", "rain", "snow"]);

/** What can change while a scene runs. */
export const skyConditions = z.object({ time, weather });

const heightFog = z
  .object({
    density: z
      .number()
      .min(0)
      .max(1)
      .default(0.03)
      .describe("Density at its level and below, per metre. Default 0.03."),
    level: coordinate.default(0).describe("The height that it lies on, in metres. Default 0."),
    thickness: z
      .number()
      .min(0.05)
      .max(10_000)
      .default(2)
      .describe("Metres of height over which it thins to about a third. Default 2."),
  })
  .describe("Fog that lies low and thins with height. Default: none.");

const choices = z
  .object({
    times: z.array(time).default([]).describe("The times of day on offer. Default: none."),
    weathers: z.array(weather).default([]).describe("The weathers on offer. Default: none."),
  })
  .prefault({})
  .describe("What visitors may change the sky to, besides the scene's own time and weather.");

export const sky = z
  .object({
    time: time.default("day").describe('Time of day. Default "day".'),
    weather: weather
      .default("clear")
      .describe('Rain and snow cloud the sky and fall round the viewer. Default "clear".'),
    image: assetPath("panorama")
      .optional()
      .describe(
        "An equirectangular PNG, JPEG, WebP or Radiance picture that is shown as the sky, and lights the scene, at the scene's own time and weather. Default: the generated sky.",
      ),
    sunHeading: z
      .number()
      .optional()
      .describe(
        "The heading, in degrees, that faces the sun, its afterglow at dusk, or an image's brightest part. Default: suits the time, and leaves an image unturned.",
      ),
    moonHeading: z
      .number()
      .optional()
      .describe("The heading, in degrees, that faces the moon. Default −12."),
    clouds: z
      .number()
      .min(0)
      .max(1)
      .optional()
      .describe("How much of a clear sky is cloud, from 0 to 1. Default: about a third."),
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
    heightFog: heightFog.optional(),
    choices,
  })
  .describe("The sky, the light that it gives and the weather under it.");

export type SkyData = z.output<typeof sky>;
export type SkyConditions = z.output<typeof skyConditions>;
