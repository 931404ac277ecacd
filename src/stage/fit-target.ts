import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";

/** The canvas's size in pixels times `scale`, and never 0. */
export function viewSize(engine: AbstractEngine, scale = 1): { width: number; height: number } {
  return {
    width: Math.max(Math.round(engine.getRenderWidth(true) * scale), 1),
    height: Math.max(Math.round(engine.getRenderHeight(true) * scale), 1),
  };
}

/** Keeps a render target at `scale` times the canvas's size. */
export function fitTarget(target: RenderTargetTexture, engine: AbstractEngine, scale = 1): void {
  const wanted = viewSize(engine, scale);
  const { width, height } = target.getSize();
  if (width !== wanted.width || height !== wanted.height) target.resize(wanted);
}
