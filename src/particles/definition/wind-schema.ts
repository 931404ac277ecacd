import { z } from "zod";
import { share } from "./numbers";

/** In m/s: beyond any storm. */
const STRONGEST = 200;

const part = z.number().min(-STRONGEST).max(STRONGEST);

/** The wind of a whole scene. Particles feel it through their drag. */
export const windSchema = z.object({
  velocity: z
    .tuple([part, part, part])
    .default([0, 0, 0])
    .describe("Its average, in metres a second. Default: still air."),
  gusts: share
    .default(0.5)
    .describe("How far it rises, falls and veers, as a share of its speed. Default 0.5."),
});

export type Wind = z.input<typeof windSchema>;
