import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { ShaderStore } from "@babylonjs/core/Engines/shaderStore.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import { PostProcess } from "@babylonjs/core/PostProcesses/postProcess.js";
import shimmerGlsl from "./shaders/shimmer.fragment.glsl";
import shimmerWgsl from "./shaders/shimmer.fragment.wgsl";

const NAME = "emberwalkShimmer";

/** A pass that shifts a camera's picture by the pixels in `shifts()`, keeping its full range. */
export function createShimmerPass(camera: Camera, shifts: () => ThinTexture): PostProcess {
  ShaderStore.ShadersStore[`${NAME}FragmentShader`] = shimmerGlsl;
  ShaderStore.ShadersStoreWGSL[`${NAME}FragmentShader`] = shimmerWgsl;
  const pass = new PostProcess(NAME, NAME, {
    camera,
    samplers: ["shifts"],
    samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
    textureType: Constants.TEXTURETYPE_HALF_FLOAT,
    shaderLanguage: camera.getEngine().isWebGPU ? ShaderLanguage.WGSL : ShaderLanguage.GLSL,
  });
  pass.onApplyObservable.add((effect) => effect.setTexture("shifts", shifts()));
  return pass;
}
