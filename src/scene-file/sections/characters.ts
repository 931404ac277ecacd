import * as z from "zod";
import { assetPath, heading, id, vec3 } from "../fields";

/** The avatar's id among the characters. No placed character may take it. */
export const VISITOR_ID = "visitor";

export const character = z.object({
  id,
  model: assetPath("figure").describe("A GLB or glTF file, relative to the scene file."),
  position: vec3.describe("Where its feet stand, in world metres."),
  heading,
  height: z
    .number()
    .min(0.01)
    .max(1000)
    .optional()
    .describe("Its height in metres. Default: taken from the model."),
  clip: z.string().optional().describe("The clip that it plays in a loop. Default: its idle clip."),
});

export type CharacterData = z.output<typeof character>;
