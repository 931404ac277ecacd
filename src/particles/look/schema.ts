import { z } from "zod";
import { amount, direction, notNegative, positive, share } from "../definition/numbers";
import { SPRITE_NAMES } from "../sprites/names";
import { castLightSchema } from "./light-schema";
import { colorSchema, curveSchema, gradientSchema, spreadSchema } from "./values";

export const BILLBOARDS = [
  "screen",
  "world",
  "axial",
  "stretched",
  "flat",
  "tumbling",
  "point",
  "none",
] as const;

export const MAX_PALETTE_COLORS = 8;
const MAX_GRID_CELLS = 16;

const gridCells = z.int().min(1).max(MAX_GRID_CELLS).default(1);
const kelvin = z.number().min(700).max(20_000);

const imageSchema = z.strictObject({
  image: z
    .string()
    .min(1)
    .meta({ "x-asset": "image" })
    .describe("A PNG, JPEG or WebP file, relative to the scene file."),
  columns: gridCells.describe("Frames across the image, if it is a flipbook."),
  rows: gridCells.describe("Frames down the image. They play left to right, then downwards."),
});

const flipbookSchema = z.strictObject({
  cycles: notNegative.default(1).describe("Times that the frames play in one life. 0 holds one."),
  loop: z
    .boolean()
    .default(false)
    .describe("Start each particle at a random frame, and run on from the last to the first."),
  blend: z.boolean().default(true).describe("Fade from each frame into the next."),
});

const heatSchema = z.strictObject({
  energy: curveSchema(share).describe("Heating and cooling over life: 0 is `cold`, 1 is `hot`."),
  cold: kelvin.default(1000).describe("Temperature at energy 0, in kelvin. It gives no light."),
  hot: kelvin.default(2400).describe("Temperature at energy 1, in kelvin, at full `brightness`."),
});

const twinkleSchema = z.strictObject({
  rate: z.number().positive().max(30).describe("Twinkles a second; each particle is out of step."),
  depth: curveSchema(share).default(1).describe("How dark it goes, over life: 1 is fully."),
});

const ribbonSchema = z.strictObject({
  seconds: positive.max(10).describe("How far back along its path it reaches."),
  width: positive.default(1).describe("As a multiple of the particle's size."),
  brightness: notNegative.default(1).describe("As a multiple of the particle's light."),
  color: colorSchema.optional().describe("The colour that it cools to, towards its tail."),
  grain: share.default(0).describe("How far it breaks into glitter or beads, towards its tail."),
});

/** How a layer's particles are drawn. */
export const lookSchema = z.strictObject({
  sprite: z
    .union([z.enum(SPRITE_NAMES), imageSchema])
    .default("dot")
    .describe("A built-in sprite's name, or your own image."),
  flipbook: flipbookSchema.prefault({}).describe("How a sprite with several frames plays."),
  billboard: z
    .enum(BILLBOARDS)
    .default("screen")
    .describe(
      "screen: upright on the screen. world: upright in the world. axial: turns only about `axis`. " +
        "stretched: a line along the velocity. flat: lies on the surface it was born on, or " +
        "across `axis`. tumbling: turns over at `spin` as it flies, and lies flat at rest. " +
        "point: a round dot with no sprite, the cheapest. none: only its ribbon shows.",
    ),
  facing: z
    .enum(["plane", "viewpoint"])
    .default("plane")
    .describe("Whether a billboard lies parallel to the view plane, or turns to the viewpoint."),
  axis: direction
    .default([0, 1, 0])
    .describe("The up direction of a world, axial or flat billboard."),
  size: spreadSchema(positive).default(0.1).describe("Width, in metres."),
  sizeOverLife: curveSchema(notNegative).default(1).describe("Multiplies `size`."),
  aspect: curveSchema(positive).default(1).describe("Height over width."),
  pivot: z
    .number()
    .min(-1)
    .max(1)
    .default(0)
    .describe("Where the particle is on its sprite: -1 the foot, 0 the middle, 1 the top."),
  stretch: z
    .number()
    .positive()
    .max(10)
    .default(0.05)
    .describe("Seconds of travel that a stretched line shows."),
  rotation: spreadSchema(amount).default(0).describe("Turn at birth, in degrees."),
  spin: spreadSchema(amount).default(0).describe("Degrees a second."),
  mirror: z.boolean().default(false).describe("Flip half of the sprites left to right."),
  color: gradientSchema.default("#ffffff").describe("Colour over life, in sRGB."),
  palette: z
    .array(colorSchema)
    .min(1)
    .max(MAX_PALETTE_COLORS)
    .optional()
    .describe("Each particle takes one of these colours, which multiplies `color`."),
  paletteBy: z
    .enum(["particle", "family"])
    .default("particle")
    .describe("With `family`, all that descend from one particle take the same colour."),
  tint: share
    .default(1)
    .describe("How far the `color` setting of a placed effect recolours this layer."),
  opacity: curveSchema(share).default(1).describe("Over life. It fades the light given, too."),
  brightness: curveSchema(notNegative)
    .default(1)
    .describe("Light given, over life. A sunlit white wall is about 1; above that it blooms."),
  heat: heatSchema.optional().describe("Glow as a black body, which multiplies colour and light."),
  core: z
    .number()
    .min(0)
    .max(8)
    .default(0)
    .describe("How much the colour deepens where the sprite is dim, leaving a pale, hot core."),
  twinkle: twinkleSchema.optional().describe("Blink or glitter."),
  cover: curveSchema(share)
    .default(0)
    .describe("How much it hides what lies behind: 0 only adds light, as a spark; 1 is smoke."),
  lit: curveSchema(share)
    .default(0)
    .describe("0 shines by itself; 1 shows only the light of the sky, the sun, lamps and effects."),
  softness: notNegative
    .default(0)
    .describe("Metres over which it fades where it meets a surface. 0 is a hard edge."),
  ribbon: ribbonSchema.optional().describe("A trail along the path that each particle took."),
  light: castLightSchema.optional().describe("Light that the layer casts on the scene."),
  halfResolution: z
    .boolean()
    .default(false)
    .describe("Draw at half resolution, behind all other particles. For fog and distant smoke."),
  shimmer: notNegative
    .default(0)
    .describe("Above 0 it is unseen hot air, which shifts what lies behind by this many metres."),
});

/** A look with every default filled in. */
export type Look = z.output<typeof lookSchema>;

/** A look as an author writes it. */
export type LookInput = z.input<typeof lookSchema>;

/** An author's own sprite. */
export type ImageSprite = z.output<typeof imageSchema>;
