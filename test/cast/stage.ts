import { readFileSync } from "node:fs";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene } from "@babylonjs/core/scene.js";
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { GLTFFileLoader } from "@babylonjs/loaders/glTF/glTFFileLoader.js";
import { Cast } from "../../src/cast/cast";
import { sceneSchema } from "../../src/scene-file/schema";

export const FIGURE_PATH = new URL("../../assets/figure.glb", import.meta.url);

export function nullScene() {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  return scene;
}

/** Loads a GLB, from a path or from bytes, as the stage does. */
export async function loadContainer(scene, source, options = {}) {
  const bytes = source instanceof Uint8Array ? source : new Uint8Array(readFileSync(source));
  const loader = new GLTFFileLoader({ animationStartMode: 0, skipMaterials: true, ...options });
  const data = await new Promise((resolve, reject) => {
    loader.loadFile(scene, bytes, "", resolve, undefined, true, (_, error) => reject(error));
  });
  return loader.loadAssetContainerAsync(scene, data, "");
}

export function standing(position = [0, 0, 0], heading = 0) {
  return { position, heading, velocity: [0, 0, 0], grounded: true };
}

/** A cast from the character sections of a scene file. */
export function castOf(scene, sections, options) {
  const data = sceneSchema.parse({ emberwalk: 1, environment: { model: "a.glb" }, ...sections });
  return new Cast(scene, data, { models: new Map(), visitor: standing([0, 0, 50]), ...options });
}
