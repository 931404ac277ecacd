/** The kinds of value that several sections of a scene file share. */
import * as z from "zod";
import type { VisitorText } from "./text";

/** Beyond this, 32-bit positions are too coarse to walk on. */
const FARTHEST_METRES = 1e6;

export const coordinate = z.number().min(-FARTHEST_METRES).max(FARTHEST_METRES);

/** A length of something that stands in the world, in metres. */
export const extent = z.number().positive().max(1e5);

export const vec3 = z.tuple([coordinate, coordinate, coordinate]);

/** A point in the world, as opposed to a direction or an offset. An editor gives it a gizmo. */
export const point = vec3.meta({ "x-point": true });

export const id = z.string().min(1).describe("A name that nothing else in this list has.");

export const heading = z
  .number()
  .default(0)
  .describe("Degrees about +Y: 0 faces −Z, 90 faces −X. Default 0.");

export const color = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as "#rrggbb".')
  .meta({ "x-color": true });

const LONGEST_SECONDS = 86_400;

export const seconds = z.number().min(0).max(LONGEST_SECONDS);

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
  /** A picture that is read only when a visitor asks for it, as are the next three. */
  | "illustration"
  | "audio"
  | "video"
  /** Another scene file, or a bare model. */
  | "scene"
  | "other";

/** A file's path, relative to the scene file. The mark is how a scene's files are found. */
export function assetPath(kind: AssetKind): z.ZodString {
  return z.string().min(1).meta({ "x-asset": kind });
}

/** One path for everyone, or a path for each language tag. */
export function pathByLanguage(kind: AssetKind): z.ZodType<VisitorText, VisitorText> {
  return z
    .union([assetPath(kind), z.record(z.string(), assetPath(kind))])
    .meta({ "x-by-language": true });
}

export const visitorText = z
  .union([z.string(), z.record(z.string(), z.string())])
  .meta({ "x-by-language": true });

/** What a name can stand for. `namesOf` lists the names of each kind that a scene has. */
export type ReferenceKind =
  /** A scene camera. */
  | "camera"
  /** A scene camera, or one of the visitor's two views. */
  | "view"
  /** A placed effect. */
  | "effect"
  /** A built-in effect, or one of the scene's own definitions. */
  | "definition"
  /** A style of the definition that the `effect` beside it names. */
  | "style"
  /** A placed character. */
  | "character"
  /** A placed character, a crowd's member or the visitor. */
  | "figure"
  /** A placed effect or a figure. */
  | "subject"
  /** A hotspot, a placed effect, a placed character or a zone. */
  | "clickable"
  | "hotspot"
  | "tour"
  /** A stop of the `tour` beside it. */
  | "stop"
  | "zone"
  | "variable"
  /** One of the scene's sounds, or a built-in one. */
  | "sound"
  | "block";

/** The name of something else in the scene. The mark is how it is checked, and offered in a list. */
export function reference(kind: ReferenceKind): z.ZodString {
  return z.string().min(1).meta({ "x-reference": kind });
}
