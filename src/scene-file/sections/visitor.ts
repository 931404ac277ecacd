import * as z from "zod";
import { heading, point, reference } from "../fields";
import { figureFields } from "./figure";

/** The visitor's own two views. No scene camera may take these ids. */
export const VISITOR_VIEWS = ["first-person", "third-person"] as const;

export const spawn = z
  .object({ position: point.describe("Where the feet stand, in world metres."), heading })
  .describe("Where the visitor starts. Default: a floor with room to stand, found automatically.");

export const view = reference("view")
  .default("first-person")
  .describe(
    'The view to start in: "first-person", "third-person" or a camera\'s id. Default "first-person".',
  );

export const avatar = z
  .object({
    ...figureFields,
    height: z
      .number()
      .min(0.1)
      .max(10)
      .default(1.7)
      .describe("The figure's height in metres. Default 1.7."),
  })
  .describe("The figure that stands for the visitor.");

export type SpawnData = z.output<typeof spawn>;
export type AvatarData = z.output<typeof avatar>;
