/** The Babylon vertex buffer that holds a glTF primitive's `_SWAY` once it is loaded. */
export const SWAY_SHARE_KIND = "uv6";

type Attributes = Record<string, number>;

interface Primitives {
  meshes?: {
    primitives: {
      attributes: Attributes;
      extensions?: { KHR_draco_mesh_compression?: { attributes: Attributes } };
    }[];
  }[];
}

/** Babylon drops attributes that it does not know, so `_SWAY` takes the last texture set's name. */
export function keepSwayShares(gltf: Primitives): void {
  for (const { attributes, extensions } of gltf.meshes?.flatMap((mesh) => mesh.primitives) ?? []) {
    for (const names of [attributes, extensions?.KHR_draco_mesh_compression?.attributes ?? {}]) {
      if (names._SWAY !== undefined) names.TEXCOORD_5 = names._SWAY;
    }
  }
}
