/** The kinds of value that several sections of a scene file share. */
import * as z from "zod";

/** Beyond this, 32-bit positions are too coarse to walk on. */
const FARTHEST_METRES = 1e6;

const coordinate = z.number().min(-FARTHEST_METRES).max(FARTHEST_METRES);

export const vec3 = z.tuple([coordinate, coordinate, coordinate]);

export const id = z.string().min(1).describe("A name that nothing else in this list has.");

export const heading = z
  .number()
  .default(0)
  .describe("Degrees about +Y: 0 faces −Z, 90 faces −X. Default 0.");

export const color = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as "#rrggbb".');

export const MOST_SWAY_METRES = 10;

/** How far the loosest part of a plant moves in a breeze of 3 m/s. */
export const swayMetres = z.number().min(0).max(MOST_SWAY_METRES);

/** What a file that a scene names is for, which decides how it is checked. */
export type AssetKind =
  | "environment"
  | "prop"
  | "figure"
  | "clips"
  | "motion"
  | "image"
  /** An image that the browser itself decodes. */
  | "picture"
  /** A picture, or a Radiance file. */
  | "panorama"
  | "other";

/** A file's path, relative to the scene file. The mark is how a scene's files are found. */
export function assetPath(kind: AssetKind): z.ZodString {
  return z.string().min(1).meta({ "x-asset": kind });
}

export const visitorText = z.union([z.string(), z.record(z.string(), z.string())]);

/** The longest lists that a scene may hold: well above real use, and short of a frozen page. */
export const MOST = {
  cameras: 1000,
  effects: 10_000,
  characters: 1000,
  crowds: 100,
  lights: 1000,
  water: 100,
  props: 1000,
  trees: 200,
  sprites: 1000,
  backdrops: 32,
} as const;
