import type { Material as GltfMaterial, TextureInfo } from "@gltf-transform/core";
import type { EmissiveStrength, Transform } from "@gltf-transform/extensions";
import { scaleColor } from "../../../core/color";
import { isSameData } from "../../../core/same-data";
import { TEXTURE_SLOTS, type Material, type TextureSlot, type Wrap } from "../../character";
import { extrasOf } from "./read-node";
import { NEAREST_FILTER, SLOT_NAMES, WRAP_MODES } from "./texture-slots";

const ALPHA_MODES: Partial<Record<string, Material["alpha"]>> = { MASK: "mask", BLEND: "blend" };

export function readMaterial(source: GltfMaterial): Material {
  const strength = source.getExtension<EmissiveStrength>("KHR_materials_emissive_strength");
  const textures: Material["textures"] = {};
  for (const [slot, info] of keptSlots(source)) {
    const image = source[`get${SLOT_NAMES[slot]}Texture`]();
    const bytes = image?.getImage();
    if (!image || !bytes?.length) continue;
    textures[slot] = {
      bytes,
      mimeType: image.getMimeType(),
      wrap: [wrapOf(info.getWrapS()), wrapOf(info.getWrapT())],
      pixelated: info.getMagFilter() === NEAREST_FILTER,
    };
  }
  return {
    name: source.getName(),
    color: [...source.getBaseColorFactor()],
    metallic: source.getMetallicFactor(),
    roughness: source.getRoughnessFactor(),
    emissive: scaleColor(source.getEmissiveFactor(), strength?.getEmissiveStrength() ?? 1),
    alpha: ALPHA_MODES[source.getAlphaMode()] ?? "opaque",
    alphaCutoff: source.getAlphaCutoff(),
    doubleSided: source.getDoubleSided(),
    unlit: source.getExtension("KHR_materials_unlit") !== null,
    normalScale: source.getNormalScale(),
    occlusionStrength: source.getOcclusionStrength(),
    textures,
    extras: extrasOf(source),
  };
}

/**
 * The texture coordinates that a material's first texture is drawn with, its transform applied.
 * @param readSet Gives a new array of one of the primitive's sets.
 */
export function uvsOf(
  material: GltfMaterial | null,
  readSet: (set: number) => Float32Array | undefined,
  warn: (text: string) => void,
): Float32Array | undefined {
  const kept = material ? keptSlots(material) : [];
  if (!material || kept.length === 0) return readSet(0);
  if (kept.length < usedSlots(material).length) {
    warn(`Textures of "${material.getName()}" that lie otherwise than its first are left out.`);
  }
  const { set, offset, rotation, scale } = mappingOf(kept[0][1]);
  const uvs = readSet(set);
  const [sine, cosine] = [Math.sin(rotation), Math.cos(rotation)];
  for (let at = 0; uvs && at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * scale[0], uvs[at + 1] * scale[1]];
    uvs[at] = cosine * u + sine * v + offset[0];
    uvs[at + 1] = cosine * v - sine * u + offset[1];
  }
  return uvs;
}

interface Mapping {
  set: number;
  offset: number[];
  rotation: number;
  scale: number[];
}

function mappingOf(info: TextureInfo): Mapping {
  const transform = info.getExtension<Transform>("KHR_texture_transform");
  return {
    set: transform?.getTexCoord() ?? info.getTexCoord(),
    offset: transform?.getOffset() ?? [0, 0],
    rotation: transform?.getRotation() ?? 0,
    scale: transform?.getScale() ?? [1, 1],
  };
}

/** A vertex has one set of coordinates, with which a texture of another set would be misplaced. */
function keptSlots(material: GltfMaterial): [TextureSlot, TextureInfo][] {
  const slots = usedSlots(material);
  return slots.filter(([, info]) => isSameData(mappingOf(info), mappingOf(slots[0][1])));
}

function usedSlots(material: GltfMaterial): [TextureSlot, TextureInfo][] {
  return TEXTURE_SLOTS.flatMap((slot): [TextureSlot, TextureInfo][] => {
    const info = material[`get${SLOT_NAMES[slot]}TextureInfo`]();
    return info ? [[slot, info]] : [];
  });
}

function wrapOf(mode: number): Wrap {
  if (mode === WRAP_MODES.clamp) return "clamp";
  return mode === WRAP_MODES.mirror ? "mirror" : "repeat";
}
