import * as z from "zod";
import { point } from "../fields";
import { clipReference } from "./figure";

const MOST_ROUTE_POINTS = 1000;

const speed = z
  .number()
  .min(0.05)
  .max(20)
  .optional()
  .describe("Metres a second. Default: an easy pace for its walk clip.");

const stand = z
  .object({ type: z.literal("stand") })
  .describe("It stays in its place and plays its clip.");

const patrol = z
  .object({
    type: z.literal("patrol"),
    route: z
      .array(point)
      .min(1)
      .max(MOST_ROUTE_POINTS)
      .describe("The points that it walks to in turn, in world metres. After the last, the first."),
    pause: z.number().min(0).default(1).describe("Seconds at each point. Default 1."),
    speed,
  })
  .describe("It walks a round, finding its own way between the points.");

const wander = z
  .object({
    type: z.literal("wander"),
    radius: z
      .number()
      .min(0.5)
      .max(10_000)
      .optional()
      .describe("How far from its position it goes, in metres. Default 6, or its crowd's radius."),
    pause: z.number().min(0).default(3).describe("Seconds between walks, on average. Default 3."),
    speed,
  })
  .describe("It strolls from one place to another.");

const greet = z
  .object({
    type: z.literal("greet"),
    distance: z
      .number()
      .min(0.5)
      .max(1000)
      .default(4)
      .describe("How near the visitor comes before it greets them, in metres. Default 4."),
    clip: clipReference.optional().describe("The clip that it greets with. Default: a wave."),
  })
  .describe("It stays in its place, turns to a visitor who comes near, and greets them once.");

export const behaviour = z.discriminatedUnion("type", [stand, patrol, wander, greet]);
