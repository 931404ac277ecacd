import type { Document, Extension, Material as GltfMaterial, Texture } from "@gltf-transform/core";
import {
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRTextureBasisu,
} from "@gltf-transform/extensions";
import type { Rgb } from "../../../core/color";
import { clamp } from "../../../core/scalar";
import { TEXTURE_SLOTS, type Material } from "../../character";
import { isGltfImage } from "../losses";
import { NEAREST_FILTER, SLOT_NAMES, WRAP_MODES } from "./texture-slots";

type ImageExtension = typeof Extension & (new (model: Document) => Extension);

const IMAGE_EXTENSIONS = new Map<string, ImageExtension>([
  ["image/webp", EXTTextureWebP],
  ["image/avif", EXTTextureAVIF],
  ["image/ktx2", KHRTextureBasisu],
]);

/** Every extension that a written material may use. */
export const MATERIAL_EXTENSIONS = [
  ...IMAGE_EXTENSIONS.values(),
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
];

const ALPHA_MODES = { opaque: "OPAQUE", mask: "MASK", blend: "BLEND" } as const;

/** @param images Those already in the model, by their bytes. New ones are added. */
export function writeMaterial(
  model: Document,
  source: Material,
  images: Map<Uint8Array, Texture>,
): GltfMaterial {
  const strength = Math.max(1, ...source.emissive);
  const share = (value: number): number => clamp(value, 0, 1);
  const material = model
    .createMaterial(source.name)
    .setBaseColorFactor(source.color.map(share) as Material["color"])
    .setMetallicFactor(share(source.metallic))
    .setRoughnessFactor(share(source.roughness))
    .setEmissiveFactor(source.emissive.map((value) => share(value / strength)) as Rgb)
    .setAlphaMode(ALPHA_MODES[source.alpha])
    .setAlphaCutoff(Math.max(source.alphaCutoff, 0))
    .setDoubleSided(source.doubleSided)
    .setNormalScale(source.normalScale)
    .setOcclusionStrength(share(source.occlusionStrength))
    .setExtras(source.extras ?? {});
  if (source.unlit) {
    const unlit = model.createExtension(KHRMaterialsUnlit).createUnlit();
    material.setExtension(unlit.extensionName, unlit);
  } else if (strength > 1) {
    const glow = model.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
    material.setExtension(glow.extensionName, glow.setEmissiveStrength(strength));
  }

  for (const slot of TEXTURE_SLOTS) {
    const texture = source.textures[slot];
    if (!texture || !isGltfImage(texture.mimeType)) continue;
    const { bytes, mimeType, wrap, pixelated } = texture;
    const image = images.get(bytes) ?? model.createTexture().setImage(bytes).setMimeType(mimeType);
    images.set(bytes, image);
    const extension = IMAGE_EXTENSIONS.get(mimeType);
    if (extension) model.createExtension(extension).setRequired(true);
    material[`set${SLOT_NAMES[slot]}Texture`](image);
    material[`get${SLOT_NAMES[slot]}TextureInfo`]()
      ?.setWrapS(WRAP_MODES[wrap[0]])
      .setWrapT(WRAP_MODES[wrap[1]])
      .setMagFilter(pixelated ? NEAREST_FILTER : null);
  }
  return material;
}
