import { z } from "zod";
import { colorSchema } from "../look/values";
import { name } from "./fields";
import { layerSchema } from "./layer-schema";
import { findMistakes } from "./mistakes";
import { amount, notNegative, positive, vector } from "./numbers";

export type { Layer, LayerInput } from "./layer-schema";

export const MOST_LAYERS = 64;
/** Besides the first. */
export const MOST_STYLES = 64;

const grabSchema = z.strictObject({
  height: amount.default(0.5).describe("Metres above the effect's position."),
  radius: positive.default(0.5).describe("Metres."),
});

const styleFields = {
  layers: z.array(layerSchema).min(1).max(MOST_LAYERS),
  grab: grabSchema.prefault({}).describe("The sphere by which it is dragged."),
  duration: positive.optional().describe("Seconds after which it stops emitting. Default: never."),
};

const styleSchema = z.strictObject(styleFields);

const uncheckedEffectSchema = z.strictObject({
  description: z.string().optional(),
  importance: positive.default(1).describe("Its weight when the particle budget is shared out."),
  sizing: z
    .enum(["whole", "area"])
    .default("whole")
    .describe("What the `size` setting scales: everything, or only the ground that it covers."),
  ...styleFields,
  style: name.default("default").describe("The name of the style that `layers` describes."),
  styles: z
    .record(name, styleSchema)
    .refine((styles) => Object.keys(styles).length <= MOST_STYLES, {
      error: `An effect can have ${MOST_STYLES} other styles. Split it into two effects.`,
    })
    .default({})
    .describe("Other styles, by name."),
});

/** An effect: layers of particles that can feed each other. */
export const effectSchema = uncheckedEffectSchema.superRefine(
  (effect, context) => {
    const report = (style: EffectStyle, prefix: string[]): void => {
      for (const { path, message } of findMistakes(style.layers)) {
        context.addIssue({ code: "custom", path: [...prefix, ...path], message });
      }
    };
    report(effect, []);
    for (const [key, style] of Object.entries(effect.styles)) report(style, ["styles", key]);
  },
  { when: ({ issues }) => issues.length === 0 },
);

/** The plain settings of a placed effect, for a schema to spread among its own fields. */
export const effectSettingsFields = {
  size: z.number().min(0.01).max(100).default(1).describe("Multiplies its size. Default 1."),
  intensity: notNegative.default(1).describe("Multiplies its births and its light. Default 1."),
  color: colorSchema.optional().describe('Recolours it, as "#rrggbb". Default: its own colours.'),
  style: name.optional().describe('One of its styles, such as "willow". Default: its first.'),
  heading: amount.default(0).describe("Degrees that it is turned about +Y. Default 0."),
  importance: positive
    .default(1)
    .describe("Multiplies its weight when the particle budget is shared out. Default 1."),
};

export const effectSettingsSchema = z.object(effectSettingsFields);

export const placementSchema = z.object({
  id: name,
  effect: name,
  position: vector,
  ...effectSettingsFields,
});

/** An effect with every default filled in. */
export type EffectDefinition = z.output<typeof uncheckedEffectSchema>;
/** An effect as an author writes it. */
export type EffectInput = z.input<typeof uncheckedEffectSchema>;
export type EffectStyle = z.output<typeof styleSchema>;
export type EffectStyleInput = z.input<typeof styleSchema>;
export type EffectSettings = z.output<typeof effectSettingsSchema>;
/** An effect at a place: a unique `id`, the name of the `effect`, its foot and its settings. */
export type Placement = z.input<typeof placementSchema>;
