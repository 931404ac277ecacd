import * as z from "zod";
import { effectSettingsFields } from "../../particles/definition/schema";
import { point, reference, visitorText } from "../fields";
import { ENGLISH, type WordKey } from "../words/en";

/** The styles of the built-in fireworks that are one shell each. */
export const SHELLS = ["peony", "chrysanthemum", "willow", "ring", "crossette"] as const;

const MOST_LANGUAGES = 50;
const MOST_TRAY_EFFECTS = 24;
const MOST_PLACED = 200;
const MOST_LAUNCH_SITES = 100;
/** Shells that are launched this many seconds apart flash less than three times a second. */
const LEAST_PAUSE_SECONDS = 0.4;
const MOST_HEIGHT = 100;
const USUAL_TRAY = [
  { effect: "fire" },
  { effect: "light", height: 1.2 },
  { effect: "fountain", size: 0.6 },
  { effect: "smoke", size: 0.6 },
  { effect: "fireflies", size: 0.6 },
];

const languageTag = z
  .string()
  .regex(/^[a-z]{2,3}([-_][a-z0-9]{2,8})*$/i, 'Write a language tag, such as "fr" or "pt-BR".');

const wordFields = Object.fromEntries(
  Object.entries(ENGLISH).map(([key, english]) => [key, z.string().optional().describe(english)]),
) as Record<WordKey, z.ZodOptional<z.ZodString>>;

const trayEffect = z.object({
  effect: reference("definition").describe("The name of a built-in effect, or of the scene's own."),
  title: visitorText.optional().describe("What visitors see it called. Default: by its effect."),
  height: z
    .number()
    .min(0)
    .max(MOST_HEIGHT)
    .default(0)
    .describe("Metres above the ground. Default 0."),
  ...effectSettingsFields,
  style: effectSettingsFields.style.meta({ "x-reference": "style" }),
});

const fireworks = z
  .object({
    styles: z
      .array(z.enum(SHELLS))
      .max(SHELLS.length)
      .default([...SHELLS])
      .describe("The shells on offer. [] offers none. Default: all."),
    from: z
      .array(point)
      .max(MOST_LAUNCH_SITES)
      .default([])
      .describe("Launch sites, of which the one most ahead is used. Default: ahead of the view."),
    size: z.number().min(0.05).max(10).default(0.6).describe("A shell's size. Default 0.6."),
    pauseSeconds: z
      .number()
      .min(LEAST_PAUSE_SECONDS)
      .max(3600)
      .default(0.8)
      .describe("The least time from one launch to the next. Default 0.8."),
  })
  .describe("The fireworks that visitors may launch.");

const tray = z
  .object({
    effects: z
      .array(trayEffect)
      .max(MOST_TRAY_EFFECTS)
      .prefault(USUAL_TRAY)
      .describe("What visitors may place. [] offers none. Default: five built-in effects."),
    most: z
      .int()
      .min(1)
      .max(MOST_PLACED)
      .default(6)
      .describe("How many stand at once. One more takes the oldest away. Default 6."),
    area: z
      .object({
        position: point.describe("Its centre, in world metres."),
        radius: z.number().positive().describe("Metres, on the map."),
      })
      .optional()
      .describe("The circle that visitors' own effects stay in. Default: anywhere."),
    fireworks: fireworks.prefault({}),
  })
  .describe("The tray from which visitors place effects and launch fireworks.");

export const visitorInterface = z
  .object({
    languages: z
      .array(languageTag)
      .min(1)
      .max(MOST_LANGUAGES)
      .optional()
      .describe(
        "The languages on offer. The first is for visitors who read none of them. Default: English, Chinese and those that the scene's texts are written in.",
      ),
    words: z
      .record(z.string(), z.object(wordFields))
      .default({})
      .describe("The interface's words by language tag, over the built-in ones. Default: none."),
    tray: tray.prefault({}),
    map: z.boolean().default(true).describe("Visitors are offered a map. Default true."),
    stick: z
      .boolean()
      .default(false)
      .describe("The on-screen stick is there from the start. Default false."),
  })
  .describe("What visitors are offered, and in which words.");

export type InterfaceData = z.output<typeof visitorInterface>;
export type TrayData = InterfaceData["tray"];
export type Shell = (typeof SHELLS)[number];
