import * as z from "zod";
import { color, id, point, vec3 } from "../fields";

export const light = z.object({
  id,
  position: point.describe("Where it shines from, in world metres."),
  color: color.default("#ffffff").describe('Its colour. Default "#ffffff".'),
  intensity: z
    .number()
    .min(0)
    .max(1e7)
    .default(10)
    .describe("Luminous intensity in candela. Default 10."),
  range: z
    .number()
    .positive()
    .max(1e4)
    .default(10)
    .describe("Metres beyond which it lights nothing. Default 10."),
  direction: vec3
    .refine(
      (vector) => vector.some(Boolean),
      "A direction cannot be [0, 0, 0]. Straight down is [0, -1, 0].",
    )
    .optional()
    .describe("Makes it a spot that points this way. Default: it shines all round."),
  angle: z
    .number()
    .min(1)
    .max(179)
    .default(60)
    .describe("A spot's whole cone, from edge to edge, in degrees. Default 60."),
});

export type LightData = z.output<typeof light>;
