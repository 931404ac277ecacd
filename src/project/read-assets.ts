import { EmberwalkError, type Problem } from "../core/error";
import type { AssetKind } from "../scene-file/fields";
import type { SceneAsset } from "../scene-file/read-scene";
import { checkImage, checkPanorama, checkPicture } from "./image-file";
import { checkMedia } from "./media";
import { resolveReference } from "./paths";
import { problemsOf, type ProjectReader } from "./project-reader";
import { checkHasFaces, readModelWith, type CheckedModel, type ModelResult } from "./read-model";
import { readMotion } from "./read-motion";

/** The files that a scene names, each by its path as it stands in the scene. */
export interface ProjectFiles {
  models: Map<string, CheckedModel>;
  /** The text of BVH files. */
  motions: Map<string, string>;
  /** Images, and files of any other kind. */
  assets: Map<string, Uint8Array>;
  /** Why a file is in none of these. */
  errors: Problem[];
  warnings: Problem[];
}

/** How each kind of file that is kept as plain bytes is checked. The other kinds are parsed. */
const CHECKS: Partial<Record<AssetKind, (bytes: Uint8Array, file: string) => void>> = {
  image: checkImage,
  picture: checkPicture,
  panorama: checkPanorama,
  illustration: checkPicture,
  audio: (bytes, file) => checkMedia(bytes, file, "audio"),
  video: (bytes, file) => checkMedia(bytes, file, "video"),
  // It is opened as a project of its own.
  scene: () => undefined,
};

export function noFiles(): ProjectFiles {
  return { models: new Map(), motions: new Map(), assets: new Map(), errors: [], warnings: [] };
}

/** Reads all the files at once, and reports on them in the order in which they are listed. */
export async function readAssets(
  reader: ProjectReader,
  scenePath: string,
  assets: SceneAsset[],
): Promise<ProjectFiles> {
  const found = noFiles();
  const modelReads = new Map<string, Promise<ModelResult>>();

  async function readAsset({ kind, reference }: SceneAsset): Promise<Problem[]> {
    const path = resolveReference(scenePath, reference);
    if (kind === "motion") {
      const bytes = await reader.read(path);
      if (!found.motions.has(reference)) found.motions.set(reference, readMotion(bytes, path).text);
      return [];
    }
    const check = CHECKS[kind];
    if (check) {
      const bytes = await reader.read(path);
      check(bytes, path);
      found.assets.set(reference, bytes);
      return [];
    }
    const read = modelReads.get(path) ?? readModelWith(reader, path);
    modelReads.set(path, read);
    const { files, warnings } = await read;
    if (kind !== "clips") checkHasFaces(files);
    if (kind === "figure" && files.format === "obj") {
      throw new EmberwalkError({
        message: `"${reference}" is an OBJ model, which has no skeleton or clips.`,
        hint: "Export the figure as GLB.",
      });
    }
    found.models.set(reference, files);
    return warnings;
  }

  const outcomes = await Promise.allSettled(assets.map(readAsset));
  outcomes.forEach((outcome, index) => {
    if (outcome.status === "fulfilled") found.warnings.push(...outcome.value);
    else found.errors.push(...problemsOf(outcome.reason, assets[index].place));
  });
  return found;
}
