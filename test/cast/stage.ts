import { readFileSync } from "node:fs";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene } from "@babylonjs/core/scene.js";
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { GLTFFileLoader } from "@babylonjs/loaders/glTF/glTFFileLoader.js";
import { Cast } from "../../src/cast/cast";
import { sceneSchema } from "../../src/scene-file/schema";

export const FIGURE_PATH = new URL("../../assets/figure.glb", import.meta.url);
/** Where the visitor is, unless a test says otherwise. */
const FAR_AWAY = [0, 0, 50];

export function nullScene() {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  return scene;
}

/** Loads a GLB, from a path or from bytes, as the stage does. */
export async function loadContainer(scene, source) {
  const bytes = source instanceof Uint8Array ? source : new Uint8Array(readFileSync(source));
  const loader = new GLTFFileLoader({ animationStartMode: 0, skipMaterials: true });
  const data = await new Promise((resolve, reject) => {
    loader.loadFile(scene, bytes, "", resolve, undefined, true, (_, error) => reject(error));
  });
  return loader.loadAssetContainerAsync(scene, data, "");
}

export function standing(position = FAR_AWAY, heading = 0) {
  return { position, heading, velocity: [0, 0, 0], grounded: true };
}

/** A cast from the character sections of a scene file. */
export function castOf(scene, sections, options) {
  const data = sceneSchema.parse({ emberwalk: 1, environment: { model: "a.glb" }, ...sections });
  return new Cast(scene, data, { models: new Map(), visitor: standing(), ...options });
}

/** Loads the built-in figure and these models, by name, and returns a `castOf` that has them. */
export async function castsFrom(sources = {}) {
  const scene = nullScene();
  const figure = await loadContainer(scene, FIGURE_PATH);
  const models = new Map();
  for (const [name, source] of Object.entries(sources)) {
    models.set(name, await loadContainer(scene, await source));
  }
  return (sections, options = {}) => castOf(scene, sections, { figure, models, ...options });
}

/** Steps a cast for some seconds, and returns what `read` makes of each step. */
export function play(cast, seconds, read = () => {}, visitor = standing()) {
  return Array.from({ length: Math.round(seconds * 60) }, () => {
    cast.step(visitor);
    return read();
  });
}
