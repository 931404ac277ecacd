import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import type { Scene } from "@babylonjs/core/scene.js";

/**
 * A repeating square texture of data, with mip levels.
 * @param paint Red and green, from 0 to 1, at a point whose coordinates run from 0 to 1.
 */
export function createTilingTexture(
  name: string,
  scene: Scene,
  texels: number,
  paint: (u: number, v: number) => [number, number],
): RawTexture {
  const bytes = new Uint8ClampedArray(texels * texels * 4).fill(255);
  for (let texel = 0; texel < texels * texels; texel++) {
    const [red, green] = paint((texel % texels) / texels, Math.floor(texel / texels) / texels);
    bytes[texel * 4] = red * 255;
    bytes[texel * 4 + 1] = green * 255;
  }
  const texture = RawTexture.CreateRGBATexture(new Uint8Array(bytes.buffer), texels, texels, scene);
  texture.name = name;
  texture.gammaSpace = false;
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  return texture;
}
