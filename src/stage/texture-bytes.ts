import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { InternalTexture } from "@babylonjs/core/Materials/Textures/internalTexture.js";

const CHANNELS: Record<number, number> = {
  [Constants.TEXTUREFORMAT_R]: 1,
  [Constants.TEXTUREFORMAT_RG]: 2,
};
const CHANNEL_BYTES: Record<number, number> = {
  [Constants.TEXTURETYPE_HALF_FLOAT]: 2,
  [Constants.TEXTURETYPE_FLOAT]: 4,
};
const WITH_MIPMAPS = 4 / 3;
const CUBE_FACES = 6;

/** About how much memory an engine's textures take. A compressed one is counted as if it were not. */
export function textureBytes(engine: AbstractEngine): number {
  return engine.getLoadedTexturesCache().reduce((sum, texture) => sum + bytesOf(texture), 0);
}

function bytesOf(texture: InternalTexture): number {
  const { width, height, depth, format, type, isCube, generateMipMaps, samples } = texture;
  const layers = isCube ? CUBE_FACES : Math.max(depth, 1);
  const texel = (CHANNELS[format] ?? 4) * (CHANNEL_BYTES[type] ?? 1) * Math.max(samples, 1);
  return width * height * layers * texel * (generateMipMaps ? WITH_MIPMAPS : 1);
}
