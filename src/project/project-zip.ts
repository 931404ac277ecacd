/** A whole project as one zip. This is a stored format: every version of it has to open for ever. */
import * as z from "zod";
import { EmberwalkError } from "../core/error";
import { JsonFile } from "../scene-file/json-file";
import { tooNew } from "../scene-file/migrate";
import { blobOf, draftLocation, draftText, openDraft, type Draft } from "./draft";
import { gatherFiles } from "./gather-files";
import { locateDropped, memorySource, type FileMap } from "./memory-source";
import { baseName } from "./paths";
import { folderOf, tidyEntryPath } from "./project-paths";
import type { OpenOptions } from "./project-reader";
import { expandZips, writeZip } from "./zip";

const MANIFEST = "emberwalk-project.json";
const PROJECT_VERSION = 1;

const versionSchema = z.object({ emberwalkProject: z.int().min(1) });
const manifestSchema = z.object({ scene: z.string() });

/** The scene file with its comments, every file that it names, and any that were added but unused. */
export async function exportProject(
  draft: Draft,
  onProgress?: (fraction: number) => void,
): Promise<Blob> {
  const { files: named } = await gatherFiles(draftLocation(draft));
  const manifest = { emberwalkProject: PROJECT_VERSION, scene: draft.path };
  const files = new Map<string, Blob | Uint8Array>([...named, ...draft.files]);
  files.set(draft.path, new Blob([draftText(draft)]));
  files.set(MANIFEST, new Blob([`${JSON.stringify(manifest, undefined, 2)}\n`]));
  return writeZip(files, onProgress);
}

/**
 * Opens what an author dropped or chose: a project's zip, or a model or a scene with its files,
 * loose, in a folder or in a zip.
 */
export async function openDropped(dropped: FileMap, options?: OpenOptions): Promise<Draft> {
  const files = await expandZips(dropped);
  const manifestPath = [...files.keys()].find((path) => baseName(path) === MANIFEST);
  if (manifestPath === undefined) return openDraft(locateDropped(files), options);

  const scene = readManifest(await memorySource(files).read(manifestPath));
  const root = folderOf(manifestPath);
  const inside = new Map(
    [...files]
      .filter(([path]) => path.startsWith(root) && path !== manifestPath)
      .map(([path, file]) => [path.slice(root.length), blobOf(file)]),
  );
  const draft = await openDraft({ source: memorySource(inside), path: scene }, options);
  // A Mac takes accents apart in the names that it zips, and those are the same files.
  const opened = new Set([scene, ...draft.files.keys()].map((path) => path.normalize()));
  const unused = [...inside].filter(([path]) => !opened.has(path.normalize()));
  return { ...draft, files: new Map([...draft.files, ...unused]), folder: undefined };
}

/** @returns The scene file's path. */
function readManifest(bytes: Uint8Array): string {
  const { value } = new JsonFile(bytes, MANIFEST);
  const version = versionSchema.safeParse(value).data?.emberwalkProject;
  if (version !== undefined && version > PROJECT_VERSION) {
    throw new EmberwalkError({ file: MANIFEST, ...tooNew("project", version, PROJECT_VERSION) });
  }
  const scene = manifestSchema.safeParse(value).data?.scene;
  if (version !== undefined && scene !== undefined) return tidyEntryPath(scene);
  throw new EmberwalkError({
    file: MANIFEST,
    message: "It does not give the project's version and its scene file.",
    hint: "Export the project again, or take this file out of it.",
  });
}
