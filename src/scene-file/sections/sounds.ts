import * as z from "zod";
import { id, pathByLanguage, point, visitorText } from "../fields";

/** Synthesised, so they need no file. A scene's own sound with one of these ids takes its place. */
export const BUILT_IN_SOUNDS = [
  "chime",
  "gong",
  "fire",
  "fountain",
  "waterfall",
  "rain",
  "burst",
  "blast",
  "footstep",
  "silence",
] as const;

export type BuiltInSound = (typeof BUILT_IN_SOUNDS)[number];

const volume = z.number().min(0).max(4).default(1);

export const sound = z.object({
  id,
  file: pathByLanguage("audio").describe("An MP3, M4A, Ogg, FLAC or WAV file."),
  position: point
    .optional()
    .describe("Where it comes from, in world metres. Default: it is heard alike everywhere."),
  range: z
    .number()
    .min(1)
    .max(1e4)
    .default(25)
    .describe("Metres from its position beyond which it is not heard. Default 25."),
  volume: volume.describe("Multiplies its loudness. Default 1."),
  loop: z.boolean().default(false).describe("It repeats until it is stopped. Default false."),
  autostart: z
    .boolean()
    .default(false)
    .describe("It plays from the start. Otherwise it waits for a rule or a cue. Default false."),
  caption: visitorText
    .optional()
    .describe("Shown as it starts, to visitors who have captions on. Default: none."),
});

export const volumes = z
  .object({
    effects: volume.describe("Multiplies the loudness of fire, water and fireworks. Default 1."),
    footsteps: volume.describe("Multiplies the loudness of the visitor's steps. Default 1."),
    narration: volume.describe("Multiplies the loudness of tours' narration. Default 1."),
  })
  .describe("The balance of the scene's sounds. 0 silences one kind.");

export type SoundData = z.output<typeof sound>;
