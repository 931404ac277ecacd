import * as z from "zod";
import { color, heading, id, point, reference } from "../fields";
import { behaviour } from "./behaviour";
import { clipReference, figureFields } from "./figure";

/** The avatar's id among the characters. No placed character may take it. */
export const VISITOR_ID = "visitor";

/** One row of a texture holds each member's pose, and every WebGL2 device has this many. */
const MOST_IN_A_CROWD = 2000;

const height = z
  .number()
  .min(0.01)
  .max(1000)
  .optional()
  .describe("Its height in metres. Default: taken from the model.");

const clip = clipReference
  .optional()
  .describe(
    'What it plays in a loop while it stands: a clip, a BVH file or "moves.glb#Clip". ' +
      "Default: its idle clip.",
  );

const gaze = z
  .boolean()
  .default(true)
  .describe("It looks at a visitor who comes near, and at fireworks. Default true.");

/** A point in world metres, or the id of an effect, of a character or "visitor". */
const subject = z.union([point, reference("subject")]);

export const character = z.object({
  id,
  ...figureFields,
  position: point.describe("Where its feet stand, in world metres."),
  heading,
  height,
  clip,
  inPlace: z
    .boolean()
    .default(false)
    .describe("It stays on the spot, even where its clip travels. Default false."),
  behaviour: behaviour.default({ type: "stand" }).describe("What it does. Default: it stands."),
  gaze,
  pointAt: subject
    .optional()
    .describe("What it points at: a position, or an effect's or character's id. Default: nothing."),
  reachFor: subject
    .optional()
    .describe(
      "What it reaches for: a position, or an effect's or character's id. Default: nothing.",
    ),
});

export const crowd = z.object({
  id,
  ...figureFields,
  count: z.number().int().min(1).max(MOST_IN_A_CROWD).describe("How many figures there are."),
  position: point.describe("The middle of the ground that they stand on, in world metres."),
  radius: z
    .number()
    .min(0.5)
    .max(10_000)
    .default(8)
    .describe("How far from the middle they are spread, in metres. Default 8."),
  height,
  colors: z
    .array(color)
    .min(1)
    .optional()
    .describe("Tints for their clothes, dealt out in turn. Default: a range of soft colours."),
  clip,
  behaviour: behaviour
    .prefault({ type: "wander" })
    .describe("What each of them does. Default: they wander."),
  gaze,
});

/** The id of a crowd's member, counted from 0: "guests.1" is the first of the crowd "guests". */
export function memberId(crowdId: string, index: number): string {
  return `${crowdId}.${index + 1}`;
}

export type CharacterData = z.output<typeof character>;
export type CrowdData = z.output<typeof crowd>;
