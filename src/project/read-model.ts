import { EmberwalkError, type Problem } from "../core/error";
import { elementCount } from "../mesh/obj-mesh";
import type { ObjFiles } from "../mesh/obj-parts";
import { sniffFile, wrongKind } from "./file-kind";
import type { FileSource } from "./file-source";
import { hasTriangles } from "./gltf/gltf-geometry";
import { readGltf, type GltfFiles } from "./gltf/read-gltf";
import { extensionOf } from "./paths";
import { ProjectReader, type OpenOptions } from "./project-reader";
import { readObjModel } from "./read-obj-model";

/** A model's files, with what checking them has read. */
export type CheckedModel = GltfFiles | ObjFiles;

export interface ModelResult {
  files: CheckedModel;
  warnings: Problem[];
}

/**
 * Reads one GLB, glTF or OBJ model with the files that it names, and checks them.
 *
 * @throws EmberwalkError if the model cannot be shown.
 */
export async function readModel(
  source: FileSource,
  path: string,
  options?: OpenOptions,
): Promise<ModelResult> {
  const reader = new ProjectReader(source, options);
  const result = await readModelWith(reader, path);
  checkHasFaces(result.files);
  reader.finish();
  return result;
}

/** Refuses a model of nothing but points, lines or clips, where one is needed to be seen. */
export function checkHasFaces(files: CheckedModel): void {
  if (files.format === "obj" ? elementCount(files.obj.mesh.faces) > 0 : hasTriangles(files.gltf))
    return;
  throw new EmberwalkError({
    file: files.name,
    message: "The model has no faces, so there is nothing to see or to stand on.",
    hint: "Export it again with its meshes, or copy it again if it has been cut short.",
  });
}

/** The content decides, as files get renamed. Only OBJ has no mark of its own. */
export async function readModelWith(reader: ProjectReader, path: string): Promise<ModelResult> {
  const bytes = await reader.read(path);
  const kind = sniffFile(bytes);
  const extension = extensionOf(path);
  if (kind === "glb") return readGltf(reader, path, bytes, "glb");
  if (kind === "vcc") return readVccModel(reader, path, bytes);
  if (kind === "json") return readGltf(reader, path, bytes, "gltf");
  if (kind === "text" && extension === "gltf") return readGltf(reader, path, bytes, "gltf");
  if (kind === "text" && extension === "obj") return readObjModel(reader, path, bytes);
  const hint = "Export the model as GLB, glTF or OBJ, and keep the extension that it is given.";
  throw wrongKind(path, kind, "a GLB, glTF or OBJ model", hint);
}

/** The converter is downloaded only by a scene that has such a file. */
async function readVccModel(
  reader: ProjectReader,
  path: string,
  bytes: Uint8Array,
): Promise<ModelResult> {
  const { vccAsGlb } = await import(/* webpackChunkName: "vcc" */ "./vcc-as-glb");
  const converted = await vccAsGlb(bytes, path);
  const { files, warnings } = await readGltf(reader, path, converted.glb, "glb");
  return { files, warnings: [...converted.warnings, ...warnings] };
}
