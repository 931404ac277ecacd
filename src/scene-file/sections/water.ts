import * as z from "zod";
import { color, extent, heading, id, point } from "../fields";

export const waterSurface = z.object({
  id,
  position: point.describe("The centre of the surface, in world metres."),
  size: z.tuple([extent, extent]).describe("Metres along X and along Z, before it is turned."),
  shape: z
    .enum(["rectangle", "ellipse"])
    .default("rectangle")
    .describe('Its outline. Default "rectangle".'),
  heading,
  color: color.default("#1d4044").describe('The colour of its depths. Default "#1d4044".'),
  ripple: z
    .number()
    .min(0)
    .max(1)
    .default(0.3)
    .describe("From 0, a mirror, to 1, choppy. Default 0.3."),
});

export type WaterData = z.output<typeof waterSurface>;
