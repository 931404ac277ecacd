import { EmberwalkError, type Problem } from "../core/error";
import type { FileLocation, FileSource } from "./file-source";
import { inspectProject, type Inspection } from "./open-project";
import { baseName } from "./paths";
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
  const failures = new Map<string, Problem>();
  const recording: FileSource = {
    async read(file, readOptions) {
      try {
        const bytes = await source.read(file, readOptions);
        files.set(file, bytes);
        return bytes;
      } catch (error) {
        if (error instanceof EmberwalkError) failures.set(file, error.problems[0]);
        throw error;
      }
    },
  };
  const { kind, scene, errors, warnings } = await inspectProject(recording, path, options);

  // A failed read is harmless if another spelling was found, and then no warning names it.
  const leftOut: Problem[] = [];
  const others = warnings.filter((warning) => {
    const failure = [...failures].find(([file]) => warning.message.includes(`${baseName(file)}"`));
    if (failure) leftOut.push({ ...warning, ...failure[1] });
    return !failure;
  });
  const inOrder = new Map([...files].sort(([first], [second]) => (first < second ? -1 : 1)));
  return { kind, scene, errors, warnings: others, files: inOrder, leftOut };
}
