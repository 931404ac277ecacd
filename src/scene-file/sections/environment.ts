import * as z from "zod";
import { assetPath, swayMetres } from "../fields";

export const environment = z
  .object({
    model: assetPath("environment").describe(
      "A GLB, glTF or OBJ file, relative to the scene file.",
    ),
    scale: z
      .number()
      .positive()
      .max(1e6)
      .default(1)
      .describe("Metres per model unit: 0.01 for centimetres, 0.001 for millimetres. Default 1."),
    up: z.enum(["y", "z"]).default("y").describe('The model\'s upward axis. Default "y".'),
    animate: z.boolean().default(true).describe("Play the model's node animations. Default true."),
    cameras: z
      .array(z.string().min(1))
      .optional()
      .describe(
        "The model's own cameras that are offered, by name and in order. `view` and rules can " +
          "name those listed. Default: all are offered.",
      ),
    sway: z
      .record(z.string().min(1), swayMetres)
      .optional()
      .describe(
        "Materials that sway in the wind, by name: the metres that their tops move in a 3 m/s " +
          "breeze. Default: as the materials say.",
      ),
  })
  .describe("The model that visitors walk through.");

export type EnvironmentData = z.output<typeof environment>;
