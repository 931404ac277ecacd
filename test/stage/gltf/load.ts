import { readFileSync } from "node:fs";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene } from "@babylonjs/core/scene.js";
import { expect } from "@jest/globals";
import { packGlb, unpackGlb } from "../../../src/project/gltf/glb";
import { environment } from "../../../src/scene-file/sections/environment";
import { Environment } from "../../../src/stage/environment/environment";
import { loadModel } from "../../../src/stage/models/load-model";

/** A scene that draws nothing, on a device with WebGL2's least limits. */
export function nullScene() {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const engine = new NullEngine();
  const least = { maxTextureSize: 2048, maxVertexUniformVectors: 256, instancedArrays: true };
  Object.assign(engine.getCaps(), least);
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  return scene;
}

/** Loads a GLB from a path or from bytes. */
export function loadContainer(scene, source) {
  const bytes = source instanceof Uint8Array ? source : new Uint8Array(readFileSync(source));
  return loadModel({ name: "model.glb", format: "glb", bytes, resources: new Map() }, scene);
}

export async function environmentOf(glb, settings = {}) {
  const model = await loadContainer(nullScene(), await glb);
  return new Environment(model, environment.parse({ model: "model.glb", ...settings }));
}

/** A maker's GLB with its JSON changed, for what glTF Transform will not write. */
export async function edited(maker, edit) {
  const { json, binary } = unpackGlb(await maker.glb(), "");
  const data = JSON.parse(Buffer.from(json).toString());
  edit(data);
  return packGlb({ json: new TextEncoder().encode(JSON.stringify(data)), binary });
}

/** Matches numbers, however deep in lists and objects, to within 0.005. */
export function about(value) {
  if (typeof value === "number") return expect.closeTo(value);
  const entries = Object.entries(value).map(([key, each]) => [key, about(each)]);
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}
