import type { Problem } from "../core/error";
import { matchName } from "../core/match-name";
import { suggestName } from "../core/suggest";
import { readMtl, type MapRole, type ObjMaterial } from "../mesh/mtl";
import { readObj } from "../mesh/obj";
import type { ObjFiles } from "../mesh/obj-parts";
import { sniffFile, wrongKind } from "./file-kind";
import { checkFileSize, LARGEST_MEGABYTES } from "./file-source";
import { checkImage } from "./image-file";
import { baseName, isAbsolute } from "./paths";
import { problemsOf, withOutcome, type FoundFile, type ProjectReader } from "./project-reader";

/** An MTL file with its images. Maps whose images could not be had are taken out. */
interface Library {
  /** Undefined if the file itself could not be had. */
  materials?: ObjMaterial[];
  resources: [string, Uint8Array][];
  warnings: Problem[];
}

/** Reads an OBJ file with its materials and textures. Only the OBJ file itself has to be there. */
export async function readObjModel(
  reader: ProjectReader,
  path: string,
  bytes: Uint8Array,
): Promise<{ files: ObjFiles; warnings: Problem[] }> {
  checkFileSize(path, bytes.length, LARGEST_MEGABYTES.text);
  const { mesh, warnings } = readObj(bytes, path);
  const libraries = await Promise.all(
    mesh.libraries.map(({ path: reference, line }) =>
      readLibrary(reader, path, reference).catch((error: unknown): Library => {
        const problems = problemsOf(error, { file: path, line });
        return { resources: [], warnings: withOutcome(problems, "Its materials are shown plain.") };
      }),
    ),
  );
  warnings.push(...libraries.flatMap((library) => library.warnings));

  const defined = libraries.flatMap((library) => library.materials ?? []);
  const byName = new Map(defined.map((material) => [material.name, material]));
  const names = [...byName.keys()];
  const materials = mesh.materialNames.map(
    (name) => byName.get(name) ?? byName.get(matchName(name, names) ?? name),
  );
  const lacking = mesh.materialNames.filter((_, index) => !materials[index]);
  // With no library, or a missing one, that is the whole story.
  if (lacking.length > 0 && libraries.length > 0 && libraries.every((each) => each.materials)) {
    const others = lacking.length > 1 ? ` or ${lacking.length - 1} more` : "";
    warnings.push({
      file: path,
      message: `No MTL file has the material "${lacking[0]}"${others}. Those faces are shown plain.`,
      hint: suggestName(lacking[0], names),
    });
  }
  const resources = new Map(libraries.flatMap((library) => library.resources));
  return {
    files: { name: path, format: "obj", bytes, resources, obj: { mesh, materials } },
    warnings,
  };
}

async function readLibrary(
  reader: ProjectReader,
  from: string,
  reference: string,
): Promise<Library> {
  const { path, bytes } = await readNamed(reader, from, reference);
  const kind = sniffFile(bytes);
  if (kind !== "text") throw wrongKind(path, kind, "an MTL file", "Export the model again.");
  checkFileSize(path, bytes.length, LARGEST_MEGABYTES.text);
  const { materials, warnings } = readMtl(bytes, path);

  const maps = materials.flatMap((material) => Object.values(material.maps));
  const firstUses = new Map(maps.toReversed().map((map) => [map.path, map.line]));
  const images = new Map<string, Uint8Array>();
  const problems = await Promise.all(
    [...firstUses].toReversed().map(async ([imageReference, line]) => {
      try {
        const image = await readNamed(reader, path, imageReference);
        checkImage(image.bytes, image.path);
        images.set(imageReference, image.bytes);
        return [];
      } catch (error) {
        return withOutcome(problemsOf(error, { file: path, line }), "The texture is left out.");
      }
    }),
  );
  for (const material of materials) {
    for (const [role, map] of Object.entries(material.maps)) {
      if (!images.has(map.path)) delete material.maps[role as MapRole];
    }
  }
  const resources: Library["resources"] = [[reference, bytes], ...images];
  return { materials, resources, warnings: [...warnings, ...problems.flat()] };
}

/** Exporters write paths from the author's own computer, so the bare name is tried as well. */
function readNamed(reader: ProjectReader, from: string, reference: string): Promise<FoundFile> {
  const name = baseName(reference);
  return reader.readReference(from, isAbsolute(reference) ? [name] : [reference, name]);
}
