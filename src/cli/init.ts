import { writeFile } from "node:fs/promises";
import path from "node:path";
import { EmberwalkError, type Problem } from "../core/error";
import { extensionOf, MODEL_EXTENSIONS } from "../project/paths";
import { projectName, sceneNameFor } from "../project/project-paths";
import { FORMAT_VERSION, type SceneInput } from "../scene-file/schema";
import { writeScene } from "../scene-file/write-scene";
import { unwritable } from "./atomic-write";
import { checkFile } from "./check";
import { systemCode } from "./disk-folder";

/**
 * Writes a starting scene file beside a model, never over one that is there.
 *
 * @returns The file, and what checking the model found, such as its likely units.
 */
export async function initScene(
  model: string,
  packageFolder: string,
): Promise<{ file: string; warnings: Problem[] }> {
  if (!MODEL_EXTENSIONS.includes(extensionOf(model))) {
    throw new EmberwalkError({
      file: model,
      message: "This is not a model that a scene can be set in.",
      hint: "Name a GLB, glTF or OBJ file.",
    });
  }
  const { ok, errors, warnings } = await checkFile(model, packageFolder);
  if (!ok) throw new EmberwalkError(errors);

  const file = sceneNameFor(model);
  const scene: SceneInput = {
    emberwalk: FORMAT_VERSION,
    title: titleFor(path.basename(model)),
    environment: { model: path.basename(model), scale: 1, up: "y" },
    cameras: [],
    effects: [],
    characters: [],
  };
  await writeFile(file, writeScene(scene), { flag: "wx" }).catch((error: unknown) => {
    if (systemCode(error) !== "EEXIST") throw unwritable(file, error);
    throw new EmberwalkError({
      file,
      message: "This scene file is there already, and was left as it is.",
      hint: "Edit it, or rename it first.",
    });
  });
  return { file, warnings };
}

/** "Old inn" for "old_inn.glb". */
function titleFor(model: string): string {
  const words = projectName(model).replace(/[-_]+/g, " ").trim();
  return words.replace(/^./u, (first) => first.toUpperCase());
}
