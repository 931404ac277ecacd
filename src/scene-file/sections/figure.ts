/** What the avatar, placed characters and crowds have in common. */
import * as z from "zod";
import { assetPath } from "../fields";

/** The name of a clip, or a file that holds one. The mark has its backslashes read as a path's. */
export const clipReference = z.string().min(1).meta({ "x-clip": true });

const clips = z
  .object({
    idle: clipReference.optional().describe("The clip for standing still."),
    walk: clipReference.optional().describe("The clip for walking."),
    run: clipReference.optional().describe("The clip for running."),
    jump: clipReference.optional().describe("The clip for being in the air."),
  })
  .describe(
    'Each is a clip of the model, a BVH file, or a clip of another model as "moves.glb#Walk". ' +
      "Default: found by name, or else borrowed from the built-in figure.",
  );

export const figureFields = {
  model: assetPath("figure")
    .optional()
    .describe(
      "A rigged GLB, glTF or VCC file, relative to the scene file. Default: the built-in figure.",
    ),
  clips: clips.prefault({}),
  roles: z
    .record(z.string(), z.string())
    .optional()
    .describe(
      'Joint names by VRM role, such as { "leftFoot": "Bone.012" }. Default: found from the rig.',
    ),
  hide: z
    .array(z.string())
    .optional()
    .describe("The names of parts of the model to leave out, such as weapons. Default: none."),
};

export type FigureData = z.output<z.ZodObject<typeof figureFields>>;

/** The file that a clip reference names, and the clip within it; undefined for a plain name. */
export function clipFileOf(reference: string): { path: string; clip?: string } | undefined {
  const match = /^(.+?\.(?:bvh|glb|gltf|vcc))(?:#(.+))?$/i.exec(reference);
  return match ? { path: match[1], clip: match[2] } : undefined;
}

/** Every clip that an avatar, a character or a crowd asks for, by its field within the entry. */
export function clipReferencesOf(
  entry: FigureData & { clip?: string; behaviour?: { type: string; clip?: string } },
): { field: string[]; reference: string }[] {
  const fields: [string[], string | undefined][] = [
    ...Object.entries(entry.clips).map(([use, name]): [string[], string] => [["clips", use], name]),
    [["clip"], entry.clip],
    [["behaviour", "clip"], entry.behaviour?.clip],
  ];
  return fields.flatMap(([field, reference]) => (reference ? [{ field, reference }] : []));
}
