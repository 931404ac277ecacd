import * as z from "zod";
import { assetPath, color, extent, heading, id, point, swayMetres, vec3 } from "../fields";
import { checkCopies, placingFields } from "./placing";

export const TREE_KINDS = ["broadleaf", "blossom", "willow", "pine"] as const;
export const SPRITE_BILLBOARDS = ["screen", "world", "axial", "fixed"] as const;

/** In one entry. A forest is better made of props, which end in impostors. */
const MOST_TREES = 2000;
const MOST_LEVELS = 4;
const MOST_GRID_CELLS = 64;
/** Within the camera's far plane, which is never nearer than 600 m. */
const FARTHEST_BACKDROP_METRES = 500;

const share = z.number().min(0).max(1);
const gridCells = z.number().int().min(1).max(MOST_GRID_CELLS).default(1);

const solid = z
  .boolean()
  .optional()
  .describe("People and particles collide with it. Default: true, unless it is scattered.");
const shadow = z.boolean().default(true).describe("It casts shadows. Default true.");
const image = assetPath("picture").describe(
  "A PNG, JPEG or WebP file, relative to the scene file.",
);

const level = z.object({
  model: assetPath("prop").describe("A simpler model, in the same units."),
  distance: extent.describe("Metres from which it is shown, for a copy of size 1."),
});

export const prop = z
  .object({
    id,
    model: assetPath("prop").describe("A GLB, glTF or OBJ file. Its origin is where it stands."),
    node: z
      .string()
      .min(1)
      .optional()
      .describe("Use only the model's node of this name, about its own origin. Default: all."),
    scale: z.number().positive().max(1e6).default(1).describe("Metres per model unit. Default 1."),
    up: z.enum(["y", "z"]).default("y").describe('The model\'s upward axis. Default "y".'),
    ...placingFields,
    solid,
    shadow,
    sway: swayMetres
      .optional()
      .describe("Metres that its top moves in a 3 m/s breeze. Default: as its materials say."),
    levels: z
      .array(level)
      .max(MOST_LEVELS)
      .default([])
      .describe("Simpler models for greater distances. Default: none."),
    far: z
      .enum(["impostor", "billboard", "model", "hidden"])
      .default("impostor")
      .describe('What a distant copy is drawn as. Default "impostor".'),
    farDistance: z
      .number()
      .min(0)
      .max(1e5)
      .optional()
      .describe("Metres from which a copy of size 1 is distant. Default: suits its size."),
  })
  .superRefine(checkCopies());

export const tree = z
  .object({
    id,
    kind: z.enum(TREE_KINDS).default("broadleaf").describe('How it grows. Default "broadleaf".'),
    height: z.number().min(0.2).max(100).default(6).describe("In metres. Default 6."),
    spread: z
      .number()
      .min(0.3)
      .max(3)
      .default(1)
      .describe("Multiplies the width of its crown. Default 1."),
    lean: z
      .number()
      .min(0)
      .max(45)
      .default(0)
      .describe("Degrees that its trunk leans towards its heading. Default 0."),
    density: z
      .number()
      .min(0)
      .max(4)
      .default(1)
      .describe("Multiplies the number of its leaves. 0 is a bare tree. Default 1."),
    leaf: image
      .optional()
      .describe("An image of a leaf or a sprig, with its stalk at the bottom. Default: built in."),
    leafSize: z
      .number()
      .min(0.01)
      .max(10)
      .optional()
      .describe("The length of that image on the tree, in metres. Default: suits the kind."),
    leafColors: z
      .array(color)
      .min(1)
      .optional()
      .describe("The range of its leaves' colours. Default: the kind's, or white with `leaf`."),
    barkColor: color.optional().describe("The colour of its wood. Default: the kind's."),
    ...placingFields,
    solid,
    shadow,
    sway: swayMetres
      .optional()
      .describe("Metres that its twigs move in a 3 m/s breeze. Default: suits kind and height."),
  })
  .superRefine(checkCopies(MOST_TREES));

export const sprite = z
  .object({
    id,
    image,
    height: extent.default(1).describe("In metres. Its width follows from the image. Default 1."),
    pivot: z
      .number()
      .min(-1)
      .max(1)
      .default(-1)
      .describe("Where its position is on it: -1 the foot, 0 the middle, 1 the top. Default -1."),
    billboard: z
      .enum(SPRITE_BILLBOARDS)
      .default("axial")
      .describe(
        "screen: upright on the screen. world: upright in the world. axial: turns only about " +
          '`axis`. fixed: faces its heading. Default "axial".',
      ),
    facing: z
      .enum(["plane", "viewpoint"])
      .default("viewpoint")
      .describe('It lies parallel to the view plane, or turns to the eye. Default "viewpoint".'),
    axis: vec3
      .refine((axis) => axis.some(Boolean), "An axis cannot be [0, 0, 0]. Upright is [0, 1, 0].")
      .default([0, 1, 0])
      .describe("The way that the image's top points. Default [0, 1, 0]."),
    columns: gridCells.describe("Frames across the image, if it is animated. Default 1."),
    rows: gridCells.describe("Frames down the image. They play row by row. Default 1."),
    rate: z.number().min(0).max(120).default(12).describe("Frames a second. Default 12."),
    blend: z
      .enum(["cutout", "soft", "add"])
      .default("cutout")
      .describe(
        "cutout: hard edges, and a shadow. soft: see-through where the image is. add: it only " +
          'adds light. Default "cutout".',
      ),
    glow: z
      .number()
      .min(0)
      .max(1000)
      .default(0)
      .describe("Above 0 it shines this brightly, and is not lit by the scene. Default 0."),
    ...placingFields,
  })
  .superRefine(checkCopies());

export const backdrop = z.object({
  id,
  image,
  distance: z
    .number()
    .min(1)
    .max(FARTHEST_BACKDROP_METRES)
    .describe("Metres from `position`. Nearer layers cover farther ones."),
  height: extent.describe("From its bottom edge to its top, in metres."),
  position: point
    .default([0, 0, 0])
    .describe("The point that it curves round, level with its bottom edge. Default [0, 0, 0]."),
  heading,
  arc: z
    .number()
    .min(1)
    .max(360)
    .default(360)
    .describe("Degrees of the horizon that it covers, about its heading. Default 360."),
  repeat: z
    .number()
    .int()
    .min(1)
    .max(1000)
    .default(1)
    .describe("Times that the image repeats along it. Default 1."),
  tint: color.default("#ffffff").describe("Multiplies its colour. Default: white."),
  haze: share.default(0).describe("How far it fades into the horizon's colour. Default 0."),
});

export type PropData = z.output<typeof prop>;
export type TreeData = z.output<typeof tree>;
export type TreeKind = TreeData["kind"];
export type SpriteData = z.output<typeof sprite>;
export type BackdropData = z.output<typeof backdrop>;

export function isSolid(entry: PropData | TreeData): boolean {
  return entry.solid ?? entry.scatter.length === 0;
}
