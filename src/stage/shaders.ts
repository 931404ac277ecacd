import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { ShaderStore } from "@babylonjs/core/Engines/shaderStore.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import {
  ShaderMaterial,
  type IShaderMaterialOptions,
} from "@babylonjs/core/Materials/shaderMaterial.js";
import type { Scene } from "@babylonjs/core/scene.js";

/** One shader, written in both languages so that no transpiler is downloaded. */
export interface ShaderText {
  glsl: string;
  wgsl: string;
}

export function shaderLanguageOf(engine: AbstractEngine): ShaderLanguage {
  return engine.isWebGPU ? ShaderLanguage.WGSL : ShaderLanguage.GLSL;
}

/** Files a shader in Babylon's store, where materials and passes look it up by `name`. */
export function storeShader(name: string, stage: "Vertex" | "Fragment", text: ShaderText): void {
  ShaderStore.ShadersStore[`${name}${stage}Shader`] = text.glsl;
  ShaderStore.ShadersStoreWGSL[`${name}${stage}Shader`] = text.wgsl;
}

export function createShaderMaterial(
  name: string,
  scene: Scene,
  shaders: { vertex: ShaderText; fragment: ShaderText },
  options: Partial<IShaderMaterialOptions>,
): ShaderMaterial {
  storeShader(name, "Vertex", shaders.vertex);
  storeShader(name, "Fragment", shaders.fragment);
  const material = new ShaderMaterial(name, scene, name, {
    attributes: ["position"],
    shaderLanguage: shaderLanguageOf(scene.getEngine()),
    ...options,
  });
  material.backFaceCulling = false;
  return material;
}
