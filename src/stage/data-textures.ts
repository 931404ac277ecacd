import { Constants } from "@babylonjs/core/Engines/constants.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import type { Scene } from "@babylonjs/core/scene.js";

/**
 * A repeating square texture of data, with mip levels.
 * @param paint Red, green and perhaps blue, from 0 to 1, at a point whose coordinates run from 0 to 1.
 */
export function createTilingTexture(
  name: string,
  scene: Scene,
  texels: number,
  paint: (u: number, v: number) => readonly number[],
): RawTexture {
  const bytes = new Uint8ClampedArray(texels * texels * 4).fill(255);
  for (let texel = 0; texel < texels * texels; texel++) {
    const channels = paint((texel % texels) / texels, Math.floor(texel / texels) / texels);
    for (let channel = 0; channel < channels.length; channel++) {
      bytes[texel * 4 + channel] = channels[channel] * 255;
    }
  }
  const texture = RawTexture.CreateRGBATexture(new Uint8Array(bytes.buffer), texels, texels, scene);
  texture.name = name;
  texture.gammaSpace = false;
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  return texture;
}

/** A table of floats, four to a texel, that shaders read texel by texel. */
export function createFloatTexture(scene: Scene, floats: Float32Array, width: number): RawTexture {
  return RawTexture.CreateRGBATexture(
    floats,
    width,
    floats.length / 4 / width,
    scene,
    false,
    false,
    Constants.TEXTURE_NEAREST_SAMPLINGMODE,
    Constants.TEXTURETYPE_FLOAT,
  );
}
