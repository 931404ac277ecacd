/** What differs from one device to another, as far as particles go. */
import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import type { ThinEngine } from "@babylonjs/core/Engines/thinEngine.js";
import { EmberwalkError } from "../../core/error";

/** In pixels. Where points cannot be this wide, a dot near the camera would be seen to stop growing. */
const LEAST_POINT_SIZE = 128;

export function requireWebGl2OrWebGpu(engine: AbstractEngine): void {
  if (engine.isWebGPU || (engine as ThinEngine).webGLVersion >= 2) return;
  throw new EmberwalkError({
    message: "Particles need WebGL2 or WebGPU, and this engine runs on neither.",
    hint: "Use a newer browser, or leave out the engine's option `disableWebGL2Support`.",
  });
}

/** @param feature What needs them, as the subject of a sentence. */
export function requireHalfFloatTargets(engine: AbstractEngine, feature: string): void {
  if (engine.getCaps().textureHalfFloatRender) return;
  throw new EmberwalkError({
    message: `${feature} needs to draw to half floats, which this device cannot.`,
    hint: "Leave it out where `engine.getCaps().textureHalfFloatRender` is false.",
  });
}

/** WebGL2 promises points of only one pixel, and WebGPU has no others. */
export function hasWidePoints(engine: AbstractEngine): boolean {
  if (engine.isWebGPU) return false;
  const gl = (engine as ThinEngine)._gl;
  const range = gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE) as Float32Array | null;
  return range !== null && range[1] >= LEAST_POINT_SIZE;
}
