import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { EmberwalkError, messageOf } from "../../core/error";
import type { ModelFiles } from "../../core/model-files";
import { shrinkLargeImages } from "./shrink-images";

/** Builds a model's Babylon objects from files in memory. They are not yet in the scene. */
export async function loadModel(files: ModelFiles, scene: Scene): Promise<AssetContainer> {
  shrinkLargeImages(scene.getEngine());
  const load =
    files.format === "obj"
      ? (await import("./obj-model")).loadObjModel
      : (await import("./gltf-model")).loadGltfModel;
  try {
    return await load(files, scene);
  } catch (cause) {
    if (cause instanceof EmberwalkError) throw cause;
    const problem = {
      file: files.name,
      message: `The model could not be decoded (${messageOf(cause)}).`,
      hint: "Export it again from the program that made it.",
    };
    throw new EmberwalkError(problem, { cause });
  }
}
