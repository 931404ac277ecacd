import { EmberwalkError, messageOf } from "../core/error";
import { foldName } from "../core/match-name";
import { checkFileSize, missingFile, type FileLocation, type FileSource } from "./file-source";
import { baseName, extensionOf, MODEL_EXTENSIONS } from "./paths";

/** Files by their relative paths. */
export type FileMap = ReadonlyMap<string, Blob | Uint8Array>;

type Finder = (path: string) => Blob | Uint8Array | undefined;

/** What two paths must share to be taken for the same file, the strictest first. */
const LOOSE_KEYS = [
  (path: string): string => path.normalize(),
  foldName,
  (path: string): string => foldName(baseName(path)),
];

/** What to open among dropped files, the best first. */
const OPENABLE_ENDINGS = [".scene.json", ...MODEL_EXTENSIONS.map((each) => `.${each}`), ".json"];

/**
 * Files held in memory. People drop a model and its textures without their folders, so a path that
 * is not there falls back to the one file of the same name, in any letter case.
 */
export function memorySource(files: FileMap): FileSource {
  const byPath = new Map([...files].map(([path, file]) => [tidyPath(path), file]));

  // Made when first wanted, as most paths are found as they are.
  let looseFinders: Finder[] | undefined;
  function find(path: string): Blob | Uint8Array | undefined {
    const exact = byPath.get(path);
    if (exact) return exact;
    looseFinders ??= LOOSE_KEYS.map((keyOf) => onlyFileBy(keyOf, byPath));
    return looseFinders.map((finder) => finder(path)).find(Boolean);
  }

  return {
    async read(path, options = {}) {
      options.signal?.throwIfAborted();
      const file = find(path);
      if (!file) throw missingFile(path, "Drop it together with the others, or drop their folder.");
      const bytes = ArrayBuffer.isView(file) ? file : await readBlob(file, path);
      options.onProgress?.(bytes.length, bytes.length);
      return bytes;
    },
  };
}

/**
 * Picks what to open among dropped files: a scene file before a model, then the one nearest the
 * top, then the largest.
 *
 * @throws EmberwalkError if there is neither.
 */
export function locateDropped(files: FileMap): FileLocation {
  const candidates = [...files]
    .map(([written, file]) => {
      const path = tidyPath(written);
      const rank = OPENABLE_ENDINGS.findIndex((ending) => path.toLowerCase().endsWith(ending));
      const size = ArrayBuffer.isView(file) ? file.length : file.size;
      return { path, rank, depth: path.split("/").length, size };
    })
    .filter(({ path }) => !baseName(path).startsWith("."));
  const openable = candidates
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.depth - b.depth || b.size - a.size);
  // A lone file of another kind is opened all the same, for a message that says what it is.
  const chosen = openable.at(0) ?? (candidates.length === 1 ? candidates[0] : undefined);
  if (chosen) return { source: memorySource(files), path: chosen.path };

  const extensions = new Set(candidates.map(({ path }) => extensionOf(path)).filter(Boolean));
  const found = extensions.size > 0 ? `, only .${[...extensions].slice(0, 8).join(", .")}` : "";
  throw new EmberwalkError({
    message: `There is no scene or model among the dropped files${found}.`,
    hint: "Drop a .scene.json, GLB, glTF or OBJ file, with the files that it uses.",
  });
}

/** Finds the file whose key is a path's, unless several have that key. */
function onlyFileBy(keyOf: (path: string) => string, files: FileMap): Finder {
  const byKey = new Map<string, Blob | Uint8Array | undefined>();
  for (const [path, file] of files) {
    const key = keyOf(path);
    byKey.set(key, byKey.has(key) ? undefined : file);
  }
  return (path) => byKey.get(keyOf(path));
}

function tidyPath(path: string): string {
  return path.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
}

async function readBlob(blob: Blob, path: string): Promise<Uint8Array> {
  checkFileSize(path, blob.size);
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (error) {
    const message = `The file "${path}" could not be read (${messageOf(error)}).`;
    throw new EmberwalkError({ message, hint: "Drop it again." }, { cause: error });
  }
}
