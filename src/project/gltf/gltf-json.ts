import { decodeText } from "../../core/decode-text";
import { EmberwalkError, messageOf } from "../../core/error";
import { formatField, valueAt } from "../../scene-file/field-path";
import { JsonFile } from "../../scene-file/json-file";
import { DAMAGED_HINT, damaged, wrongVersion } from "./glb";
import { checkListLengths } from "./gltf-limits";
import { gltfSchema, type Gltf } from "./gltf-schema";

/** What a model may list in `extensionsRequired`. Those that it merely uses can be ignored. */
const SUPPORTED_EXTENSIONS: readonly string[] = [
  "EXT_mesh_gpu_instancing",
  "EXT_meshopt_compression",
  "EXT_texture_avif",
  "EXT_texture_webp",
  "KHR_draco_mesh_compression",
  "KHR_lights_punctual",
  "KHR_materials_anisotropy",
  "KHR_materials_clearcoat",
  "KHR_materials_emissive_strength",
  "KHR_materials_ior",
  "KHR_materials_iridescence",
  "KHR_materials_pbrSpecularGlossiness",
  "KHR_materials_sheen",
  "KHR_materials_specular",
  "KHR_materials_transmission",
  "KHR_materials_unlit",
  "KHR_materials_variants",
  "KHR_materials_volume",
  "KHR_mesh_quantization",
  "KHR_node_visibility",
  "KHR_texture_basisu",
  "KHR_texture_transform",
];

/** Damage tends to repeat itself, and the way out is the same. */
export const MOST_FAULTS = 5;

interface GltfJson {
  /** As written. This is what a loader is given. */
  written: unknown;
  gltf: Gltf;
}

/**
 * Reads the JSON of a glTF 2 file, and checks its version, extensions and types.
 *
 * @param format A .gltf file may have been edited by hand, so it is read as people type JSON.
 */
export function readGltfJson(bytes: Uint8Array, file: string, format: "glb" | "gltf"): GltfJson {
  const written = parseJson(bytes, file, format);
  const version = valueAt(written, ["asset", "version"]);
  if (typeof version !== "string" && typeof version !== "number") {
    throw new EmberwalkError({
      file,
      message: 'This is JSON, but not a glTF model: it has no "asset.version".',
      hint: "Export the model again as GLB or glTF 2.0.",
    });
  }
  if (parseInt(String(version)) !== 2) throw wrongVersion(file, String(version));

  checkListLengths(written, file);
  const parsed = gltfSchema.safeParse(written);
  if (!parsed.success) {
    throw new EmberwalkError(
      parsed.error.issues.slice(0, MOST_FAULTS).map((issue) => ({
        file,
        field: formatField(issue.path),
        message: `glTF does not allow this value (${issue.message}).`,
        hint: DAMAGED_HINT,
      })),
    );
  }
  const unsupported = parsed.data.extensionsRequired.filter(
    (name) => !SUPPORTED_EXTENSIONS.includes(name),
  );
  if (unsupported.length > 0) {
    throw new EmberwalkError({
      file,
      field: "extensionsRequired",
      message: `The model needs ${unsupported.join(" and ")}, which Emberwalk does not support.`,
      hint: "Export it again without that.",
    });
  }
  return { written, gltf: parsed.data };
}

function parseJson(bytes: Uint8Array, file: string, format: "glb" | "gltf"): unknown {
  try {
    return JSON.parse(decodeText(bytes).text);
  } catch (error) {
    if (format === "gltf") return new JsonFile(bytes, file).value;
    throw damaged(file, `The GLB's JSON cannot be read (${messageOf(error)}).`);
  }
}
