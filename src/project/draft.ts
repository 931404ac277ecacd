/** A project that is being made: a scene's document with its files, in memory. */
import { decodeText, utf16Encoding } from "../core/decode-text";
import { EmberwalkError } from "../core/error";
import { foldName } from "../core/match-name";
import { readSceneFile } from "../scene-file/read-scene";
import { FORMAT_VERSION } from "../scene-file/schema";
import { writeScene } from "../scene-file/write-scene";
import type { FileLocation, FileSource } from "./file-source";
import { gatherFiles } from "./gather-files";
import { memorySource, type FileMap } from "./memory-source";
import { baseName } from "./paths";
import type { OpenOptions } from "./project-reader";
import { folderOf, sceneNameFor, tidyEntryPath } from "./project-paths";

/** It is never changed: an edit makes another, which shares what stayed the same. */
export interface Draft {
  /** The scene file's path in the project, such as "inn.scene.json". */
  readonly path: string;
  /** What the author wrote, as `SceneFile.document`: no defaults, and unknown fields kept. */
  readonly document: unknown;
  /** The text that the document was read from, whose comments and layout saving keeps. */
  readonly original?: string;
  /** All but the scene file, by their paths in the project. */
  readonly files: ReadonlyMap<string, Blob>;
  /** Where a file that is not among `files` is looked for: the folder that it was opened from. */
  readonly folder?: FileSource;
}

/**
 * Opens a scene file, or a bare model as a new scene, with a copy of every file that it names.
 *
 * @throws EmberwalkError if the bare model is bad, or the scene file cannot be read as data. A scene
 *   with wrong values or missing files opens, so that they can be put right.
 */
export async function openDraft(location: FileLocation, options?: OpenOptions): Promise<Draft> {
  const { source: folder, path } = location;
  const { kind, errors, files: read } = await gatherFiles(location, options);
  const bytes = read.get(path);
  if (!bytes || (kind === "model" && errors.length > 0)) throw new EmberwalkError(errors);

  const files = new Map([...read].map(([name, file]) => [name, blobOf(file)]));
  if (kind === "model") {
    const document = { emberwalk: FORMAT_VERSION, environment: { model: baseName(path) } };
    return { path: sceneNameFor(path), document, files, folder };
  }
  files.delete(path);
  const { document } = readSceneFile(bytes, path);
  if (document === undefined) throw new EmberwalkError(errors);
  return { path, document, original: textAsSaved(bytes), files, folder };
}

/** The draft as a folder that the page can load and check. */
export function draftLocation(draft: Draft): FileLocation {
  const { path, files, folder } = draft;
  const memory = memorySource(files);
  const read: FileSource["read"] = async (file, options) => {
    if (file === path) return new TextEncoder().encode(writeScene(draft.document));
    if (files.has(file) || !folder) return memory.read(file, options);
    try {
      return await folder.read(file, options);
    } catch (error) {
      // Memory also finds a file that was dropped without its folder.
      return memory.read(file, options).catch(() => Promise.reject(error as Error));
    }
  };
  return { source: { read }, path };
}

/** The scene file as it is saved, with the author's comments. */
export function draftText({ document, original }: Draft): string {
  return writeScene(document, original);
}

/**
 * Puts files beside the scene file, and never in the place of another. Where a name is taken, a
 * lone file gets a number, and files that came together get a folder, as they may name each other.
 *
 * @returns With the new draft, what the scene is to call each file, by the path that it came with.
 */
export function addFiles(
  draft: Draft,
  added: FileMap,
): { draft: Draft; references: Map<string, string> } {
  const home = folderOf(draft.path);
  const taken = new Map([...draft.files].map(([path, file]) => [foldName(path), file]));
  const isFree = (reference: string, file: Blob | Uint8Array): boolean => {
    const key = foldName(home + reference);
    const there = taken.get(key);
    if (!there) return key !== foldName(draft.path);
    return draft.files.has(home + reference) && isSameFile(there, file);
  };
  const referenceFor = (path: string, attempt: number): string => {
    const name = tidyEntryPath(path);
    if (attempt === 1) return name;
    if (added.size > 1) return `added-${attempt}/${name}`;
    return name.replace(/(\.[^./]*)?$/, (extension) => `-${attempt}${extension}`);
  };

  let attempt = 1;
  while (![...added].every(([path, file]) => isFree(referenceFor(path, attempt), file))) attempt++;
  const files = new Map(draft.files);
  const references = new Map<string, string>();
  for (const [path, file] of added) {
    const reference = referenceFor(path, attempt);
    references.set(path, reference);
    if (!files.has(home + reference)) files.set(home + reference, blobOf(file));
  }
  return { draft: { ...draft, files }, references };
}

export function blobOf(file: Blob | Uint8Array): Blob {
  return ArrayBuffer.isView(file) ? new Blob([file as Uint8Array<ArrayBuffer>]) : file;
}

/** A text file in any encoding, with Windows line ends kept. */
function textAsSaved(bytes: Uint8Array): string {
  const { text } = decodeText(bytes);
  const raw = new TextDecoder(utf16Encoding(bytes) ?? "utf-8").decode(bytes);
  return raw.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

/** Whether the same file on the author's disk has been chosen twice. */
function isSameFile(first: Blob, second: Blob | Uint8Array): boolean {
  if (first === second) return true;
  if (!(first instanceof File && second instanceof File)) return false;
  return first.size === second.size && first.lastModified === second.lastModified;
}
