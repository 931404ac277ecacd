import { EmberwalkError, formatCount } from "../core/error";

export interface ReadOptions {
  signal?: AbortSignal;
  /** Called as bytes arrive. `totalBytes` is undefined where the source cannot tell. */
  onProgress?: (loadedBytes: number, totalBytes: number | undefined) => void;
}

/** A folder of files: on a web server, on disk or in memory. Nothing outside it can be read. */
export interface FileSource {
  /**
   * @param path From the folder, with "/" between names, no "." or "..", and nothing escaped.
   * @throws EmberwalkError that names the path, if the file is missing or cannot be read.
   */
  read(path: string, options?: ReadOptions): Promise<Uint8Array>;
  /** Where a page can play the file from without reading it whole. Undefined where it cannot. */
  addressOf?(path: string, signal?: AbortSignal): Promise<string | undefined>;
}

/** A file to open, and the folder that its assets may come from. */
export interface FileLocation {
  source: FileSource;
  path: string;
}

/** Emberwalk's own server answers a refused request with a Problem of this media type. */
export const PROBLEM_MEDIA_TYPE = "application/vnd.emberwalk.problem+json";

export const BYTES_PER_MEGABYTE = 1024 * 1024;

/** The largest files, in megabytes. `text` is well short of the longest string that engines hold. */
export const LARGEST_MEGABYTES = { scene: 16, json: 64, text: 400, other: 1024 };

const SIZE_RULES: [RegExp, number][] = [
  [/\.scene\.json$/i, LARGEST_MEGABYTES.scene],
  [/\.json$/i, LARGEST_MEGABYTES.json],
  [/\.(gltf|obj|mtl|c?off|bvh)$/i, LARGEST_MEGABYTES.text],
];

/**
 * Refuses a file that is too large. A source asks this before it reads, and goes by the name.
 *
 * @param megabytes The limit, for a caller that knows what the file holds.
 */
export function checkFileSize(path: string, bytes: number, megabytes = limitByName(path)): void {
  if (bytes <= megabytes * BYTES_PER_MEGABYTE) return;
  throw new EmberwalkError({
    message: `The file "${path}" is larger than ${formatCount(megabytes)} MB, the limit for its kind.`,
    hint: "Make it smaller; for a model, export it as a compressed GLB with smaller textures.",
  });
}

function limitByName(path: string): number {
  return SIZE_RULES.find(([ending]) => ending.test(path))?.[1] ?? LARGEST_MEGABYTES.other;
}

export function missingFile(path: string, hint?: string): EmberwalkError {
  return new EmberwalkError({
    message: `The file "${path}" was not found.`,
    hint: hint ?? "Put it there, or correct the path.",
  });
}
