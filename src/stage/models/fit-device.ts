import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { MorphTargetManager } from "@babylonjs/core/Morph/morphTargetManager.js";
import { EmberwalkError } from "../../core/error";
import { fitMaterial } from "./fit-material";
import { primitivesOf, type GltfJson } from "./gltf-json";
import { fitVertexBuffers } from "./interleave";

const BYTES_PER_MEGABYTE = 2 ** 20;
const LARGEST_WEBGPU_BUFFER_MEGABYTES = 256;
/** By their numbers in glTF, from 1. */
const FURTHER_UV_KINDS = ["uv2", "uv3", "uv4", "uv5", "uv6"];
/** A vertex shader's uniform vectors: those that each morph target takes, and room for all else. */
const VECTORS = { perMorph: 2, others: 64 };

/** Refuses a model whose vertices the device cannot hold, before any of them is uploaded. */
export function checkBufferSizes(gltf: GltfJson, engine: AbstractEngine, file: string): void {
  if (!engine.isWebGPU) return;
  const { accessors = [], bufferViews = [] } = gltf;
  for (const index of primitivesOf(gltf).flatMap(({ attributes }) => Object.values(attributes))) {
    const { bufferView } = accessors[index];
    if (bufferView === undefined) continue;
    const megabytes = Math.ceil(bufferViews[bufferView].byteLength / BYTES_PER_MEGABYTE);
    if (megabytes <= LARGEST_WEBGPU_BUFFER_MEGABYTES) continue;
    throw new EmberwalkError({
      file,
      field: `bufferViews[${bufferView}]`,
      message: `It holds ${megabytes} MB of vertices, and WebGPU takes ${LARGEST_WEBGPU_BUFFER_MEGABYTES} MB at a time.`,
      hint: 'Simplify or split the mesh, or add "?renderer=webgl2" to the address.',
    });
  }
}

/** Brings a loaded glTF mesh and its material within what every device can draw. */
export function fitMesh(mesh: Mesh): void {
  const material = mesh.material as PBRMaterial;
  fitMaterial(material, mesh.isVerticesDataPresent("tangent"));
  const used = material.getActiveTextures().map(({ coordinatesIndex }) => coordinatesIndex);
  FURTHER_UV_KINDS.forEach((kind, index) => {
    // What travels as a texture set and is none has another size; see custom-attributes.ts.
    const isTextureSet = mesh.getVertexBuffer(kind)?.getSize() === 2;
    if (isTextureSet && !used.includes(index + 1)) mesh.removeVerticesData(kind);
  });
  fitVertexBuffers(mesh);
  if (mesh.morphTargetManager) fitMorphs(mesh.morphTargetManager, mesh.getEngine());
}

/**
 * A shader with room for every morph target is compiled once. Where the device has not that room,
 * it holds only those whose weights are above 0, and is compiled for each new number of them.
 */
export function fitMorphs(manager: MorphTargetManager, engine: AbstractEngine): void {
  const room = (engine.getCaps().maxVertexUniformVectors - VECTORS.others) / VECTORS.perMorph;
  const allFit = manager.isUsingTextureForTargets && manager.numTargets <= room;
  manager.optimizeInfluencers ||= !allFit;
  manager.numMaxInfluencers = allFit ? manager.numTargets : 0;
}
