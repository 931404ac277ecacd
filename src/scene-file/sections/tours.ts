import * as z from "zod";
import { actions } from "../blocks/actions";
import { id, pathByLanguage, point, reference, seconds, visitorText } from "../fields";

const MOST_STOPS = 200;
const MOST_WAYPOINTS = 32;

const stop = z.object({
  id: id.optional().describe("A name for rules to know it by. Default: none."),
  title: visitorText.optional().describe("Its heading. Default: its camera's title."),
  camera: reference("camera")
    .optional()
    .describe("The view that is shown. Default, on a led tour: the visitor's own."),
  position: point
    .optional()
    .describe("Where the guide stands, in world metres. Default: on the floor near the camera."),
  caption: visitorText.optional().describe("What is shown while it lasts. Default: nothing."),
  narration: pathByLanguage("audio")
    .optional()
    .describe("A recording that plays on arrival: MP3, M4A, Ogg, FLAC or WAV. Default: none."),
  seconds: seconds
    .optional()
    .describe("Seconds that it lasts, or until its narration ends. Default: time to read it."),
  flightSeconds: seconds
    .optional()
    .describe("Seconds that the camera takes to get here; 0 is a cut. Default: suits the way."),
  via: z
    .array(point)
    .max(MOST_WAYPOINTS)
    .default([])
    .describe("Points that the camera flies by on its way here. Default: it finds its own way."),
  cues: actions.default([]).describe("Actions that run in turn on arrival. Default: none."),
});

export const tour = z.object({
  id,
  title: visitorText.optional().describe("What visitors see it called. Default: its id."),
  guide: reference("character")
    .optional()
    .describe("The character who leads it on foot. Default: none, so the camera flies."),
  listed: z
    .boolean()
    .default(true)
    .describe("Visitors are offered it. Otherwise only a rule or a kiosk starts it. Default true."),
  stops: z.array(stop).max(MOST_STOPS).default([]).describe("Its stops, in order. Default: none."),
});

export type TourData = z.output<typeof tour>;
export type StopData = z.output<typeof stop>;
