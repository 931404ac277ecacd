import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";

/** Of a shader's 16 textures, the sky's light takes two, and shadow, occlusion, skin and morphs one each. */
const MOST_TEXTURES = 10;
/** Of the 16 values that WebGPU passes between stages, this many are left for texture coordinates. */
const MOST_COORDINATES = { withTangents: 5, without: 8 };

/** Each takes one texture of a material extension away. What is least missed goes first. */
const SACRIFICES: readonly ((material: PBRMaterial) => void)[] = [
  ({ iridescence }) => (iridescence.thicknessTexture = null),
  ({ sheen }) => (sheen.textureRoughness = null),
  ({ clearCoat }) => (clearCoat.textureRoughness = null),
  (material) => (material.reflectanceTexture = null),
  (material) => (material.metallicReflectanceTexture = null),
  ({ anisotropy }) => (anisotropy.texture = null),
  ({ clearCoat }) => (clearCoat.bumpTexture = null),
  ({ iridescence }) => (iridescence.texture = null),
  ({ sheen }) => (sheen.texture = null),
  ({ clearCoat }) => (clearCoat.texture = null),
];

/**
 * Leaves out textures until a material fits the shaders of any device, so that it looks the same on
 * all. Their factors still count, and the five textures of plain glTF always stay.
 */
export function fitMaterial(material: PBRMaterial, hasTangents: boolean): void {
  const mostCoordinates = MOST_COORDINATES[hasTangents ? "withTangents" : "without"];
  const given = material.getActiveTextures();
  let kept = given;
  for (const sacrifice of SACRIFICES) {
    if (kept.length <= MOST_TEXTURES && coordinatesOf(kept) <= mostCoordinates) break;
    sacrifice(material);
    kept = material.getActiveTextures();
  }
  const lost = given.filter((texture) => !kept.includes(texture)).map(({ name }) => name);
  if (lost.length === 0) return;
  Logger.Warn(`A material has more textures than a shader reads. Left out: ${lost.join(", ")}.`);
}

/** Textures share their set of coordinates, but each one with a transform needs its own. */
function coordinatesOf(textures: readonly BaseTexture[]): number {
  const sets = textures.map((texture) =>
    texture.getTextureMatrix().isIdentityAs3x2() ? texture.coordinatesIndex : texture,
  );
  return new Set(sets).size;
}
