import type { GLTF } from "@gltf-transform/core";
import type { TextureSlot, Wrap } from "../../character";

/** What each of a material's textures is called in glTF-Transform's methods. */
export const SLOT_NAMES = {
  color: "BaseColor",
  metallicRoughness: "MetallicRoughness",
  normal: "Normal",
  occlusion: "Occlusion",
  emissive: "Emissive",
} as const satisfies Record<TextureSlot, string>;

export const WRAP_MODES = {
  repeat: 10497,
  clamp: 33071,
  mirror: 33648,
} as const satisfies Record<Wrap, GLTF.TextureWrapMode>;

export const NEAREST_FILTER = 9728;
