/** What happens to a particle between its birth and its death. */
import { z } from "zod";
import { name, offset, quantity } from "./fields";
import { amount, direction, LARGEST, notNegative, positive, share, vector } from "./numbers";

/** The series that integrates drag over a step holds to here, in 1/s. */
export const MAX_DRAG = 60;
/** Below this, in 1/s, the closed form of a flight loses its digits, so that for no drag is used. */
export const SLIGHT_DRAG = 1e-4;
/** One for each tick of a particle's age, in events a second. */
export const MAX_PATH_RATE = 240;
/** Of one event in one layer. It keeps the arithmetic of their count within 32 bits. */
export const MOST_CHILDREN = 65_535;

const surface = z.enum(["all", "solid", "water"]).default("all");

const turbulenceSchema = z.strictObject({
  strength: notNegative.describe("Typical acceleration, in m/s²."),
  size: z.number().min(0.001).max(LARGEST).default(1).describe("Width of an eddy, in metres."),
  speed: amount.default(0.5).describe("Metres a second at which the eddies drift upwards."),
});

const vortexSchema = z.strictObject({
  strength: amount.describe("Acceleration round the axis at `radius`, in m/s²; anticlockwise."),
  radius: positive.default(1).describe("Metres from the axis at which it is strongest."),
  pull: amount.default(0).describe("Acceleration towards the axis at `radius`, in m/s²."),
  axis: direction.default([0, 1, 0]),
  offset,
});

const attractorSchema = z.strictObject({
  strength: amount.describe("Acceleration towards it at `radius`, in m/s². Negative repels."),
  radius: positive.default(1).describe("Metres at which it is strongest."),
  offset,
});

export const forcesSchema = z.strictObject({
  gravity: amount.default(0).describe("A multiple of the Earth's 9.81 m/s²."),
  buoyancy: amount.default(0).describe("Upward acceleration at birth, in m/s²."),
  cooling: share.default(0).describe("The share of its buoyancy that it has lost by its death."),
  drag: z
    .number()
    .min(0)
    .max(MAX_DRAG)
    .default(0)
    .describe("How fast it takes on the speed of the air, in 1/s."),
  wind: z
    .number()
    .min(0)
    .max(10)
    .default(1)
    .describe("The share of the scene's wind that it feels, through `drag`."),
  terminalSpeed: positive.optional().describe("Metres a second that it never exceeds."),
  turbulence: turbulenceSchema.optional().describe("Curl noise: eddies that never bunch up."),
  vortex: vortexSchema.optional(),
  attractor: attractorSchema.optional(),
  visitor: notNegative.default(0).describe("How hard the visitor pushes it aside, in m/s²."),
});

export const collisionSchema = z.strictObject({
  response: z.enum(["bounce", "stick", "die"]).default("bounce"),
  bounce: share.default(0.4).describe("The share of its speed into the surface that it keeps."),
  friction: share.default(0.2).describe("The share of its speed along the surface that it loses."),
  with: surface.describe("Which surfaces stop it."),
});

export const deathSchema = z.strictObject({
  atRest: z.boolean().default(false).describe("Die on coming to rest on a surface."),
  slowerThan: notNegative.default(0).describe("Die on slowing below this many metres a second."),
  faded: z.boolean().default(true).describe("Die once its look has faded for good."),
  outOfView: z.boolean().default(false).describe("Die on leaving the view."),
  bounds: z
    .strictObject({ min: vector, max: vector })
    .optional()
    .describe("Die on leaving this box, in metres from the effect's position."),
});

export const eventSchema = z.strictObject({
  on: z.enum(["birth", "path", "collision", "death"]).describe("When it happens."),
  layer: name.optional().describe("The layer in which children are born."),
  effect: name
    .optional()
    .describe("Another effect, whose bursts (or whose `layer`) play where the event happens."),
  count: quantity(MOST_CHILDREN).default(1).describe("Children for each event."),
  chance: share.default(1).describe("The share of events that have any effect."),
  rate: z
    .number()
    .min(0.01)
    .max(MAX_PATH_RATE)
    .default(10)
    .describe("Events a second along the path."),
  surface: surface.describe("Which collisions count."),
  signal: name.optional().describe('Tell the scene, under a name such as "burst".'),
});

export type ParticleEvent = z.output<typeof eventSchema>;
