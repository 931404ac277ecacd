/** The paths of the files that are written: into a zip, a site or a scene's folder. */
import { EmberwalkError } from "../core/error";
import { baseName } from "./paths";

const SCENE_ENDING = ".scene.json";

/** A path's folder with its last slash, or nothing for a file at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** What a project is called: "inn" for "scenes/inn.scene.json". */
export function projectName(path: string): string {
  return baseName(path).replace(/(\.scene)?\.[^.]*$/i, "") || "scene";
}

/** The scene file that goes with a model: "inn.scene.json" beside "inn.glb". */
export function sceneNameFor(modelPath: string): string {
  return modelPath.replace(/\.[^./\\]*$/, "") + SCENE_ENDING;
}

/**
 * A path from a zip, a drop or a request, with forward slashes and no empty or "." names.
 *
 * @throws EmberwalkError if it could lead outside the folder that it is put in, on any system.
 */
export function tidyEntryPath(written: string): string {
  const slashed = written.replaceAll("\\", "/");
  const names = slashed.split("/").filter((name) => name !== "" && name !== ".");
  // Windows drops the spaces and dots at the end of a name, so ".. " is ".." there.
  const climbs = names.some((name) => /^[. ]+$/.test(name));
  const path = names.join("/");
  if (path === "" || climbs || slashed.startsWith("/") || /^[a-z]:|\p{Control}/iu.test(path)) {
    throw new EmberwalkError({
      message: `The path "${written}" leads outside the project.`,
      hint: 'Give every file a relative path, with no "..".',
    });
  }
  return path;
}

/** What systems and tools leave in folders: `.DS_Store`, `.git/`, `__MACOSX/`. */
export function isHidden(path: string): boolean {
  return /(^|\/)(\.|__MACOSX\/)/.test(path);
}

/** The files with the folder that they all share taken off their paths, and that folder. */
export function withoutSharedFolder<Content>(files: ReadonlyMap<string, Content>): {
  files: Map<string, Content>;
  shared: string;
} {
  const paths = [...files.keys()];
  let shared = folderOf(paths.at(0) ?? "");
  while (!paths.every((path) => path.startsWith(shared))) shared = folderOf(shared.slice(0, -1));
  const moved = [...files].map(([path, file]) => [path.slice(shared.length), file] as const);
  return { files: new Map(moved), shared };
}
