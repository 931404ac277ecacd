/** From a glTF model's checked files to its decoded contents, with no renderer. */
import { Logger, WebIO, type Document, type GLTF, type JSONDocument } from "@gltf-transform/core";
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureBasisu,
  KHRTextureTransform,
} from "@gltf-transform/extensions";
import { EmberwalkError, messageOf } from "../../core/error";
import { sniffFile } from "../file-kind";
import { damaged } from "./glb";
import type { GltfFiles } from "./read-gltf";

/** Starts Draco's decoder, which Node and a page each load in their own way. */
export type DracoLoader = () => Promise<unknown>;

const EXTENSIONS = [
  ...[EXTMeshGPUInstancing, EXTMeshoptCompression, KHRDracoMeshCompression, KHRMeshQuantization],
  ...[EXTTextureAVIF, EXTTextureWebP, KHRTextureBasisu, KHRTextureTransform],
  ...[KHRMaterialsEmissiveStrength, KHRMaterialsUnlit, KHRNodeVisibility],
];

/** The extensions that a model uses, and `decodeGltf` passes over. */
export function undecodedExtensions({ gltf }: GltfFiles): string[] {
  return gltf.extensionsUsed.filter((name) => !EXTENSIONS.some((it) => it.EXTENSION_NAME === name));
}

/**
 * Decodes a model, and gives what `read` makes of it.
 *
 * @throws EmberwalkError if either fails: the checks before this leave much of a file unread.
 */
export async function decodeGltf<Result>(
  files: GltfFiles,
  loadDraco: DracoLoader,
  read: (model: Document) => Result,
): Promise<Result> {
  const reader = await createReader(files.gltf.extensionsUsed, loadDraco);
  try {
    return read(await reader.readJSON(withOwnResources(files)));
  } catch (error) {
    if (error instanceof EmberwalkError) throw error;
    throw damaged(files.name, `The model cannot be decoded (${messageOf(error)}).`);
  }
}

/** The decoders are slow to start, so only those that the model uses are loaded. */
async function createReader(extensionsUsed: string[], loadDraco: DracoLoader): Promise<WebIO> {
  const reader = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  if (extensionsUsed.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    reader.registerDependencies({ "draco3d.decoder": await loadDraco() });
  }
  if (extensionsUsed.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import("meshoptimizer/decoder");
    await MeshoptDecoder.ready;
    reader.registerDependencies({ "meshopt.decoder": MeshoptDecoder });
  }
  return reader.registerExtensions(EXTENSIONS);
}

/** The model with the buffers and images that have been read already, so that none is fetched. */
function withOwnResources({ gltf, buffers, images }: GltfFiles): JSONDocument {
  const resources: Record<string, Uint8Array> = {};
  const keep = (uri: string, bytes: Uint8Array = new Uint8Array()): string => {
    resources[uri] = bytes;
    return uri;
  };
  const json = {
    ...structuredClone(gltf),
    asset: { ...(gltf.asset as object), version: "2.0", minVersion: undefined },
    extensionsRequired: [],
    buffers: gltf.buffers.map((each, at) => ({ ...each, uri: keep(`buffer-${at}`, buffers[at]) })),
    images: images.map((bytes, at) => ({
      uri: keep(`image-${at}`, bytes),
      mimeType: `image/${bytes ? sniffFile(bytes) : "png"}`,
    })),
  };
  return { json: json as GLTF.IGLTF, resources: resources as JSONDocument["resources"] };
}
