import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { primitivesOf, type GltfJson } from "./gltf-json";

/** The vertex buffers that hold a glTF primitive's `_SWAY` and `_LIGHT` once it is loaded. */
export const SWAY_SHARE_KIND = "uv6";
export const BAKED_LIGHT_KIND = "bakedLight";

/** Babylon drops attributes that it does not know, so ours travel as spare texture sets. */
const CARRIERS = { _SWAY: "TEXCOORD_5", _LIGHT: "TEXCOORD_4" };
const LIGHT_CARRIER_KIND = "uv5";

/** Renames our attributes in a model's JSON, before it is loaded. */
export function carryCustomAttributes(gltf: GltfJson): void {
  for (const { attributes, extensions } of primitivesOf(gltf)) {
    for (const names of [attributes, extensions?.KHR_draco_mesh_compression?.attributes ?? {}]) {
      for (const [name, carrier] of Object.entries(CARRIERS)) {
        if (names[name] !== undefined) names[carrier] = names[name];
      }
    }
  }
}

/** Moves a loaded mesh's baked light into its own buffer. A true texture set has two components. */
export function unpackBakedLight({ geometry }: Mesh): void {
  const size = geometry?.getVertexBuffer(LIGHT_CARRIER_KIND)?.getSize() ?? 0;
  const values = size > 2 && geometry?.getVerticesData(LIGHT_CARRIER_KIND, false, true);
  if (!geometry || !values) return;
  geometry.setVerticesData(BAKED_LIGHT_KIND, values, false, size);
  geometry.removeVerticesData(LIGHT_CARRIER_KIND);
}
