import * as z from "zod";
import { id, point, visitorText } from "../fields";

const common = {
  id,
  title: visitorText.optional().describe("What visitors see it called. Default: its id."),
  position: point.describe("Where the camera stands, or starts its orbit, in world metres."),
  fov: z
    .number()
    .min(1)
    .max(170)
    .default(55)
    .describe("Vertical field of view in degrees. Default 55."),
};

const fixedCamera = z.object({
  ...common,
  type: z.literal("fixed").optional().default("fixed").describe("Stands still. The default."),
  target: point.describe("The point that it looks at, in world metres."),
});

const orbitCamera = z.object({
  ...common,
  type: z.literal("orbit").describe("Circles its target."),
  target: point.describe("The point that it circles and looks at, in world metres."),
  speed: z
    .number()
    .min(-360)
    .max(360)
    .default(6)
    .describe("Degrees a second, anticlockwise seen from above; negative goes back. Default 6."),
});

const trackCamera = z.object({
  ...common,
  type: z.literal("track").describe("Stands still and turns to follow the visitor."),
  target: point.optional().describe("Not used: this camera looks at the visitor."),
});

export const camera = z.discriminatedUnion("type", [fixedCamera, orbitCamera, trackCamera]);

export type CameraData = z.output<typeof camera>;
