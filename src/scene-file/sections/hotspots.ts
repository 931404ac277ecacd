import * as z from "zod";
import { id, pathByLanguage, point, visitorText } from "../fields";

export const hotspot = z.object({
  id,
  title: visitorText.optional().describe("Its heading, and its marker's label. Default: its id."),
  position: point.describe("Where its marker floats, in world metres."),
  text: visitorText
    .optional()
    .describe("What it says, as plain text. An empty line starts a paragraph. Default: nothing."),
  image: pathByLanguage("illustration")
    .optional()
    .describe("A PNG, JPEG, WebP, AVIF or GIF picture. Default: none."),
  imageText: visitorText
    .optional()
    .describe("What the picture shows, for those who cannot see it. Default: the title."),
  audio: pathByLanguage("audio")
    .optional()
    .describe("An MP3, M4A, Ogg, FLAC or WAV recording. Default: none."),
  video: pathByLanguage("video").optional().describe("An MP4 or WebM film. Default: none."),
  transcript: visitorText
    .optional()
    .describe("What is said in the recording or film. Default: none."),
  link: z
    .string()
    .optional()
    .describe("A page with more to read. Only http and https addresses are shown. Default: none."),
  range: z
    .number()
    .positive()
    .max(1e4)
    .default(20)
    .describe("Metres from within which its marker shows. Default 20."),
});

export type HotspotData = z.output<typeof hotspot>;
