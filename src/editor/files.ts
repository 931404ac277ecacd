/** Bringing the author's files into a project. */
import { foldName } from "../core/match-name";
import { baseName, extensionOf, MODEL_EXTENSIONS } from "../project/paths";
import { folderOf } from "../project/project-paths";
import type { AssetKind } from "../scene-file/fields";
import { pickFiles, type GivenFiles } from "../ui/files";
import type { SceneDocument } from "./document/scene-document";

const PICTURES = ["png", "jpg", "jpeg", "webp"];

const EXTENSIONS: Record<AssetKind, readonly string[]> = {
  environment: MODEL_EXTENSIONS,
  prop: MODEL_EXTENSIONS,
  figure: ["glb", "gltf", "vcc"],
  clips: ["bvh", "glb", "gltf", "vcc"],
  motion: ["bvh"],
  image: PICTURES,
  picture: PICTURES,
  panorama: [...PICTURES, "hdr"],
  illustration: [...PICTURES, "avif", "gif"],
  audio: ["mp3", "m4a", "ogg", "oga", "opus", "flac", "wav"],
  video: ["mp4", "webm"],
  scene: ["json", ...MODEL_EXTENSIONS],
  other: [],
};

export function suits(kind: AssetKind, path: string): boolean {
  return kind === "other" || EXTENSIONS[kind].includes(extensionOf(path));
}

/** The project's files of a kind, as the scene would name them. */
export function filesOfKind({ draft }: SceneDocument, kind: AssetKind): string[] {
  const home = folderOf(draft.path);
  const paths = [...draft.files.keys()].filter(
    (path) => path.startsWith(home) && suits(kind, path),
  );
  return paths.map((path) => path.slice(home.length)).sort();
}

/** Adds files that came together, and returns the scene's name for the one of a kind among them. */
export function takeFiles(
  document: SceneDocument,
  files: GivenFiles,
  kind: AssetKind,
): string | undefined {
  const paths = [...files.keys()];
  // One of the wrong kind is taken all the same, for a message that says what it is.
  const main = paths.find((path) => suits(kind, path)) ?? paths.at(0);
  if (main === undefined) return undefined;
  return addGiven(document, files).get(usablePath(main));
}

/** Whether the scene has asked for a file of this name, and has not found one. */
export function isMissed({ warnings }: SceneDocument, path: string): boolean {
  const name = foldName(baseName(path));
  return warnings.some(({ message }) => {
    const missed = /"([^"]+)" was not found/.exec(message)?.[1];
    return missed !== undefined && foldName(baseName(missed)) === name;
  });
}

/**
 * Adds files if the scene misses one of them: all that it does not hold, as a model names others.
 * @returns The names of those that it missed.
 */
export function supplyMissed(document: SceneDocument, files: GivenFiles): string[] {
  const held = new Set([...document.draft.files.keys()].map(baseName));
  const fresh = new Map([...files].filter(([path]) => !held.has(baseName(path))));
  const missed = [...fresh.keys()].filter((path) => isMissed(document, path));
  if (missed.length > 0) addGiven(document, fresh);
  return missed.map(baseName);
}

function addGiven(document: SceneDocument, files: GivenFiles): Map<string, string> {
  return document.addFiles(new Map([...files].map(([path, file]) => [usablePath(path), file])));
}

/** A scene cannot name a file that starts or ends with a space, or that looks as if it had a drive. */
function usablePath(path: string): string {
  return path.trim().replace(/(?<=^[a-z]):|\p{Control}/giu, "-");
}

/** Asks for a file. A model may be chosen together with its buffers, materials and textures. */
export async function chooseFile(
  document: SceneDocument,
  kind: AssetKind,
): Promise<string | undefined> {
  const isModel = suits(kind, "model.gltf");
  const accept = isModel ? "" : EXTENSIONS[kind].map((extension) => `.${extension}`).join();
  return takeFiles(document, await pickFiles({ accept, multiple: isModel }), kind);
}

/** "props/old-chair.glb" becomes "old-chair". */
export function stemOf(path: string): string {
  return (
    baseName(path)
      .replace(/\.[^.]*$/, "")
      .trim() || "Unnamed"
  );
}
