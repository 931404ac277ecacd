/** Where, when and how fast a layer's particles are born. */
import { z } from "zod";
import { STEP_SECONDS } from "../../core/clock";
import { spreadSchema } from "../look/values";
import { offset, quantity } from "./fields";
import { amount, direction, LARGEST, notNegative, positive, share } from "./numbers";

const SHAPES = ["point", "line", "disc", "box", "sphere", "cone", "ring", "mesh"] as const;
const PATTERNS = ["random", "even", "fan"] as const;
const ALIGNMENTS = ["direction", "normal", "velocity", "random"] as const;

export const MOST_MESH_NUMBERS = 900_000;
export const MOST_BURSTS = 256;
/** In a second, or in a burst. The budget thins them long before this. */
const MOST_BIRTHS = 1e8;
const MOST_JETS = 1024;

const halfAngle = z.number().min(0).max(180);
const repeatSeconds = z.number().min(STEP_SECONDS).max(LARGEST);
const phase = share.default(0).describe("Where in its cycle it starts, from 0 to 1.");

export const emitterSchema = z.strictObject({
  shape: z
    .enum(SHAPES)
    .default("point")
    .describe("Discs and rings lie level, a line runs along X, and a cone stands on its base."),
  offset,
  radius: notNegative.default(0.5).describe("Of a disc, sphere, cone or ring, in metres."),
  thickness: notNegative
    .optional()
    .describe("Metres inwards from the radius. Default: 0 for a ring, solid for a sphere."),
  height: notNegative.default(1).describe("Of a cone, in metres."),
  length: notNegative.default(1).describe("Of a line, in metres."),
  size: z
    .tuple([notNegative, notNegative, notNegative])
    .default([1, 1, 1])
    .describe("Of a box, in metres."),
  positions: z
    .array(amount)
    .max(MOST_MESH_NUMBERS)
    .optional()
    .describe("Of a mesh: x, y, z of each vertex, in metres."),
  indices: z
    .array(z.int().min(0))
    .max(MOST_MESH_NUMBERS)
    .optional()
    .describe("Of a mesh: three vertices a triangle, anticlockwise. Default: in order."),
});

const burstSchema = z.strictObject({
  time: notNegative.default(0).describe("Seconds after the effect, or its `period`, starts."),
  count: quantity(MOST_BIRTHS).describe("How many are born at once."),
  every: repeatSeconds.optional().describe("Repeat after this many seconds."),
});

export const emissionSchema = z.strictObject({
  rate: quantity(MOST_BIRTHS).default(0).describe("Births a second."),
  perMetre: notNegative.default(0).describe("Births for each metre that the effect is moved."),
  bursts: z.array(burstSchema).max(MOST_BURSTS).default([]),
  start: notNegative.default(0).describe("Seconds before `rate` and `perMetre` begin."),
  end: positive.optional().describe("Seconds after which they stop. Default: never."),
  period: repeatSeconds
    .optional()
    .describe("Seconds after which `start`, `end` and the bursts play again, as in a show."),
  screenArea: share
    .default(0)
    .describe("It emits less once it covers less than this share of the view. 0 turns that off."),
  fixed: z
    .boolean()
    .default(false)
    .describe("Never thinned by the budget or scaled by `intensity`: for a lamp's single halo."),
});

const swaySchema = z.strictObject({
  angle: z.number().min(-90).max(90).describe("Degrees to either side, along X."),
  period: positive.describe("Seconds a cycle."),
  phase,
  circle: z.boolean().default(false).describe("Swing round in a circle instead."),
});

const pulseSchema = z.strictObject({
  depth: share.describe("The share of the speed that is lost at the low point."),
  period: positive.describe("Seconds a cycle."),
  phase,
});

export const launchSchema = z.strictObject({
  speed: spreadSchema(amount).default(0).describe("Metres a second, within the spread."),
  direction: direction.default([0, 1, 0]).describe("The middle of the spread."),
  spread: halfAngle.default(0).describe("Greatest angle from the direction: 180 is every way."),
  innerSpread: halfAngle.default(0).describe("Least angle from the direction, in degrees."),
  pattern: z
    .enum(PATTERNS)
    .default("random")
    .describe("even: a burst's particles are equally spaced. fan: all in one plane, along X."),
  jets: z.int().min(0).max(MOST_JETS).default(0).describe("Gather them into this many streams."),
  outward: amount.default(0).describe("Metres a second added away from the emitter's shape."),
  jitter: notNegative.default(0).describe("Metres a second added at random along each axis."),
  inherit: z
    .number()
    .min(-1)
    .max(1)
    .default(0)
    .describe("The share of its parent's or emitter's velocity it takes."),
  align: z
    .enum(ALIGNMENTS)
    .default("direction")
    .describe(
      "What the spread is about: `direction`, the `normal` of the surface that the parent hit, " +
        "the parent's `velocity`, or a `random` direction for each burst.",
    ),
  sway: swaySchema.optional().describe("Swings the direction, as in a dancing fountain."),
  pulse: pulseSchema.optional().describe("Raises and lowers the speed."),
});

export type Emitter = z.output<typeof emitterSchema>;
export type Emission = z.output<typeof emissionSchema>;
export type Launch = z.output<typeof launchSchema>;
