import type { Problem } from "../../core/error";
import { isSameData } from "../../core/same-data";
import { parseField, valueAt, type FieldPath } from "../../scene-file/field-path";
import { tagsIn } from "../../scene-file/languages";
import { readSceneFile, type SceneFile } from "../../scene-file/read-scene";
import { FORMAT_VERSION, type SceneData } from "../../scene-file/schema";
import { adjustScene } from "./adjust-scene";
import { differenceOf, partOf } from "./difference";
import { itemsAt, withValue } from "./json-edit";

/** The most of a document that can be shown. */
export interface Showable {
  document: unknown;
  scene: SceneData;
  file: SceneFile;
  /** The tags of the languages that its texts are written in. */
  languages: string[];
}

export interface Review {
  errors: Problem[];
  warnings: Problem[];
  /** Undefined only while no version of the document has named an environment. */
  showable?: Showable;
}

/** Leaving one thing out can break another that names it, and so on. */
const MOST_ROUNDS = 12;

/**
 * Finds a document's mistakes, and the scene to show in spite of them: an entry that is wrong is
 * shown as it last was when it was right, or else left out.
 */
export function review(document: unknown, last?: Review): Review {
  const sound = last?.errors.length === 0 ? last.showable : undefined;
  const file = sound && adjustScene(sound.file, differenceOf(sound.document, document));
  if (!last || !file?.scene) return reviewWhole(document, last?.showable);
  return { ...last, showable: { ...sound!, document, scene: file.scene, file } };
}

function reviewWhole(document: unknown, last: Showable | undefined): Review {
  let file = read(document);
  const [errors, warnings] = [file.errors, file.warnings].map((list) => list.map(withoutPlace));
  let mended = document;
  for (let round = 0; round < MOST_ROUNDS && !file.scene; round++) {
    for (const entry of entriesWith(file.errors)) {
      const earlier = earlierVersion(entry, mended, last?.document);
      const isUsable = earlier !== undefined && !isSameData(earlier, valueAt(mended, entry));
      mended = withValue(mended, entry, isUsable ? earlier : leastOf(entry, mended));
    }
    file = read(mended);
  }
  const { scene } = file;
  if (!scene) return { errors, warnings, showable: last };
  const languages = [...new Set(tagsIn(scene))];
  return { errors, warnings, showable: { document: mended, scene, file, languages } };
}

function read(document: unknown): SceneFile {
  return readSceneFile(new TextEncoder().encode(JSON.stringify(document)), "");
}

/** The author sees fields, with their descriptions beside them, and no file or line. */
function withoutPlace({ field, message, hint }: Problem): Problem {
  return {
    field,
    message: message.replace(/: line \d+ has it already/, ""),
    hint: hint?.startsWith("What goes in") ? undefined : hint,
  };
}

/** The list items, definitions and sections that are wrong, last first so that each can be removed. */
function entriesWith(errors: Problem[]): FieldPath[] {
  const entries = errors.map(({ field = "" }) => {
    const path = parseField(field);
    return path[0] === "effectDefinitions" ? path.slice(0, 2) : partOf(path);
  });
  const distinct = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  const indexOf = (entry: FieldPath): number => (typeof entry[1] === "number" ? entry[1] : -1);
  return [...distinct.values()]
    .filter((entry) => entry.length > 0)
    .sort((first, second) => indexOf(second) - indexOf(first));
}

/** Only the environment cannot be left out. */
function leastOf(entry: FieldPath, document: unknown): unknown {
  if (entry[0] === "emberwalk") return FORMAT_VERSION;
  return entry[0] === "environment" ? { model: valueAt(document, [...entry, "model"]) } : undefined;
}

function earlierVersion(entry: FieldPath, document: unknown, last: unknown): unknown {
  if (typeof entry[1] !== "number") return valueAt(last, entry);
  const id = valueAt(document, [...entry, "id"]);
  return itemsAt(last, [entry[0]]).find((item) => valueAt(item, ["id"]) === id);
}
