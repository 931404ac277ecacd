/** Where the copies of a prop, a tree or a sprite stand. */
import * as z from "zod";
import { color, coordinate, extent, heading, point, vec3 } from "../fields";

/** In one entry. Each is looked at every frame, to choose its level of detail. */
const MOST_COPIES = 100_000;
const MOST_AREAS = 100;

const factor = z.number().min(0.001).max(1000);

function range(end: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber], null> {
  return z.tuple([end, end]).refine(([low, high]) => low <= high, "Write the smaller one first.");
}

const place = z.object({
  position: point.describe("Where this copy stands, in world metres."),
  heading: z.number().optional().describe("How it is turned, in degrees. Default: the entry's."),
  size: factor.optional().describe("Multiplies its size. Default: the entry's."),
  tint: color.optional().describe("Multiplies its colour. Default: from the entry's tints."),
});

const area = z.object({
  count: z.number().int().min(1).max(MOST_COPIES).describe("How many copies to scatter."),
  position: point.describe("The middle of the area, in world metres. Its height is not used."),
  size: z.tuple([extent, extent]).describe("Metres along X and along Z, before it is turned."),
  shape: z
    .enum(["rectangle", "ellipse"])
    .default("ellipse")
    .describe('Its outline. Default "ellipse".'),
  heading,
  hole: z
    .number()
    .min(0)
    .max(0.99)
    .default(0)
    .describe("The share of its width, in the middle, that is left empty. Default 0."),
  spacing: z
    .number()
    .min(0)
    .max(1e4)
    .default(0)
    .describe("The least distance between two copies, in metres. Default 0."),
  on: z
    .array(z.string().min(1))
    .min(1)
    .optional()
    .describe(
      "The environment's materials or nodes, or the ids of water, that copies may stand on. " +
        "Default: anything dry.",
    ),
  slope: z
    .number()
    .min(0)
    .max(90)
    .default(40)
    .describe("The steepest ground that they stand on, in degrees. Default 40."),
  heights: range(coordinate)
    .optional()
    .describe(
      "The lowest and highest ground, in world metres. What is higher, such as a roof, is " +
        "looked under. Default: any.",
    ),
});

export const placingFields = {
  position: point.optional().describe("Where one copy stands, in world metres."),
  places: z
    .array(z.union([vec3, place]))
    .max(MOST_COPIES)
    .default([])
    .describe("More copies, each a position or an object with one. Default: none."),
  scatter: z
    .array(area)
    .max(MOST_AREAS)
    .default([])
    .describe("Areas over which copies are scattered onto the ground. Default: none."),
  onGround: z
    .boolean()
    .default(false)
    .describe("Move `position` and `places` up or down onto the nearest ground. Default false."),
  heading: z
    .number()
    .optional()
    .describe("How copies are turned, in degrees. Default: 0, or at random where scattered."),
  size: z
    .union([factor, range(factor)])
    .default(1)
    .describe("Multiplies each copy's size: a number, or the least and the most. Default 1."),
  tints: z
    .array(color)
    .min(1)
    .default(["#ffffff"])
    .describe("Each copy's colour is multiplied by one from along this range. Default: white."),
  seed: z.number().int().default(0).describe("Another number varies them another way. Default 0."),
};

export type PlacingData = z.output<z.ZodObject<typeof placingFields>>;
export type AreaData = z.output<typeof area>;

/** How many copies an entry asks for. */
export function copiesAsked({ position, places, scatter }: PlacingData): number {
  return scatter.reduce((sum, { count }) => sum + count, places.length + (position ? 1 : 0));
}

/** A check that refuses an entry that asks for no copies, or for more than `most`. */
export function checkCopies(
  most = MOST_COPIES,
): (entry: PlacingData, context: z.RefinementCtx) => void {
  return (entry, context) => {
    const count = copiesAsked(entry);
    if (count === 0) {
      context.addIssue('It stands nowhere. Give it a "position", "places" or "scatter".');
    } else if (count > most) {
      context.addIssue(`It has ${count} copies, and the most is ${most}. Use fewer.`);
    }
  };
}
