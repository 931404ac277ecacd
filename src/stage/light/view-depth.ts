import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { DepthRenderer } from "@babylonjs/core/Rendering/depthRenderer.js";

/**
 * Draws the view's depth before the view itself, for soft particles, water and ambient occlusion.
 * A texel is the camera-space Z of the nearest opaque surface, or 0 where there is none.
 */
export function createViewDepth(camera: Camera): RenderTargetTexture {
  const scene = camera.getScene();
  const type = scene.getEngine().getCaps().textureFloatRender
    ? Constants.TEXTURETYPE_FLOAT
    : Constants.TEXTURETYPE_HALF_FLOAT;
  const sampling = Constants.TEXTURE_NEAREST_SAMPLINGMODE;
  const renderer = new DepthRenderer(scene, type, camera, false, sampling, true, "view depth");
  const depth = renderer.getDepthMap();
  // As one of the camera's own targets it is drawn with this frame's visible meshes; through
  // scene.enableDepthRenderer it would get the last frame's.
  camera.customRenderTargets.push(depth);
  return depth;
}

/** Whether every mesh can be drawn into the depth, and not only those now in view. */
export function isViewDepthReady(depth: RenderTargetTexture): boolean {
  depth.renderList = [...(depth.getScene()?.meshes ?? [])];
  const isReady = depth.isReadyForRendering();
  depth.renderList = null;
  return isReady;
}
