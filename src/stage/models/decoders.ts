import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { DracoDecoder } from "@babylonjs/core/Meshes/Compression/dracoDecoder.js";
import { MeshoptCompression } from "@babylonjs/core/Meshes/Compression/meshoptCompression.js";
import { KhronosTextureContainer2 } from "@babylonjs/core/Misc/khronosTextureContainer2.js";
import { AutoReleaseWorkerPool } from "@babylonjs/core/Misc/workerPool.js";

/**
 * Points Babylon at decoders in our own bundle; left alone it fetches them from a CDN. Each is
 * downloaded only when a model needs it.
 */
export function useOwnDecoders(): void {
  DracoDecoder.DefaultConfiguration = {
    wasmUrl: new URL("@babylonjs/core/assets/Draco/draco_wasm_wrapper_gltf.js", import.meta.url)
      .href,
    wasmBinaryUrl: new URL("@babylonjs/core/assets/Draco/draco_decoder_gltf.wasm", import.meta.url)
      .href,
  };
  MeshoptCompression.Configuration = {
    decoder: {
      url: new URL("@babylonjs/core/assets/meshopt/meshopt_decoder.js", import.meta.url).href,
    },
  };
  KhronosTextureContainer2.WorkerPool ??= new AutoReleaseWorkerPool(
    Math.max(KhronosTextureContainer2.DefaultNumWorkers, 1),
    () =>
      Promise.resolve(new Worker(new URL("./ktx2.worker.ts", import.meta.url), { type: "module" })),
  );
}

/** Tells our KTX2 worker how large a texture may be. Call it before the texture has its image. */
export function limitKtx2(texture: BaseTexture, engine: AbstractEngine): void {
  // Babylon passes these options on to the worker, and the glTF loader has no way to set them.
  const own = texture as { _loaderOptions?: object };
  own._loaderOptions = { ...own._loaderOptions, largestSide: engine.getCaps().maxTextureSize };
}
