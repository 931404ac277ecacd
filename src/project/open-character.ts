import { createCharacter, type Character } from "../algorithms/character";
import { characterFromGltf } from "../algorithms/formats/gltf/read-gltf";
import { characterFromObj } from "../algorithms/formats/obj";
import { readVcc } from "../algorithms/formats/vcc/vcc";
import { EmberwalkError, type Problem } from "../core/error";
import type { ObjFiles } from "../mesh/obj-parts";
import { readOff } from "../mesh/off";
import { sniffFile, wrongKind } from "./file-kind";
import { checkFileSize, LARGEST_MEGABYTES, type FileLocation } from "./file-source";
import { decodeGltf, undecodedExtensions, type DracoLoader } from "./gltf/decode-gltf";
import { extensionOf, MODEL_EXTENSIONS } from "./paths";
import { ProjectReader } from "./project-reader";
import { readModelWith } from "./read-model";
import { readMotion } from "./read-motion";

export interface OpenedCharacter {
  character: Character;
  /** What was guessed, mended or left out. */
  warnings: Problem[];
}

/**
 * Reads a GLB, glTF, VCC, OBJ, OFF or BVH file, with the files that it names, as a character.
 *
 * @throws EmberwalkError if it is none of these, is damaged, or holds neither faces nor joints.
 */
export async function openCharacter(
  { source, path }: FileLocation,
  loadDraco: DracoLoader,
): Promise<OpenedCharacter> {
  const opened = await readByKind(new ProjectReader(source), path, loadDraco);
  const { character } = opened;
  if (character.mesh?.indices.length === 0 && !character.weights) delete character.mesh;
  if (character.mesh ?? character.skeleton) return opened;
  throw new EmberwalkError({
    file: path,
    message: "The file has neither faces nor joints.",
    hint: "Export it again with its meshes, or copy it again if it has been cut short.",
  });
}

async function readByKind(
  reader: ProjectReader,
  path: string,
  loadDraco: DracoLoader,
): Promise<OpenedCharacter> {
  const bytes = await reader.read(path);
  const [kind, extension] = [sniffFile(bytes), extensionOf(path)];
  if (kind === "vcc" || (kind === "binary" && extension === "vcc")) return readVcc(bytes, path);
  if (kind === "text" && extension === "bvh") {
    const { skeleton, clip } = readMotion(bytes, path).motion;
    return { character: createCharacter({ skeleton, clips: [clip] }), warnings: [] };
  }
  if ((kind === "text" || kind === "binary") && (extension === "off" || extension === "coff")) {
    checkFileSize(path, bytes.length, LARGEST_MEGABYTES.text);
    const { mesh, warnings } = readOff(bytes, path);
    return { character: createCharacter({ mesh }), warnings };
  }
  if (kind !== "glb" && kind !== "json" && !MODEL_EXTENSIONS.includes(extension)) {
    const hint = "Keep the extension that it is given when it is exported.";
    throw wrongKind(path, kind, "a GLB, glTF, VCC, OBJ, OFF or BVH file", hint);
  }

  const { files, warnings } = await readModelWith(reader, path);
  const warn = (message: string): void => void warnings.push({ file: path, message });
  if (files.format === "obj") return { character: objCharacter(files, warn), warnings };
  const read = await decodeGltf(files, loadDraco, (model) => characterFromGltf(model, path));
  for (const name of undecodedExtensions(files)) warn(`What ${name} adds is left out.`);
  if (files.gltf.cameras.length > 0) warn("Cameras are left out.");
  return { character: read.character, warnings: [...warnings, ...read.warnings] };
}

function objCharacter({ obj, resources }: ObjFiles, warn: (message: string) => void): Character {
  const imageAt = (path: string): { bytes: Uint8Array; mimeType: string } | undefined => {
    const bytes = resources.get(path);
    return bytes && { bytes, mimeType: `image/${sniffFile(bytes)}` };
  };
  return characterFromObj(obj, imageAt, warn);
}
