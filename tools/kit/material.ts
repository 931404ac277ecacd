import type { Document, Material, Texture } from "@gltf-transform/core";
import { EXTTextureWebP, KHRMaterialsEmissiveStrength } from "@gltf-transform/extensions";
import sharp from "sharp";
import type { Colour } from "./colour";
import { renderPattern, type Pattern } from "./texture";

/** How a surface takes the light. Its colour is the vertex colour times the pattern's. */
export interface Finish {
  name: string;
  /** From 0 (a mirror) to 1. */
  roughness: number;
  /** From 0 to 1. Default 0. */
  metallic?: number;
  pattern?: Pattern;
  /** Light given off, times the pattern's colour. Default none. */
  glow?: { colour: Colour; strength: number };
  /** Cuts the surface away where the pattern's alpha is under a half. Default false. */
  cutOut?: boolean;
  /** Default false. */
  doubleSided?: boolean;
  /** Metres that its loosest vertex moves in a breeze. Default: it stands still. */
  sway?: number;
}

export type ImageFormat = "webp" | "jpeg";

/** Of 100. */
const IMAGE_QUALITY = 84;

export async function createMaterial(
  document: Document,
  finish: Finish,
  format: ImageFormat,
): Promise<Material> {
  const { name, pattern, glow } = finish;
  const material = document
    .createMaterial(name)
    .setRoughnessFactor(finish.roughness)
    .setMetallicFactor(finish.metallic ?? 0)
    .setDoubleSided(finish.doubleSided ?? false)
    .setAlphaMode(finish.cutOut ? "MASK" : "OPAQUE");
  if (pattern) {
    const maps = renderPattern(pattern);
    const texture = async (map: keyof typeof maps): Promise<Texture | null> => {
      const bytes = maps[map];
      if (!bytes) return null;
      const image = await encode(bytes, pattern.pixels, format);
      return document
        .createTexture(`${name} ${map}`)
        .setImage(image)
        .setMimeType(`image/${format}`);
    };
    material.setBaseColorTexture(await texture("colour"));
    material.setNormalTexture(await texture("normal"));
    material.setMetallicRoughnessTexture(await texture("roughness"));
    if (format === "webp") document.createExtension(EXTTextureWebP).setRequired(true);
  }
  if (glow) {
    const strength = document.createExtension(KHRMaterialsEmissiveStrength);
    material.setEmissiveFactor(glow.colour).setEmissiveTexture(material.getBaseColorTexture());
    material.setExtension(
      strength.extensionName,
      strength.createEmissiveStrength().setEmissiveStrength(glow.strength),
    );
  }
  if (finish.sway) material.setExtras({ sway: finish.sway });
  return material;
}

function encode(bytes: Uint8Array, pixels: number, format: ImageFormat): Promise<Uint8Array> {
  return sharp(bytes, { raw: { width: pixels, height: pixels, channels: 4 } })
    .toFormat(format, { quality: IMAGE_QUALITY, smartSubsample: true })
    .toBuffer();
}
