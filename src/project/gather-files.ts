import type { Problem } from "../core/error";
import type { FileLocation, FileSource } from "./file-source";
import { inspectProject, type Inspection } from "./open-project";
import type { OpenOptions } from "./project-reader";

/** A project with the files that it is made of. */
export interface GatheredFiles extends Pick<Inspection, "kind" | "scene" | "errors" | "warnings"> {
  /** Every file that was read, the scene's own among them, by the path that it was asked for by. */
  files: Map<string, Uint8Array>;
  /** The textures and materials that are missing. A scene can be shown without them. */
  leftOut: Problem[];
}

/** Finds a project's files by loading it, so that they are just those that a page will ask for. */
export async function gatherFiles(
  { source, path }: FileLocation,
  options?: OpenOptions,
): Promise<GatheredFiles> {
  const files = new Map<string, Uint8Array>();
  const recording: FileSource = {
    async read(file, readOptions) {
      const bytes = await source.read(file, readOptions);
      files.set(file, bytes);
      return bytes;
    },
  };
  const missing: Problem[] = [];
  const { kind, scene, errors, warnings } = await inspectProject(recording, path, {
    ...options,
    onMissing: (problem) => missing.push(problem),
  });

  // A warning goes on to say that the file is left out, which is for the caller to decide.
  const leftOut: Problem[] = [];
  const others: Problem[] = [];
  for (const warning of warnings) {
    const cause = missing.find(({ message }) => warning.message.startsWith(message));
    if (cause) leftOut.push({ ...warning, ...cause });
    else others.push(warning);
  }
  const inOrder = new Map([...files].sort(([first], [second]) => (first < second ? -1 : 1)));
  return { kind, scene, errors, warnings: others, files: inOrder, leftOut };
}
