import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";

/**
 * Makes an engine shrink each image that is larger than its device's textures can be. Babylon does
 * that for WebGL2, but hands WebGPU the whole image, and every frame that uses it then fails.
 */
export function shrinkLargeImages(engine: AbstractEngine): void {
  engine.createImageBitmap = async (source, options) => {
    const whole = await createImageBitmap(source, options);
    const scale = engine.getCaps().maxTextureSize / Math.max(whole.width, whole.height);
    if (scale >= 1) return whole;
    const shrunk = await createImageBitmap(whole, {
      premultiplyAlpha: options?.premultiplyAlpha,
      colorSpaceConversion: "none",
      resizeWidth: Math.max(Math.floor(whole.width * scale), 1),
      resizeHeight: Math.max(Math.floor(whole.height * scale), 1),
      resizeQuality: "high",
    });
    whole.close();
    return shrunk;
  };
}
