import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import {
  GLTFFileLoader,
  GLTFLoaderAnimationStartMode,
  type IGLTFLoaderData,
} from "@babylonjs/loaders/glTF/glTFFileLoader.js";
import type { ModelFiles } from "../../core/model-files";
import { carryCustomAttributes, unpackBakedLight } from "./custom-attributes";
import { limitKtx2, useOwnDecoders } from "./decoders";
import { checkBufferSizes, fitMesh } from "./fit-device";
import "./gltf-extensions";
import type { GltfJson } from "./gltf-json";
import { rewriteForLoader } from "./gltf-rewrites";
import { holdCurveEnds } from "./keys";
import { listPrimitives, unlightFaceless } from "./primitive-lists";

/** How much of what lies behind clear glass shows through it. */
const GLASS_CLARITY = 0.85;

export async function loadGltfModel(files: ModelFiles, scene: Scene): Promise<AssetContainer> {
  useOwnDecoders();
  // Babylon caches textures by address, so each load has a root of its own. Otherwise two models
  // that both name "texture.png" would share one image.
  const root = `model-${scene.getUniqueId()}/`;
  const blobUrls: string[] = [];
  const loader = new GLTFFileLoader({
    animationStartMode: GLTFLoaderAnimationStartMode.NONE,
    dontUseTransmissionHelper: true,
    alwaysComputeSkeletonRootNode: true,
    onTextureLoaded: (texture) => limitKtx2(texture, scene.getEngine()),
    preprocessUrlAsync: (url) => {
      const reference = url.slice(root.length);
      if (reference.startsWith("data:")) return Promise.resolve(reference);
      const bytes = files.resources.get(reference);
      if (!bytes) return Promise.reject(new Error(`"${reference}" is missing`));
      blobUrls.push(URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>])));
      return Promise.resolve(blobUrls[blobUrls.length - 1]);
    },
  });
  try {
    const data = await unpack(loader, files, scene);
    const json: GltfJson = data.json;
    checkBufferSizes(json, scene.getEngine(), files.name);
    rewriteForLoader(json);
    carryCustomAttributes(json);
    const model = await loader.loadAssetContainerAsync(scene, data, root, undefined, files.name);
    finish(model, json);
    return model;
  } finally {
    blobUrls.forEach((url) => URL.revokeObjectURL(url));
  }
}

/** Leaves a loaded model in the one form that the stage, scenery and figures all expect. */
function finish(model: AssetContainer, { extensionsUsed }: GltfJson): void {
  const meshes = model.meshes.filter(
    (mesh): mesh is Mesh => mesh instanceof Mesh && mesh.getTotalVertices() > 0,
  );
  model.materials.forEach(blendGlass);
  model.animationGroups.forEach(holdCurveEnds);
  listPrimitives(meshes);
  for (const mesh of meshes) {
    unlightFaceless(mesh);
    unpackBakedLight(mesh);
    fitMesh(mesh);
  }
  // The loader forgets this for the meshes of a node that has several.
  if (extensionsUsed?.includes("KHR_node_visibility")) {
    for (const mesh of model.meshes) mesh.inheritVisibility = true;
  }
}

function unpack(loader: GLTFFileLoader, files: ModelFiles, scene: Scene): Promise<IGLTFLoaderData> {
  if (files.format === "gltf") {
    const json = JSON.parse(new TextDecoder().decode(files.bytes)) as object;
    return Promise.resolve({ json, bin: null });
  }
  return new Promise((resolve, reject) => {
    const succeed = (data: unknown): void => resolve(data as IGLTFLoaderData);
    const fail = (_request?: unknown, error?: Error): void => reject(error ?? new Error("bad GLB"));
    loader.loadFile(scene, files.bytes, "", succeed, undefined, true, fail, files.name);
  });
}

/** Draws transmissive glass by blending, which needs no second pass over the scene. */
function blendGlass(material: Material): void {
  if (!(material instanceof PBRMaterial) || !material.subSurface.isRefractionEnabled) return;
  const { subSurface } = material;
  subSurface.isRefractionEnabled = false;
  subSurface.refractionIntensityTexture = subSurface.thicknessTexture = null;
  material.alpha *= 1 - GLASS_CLARITY * subSurface.refractionIntensity;
  material.transparencyMode = PBRMaterial.PBRMATERIAL_ALPHABLEND;
}
