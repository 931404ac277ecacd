import { BUILT_IN_EFFECTS } from "../../particles/effects";
import { follow, isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";
import { sceneJsonSchema } from "../../scene-file/json-schema";
import { fedEffects, RESERVED_IDS } from "../../scene-file/names";
import { LISTS_NAMED_BY } from "../../scene-file/references";
import { tidy } from "../../scene-file/tidy";
import { freeName } from "../../ui/free-name";
import { itemsAt, withValue } from "../document/json-edit";
import type { SceneDocument } from "../document/scene-document";

/** The name of a list's item, or of an effect's definition. */
export function nameAt(data: unknown, entry: FieldPath): string | undefined {
  const name = isDefinition(entry) ? entry[1] : valueAt(data, [...entry, "id"]);
  return typeof name === "string" ? name : undefined;
}

/** The names that a new member of a list, or a new definition, cannot have. */
export function takenNames(data: unknown, list: FieldPath): string[] {
  if (list[0] === "effectDefinitions") {
    return Object.keys({ ...BUILT_IN_EFFECTS, ...definitionsOf(data) });
  }
  const ids = itemsAt(data, list).flatMap((_, index) => nameAt(data, [...list, index]) ?? []);
  return [...ids, ...(RESERVED_IDS[list.join(".")] ?? [])];
}

/**
 * Renames a list's item or an effect's definition, and all that refers to it. A name that is taken
 * gets a number.
 *
 * @returns Where the entry now is.
 */
export function renameEntry(document: SceneDocument, entry: FieldPath, wanted: string): FieldPath {
  const { data } = document;
  const old = nameAt(data, entry);
  if (wanted.trim() === "" || wanted.trim() === old) return entry;
  const taken = takenNames(data, entry.slice(0, -1)).filter((each) => each !== old);
  const name = freeName(wanted.trim(), taken);
  const edit = (): unknown => {
    let next = data;
    for (const path of referencesTo(data, entry)) {
      // What follows the name is the number of a crowd's member.
      next = withValue(next, path, name + String(valueAt(data, path)).slice(old?.length));
    }
    if (!isDefinition(entry)) return withValue(next, [...entry, "id"], name);
    const all = Object.entries(definitionsOf(next));
    const renamed = all.map(([key, value]) => [key === old ? name : key, value]);
    return withValue(next, ["effectDefinitions"], Object.fromEntries(renamed));
  };
  document.apply({ label: `Rename ${old ?? name}`, edit });
  return isDefinition(entry) ? [entry[0], name] : entry;
}

/** The fields that name an entry. */
export function referencesTo(data: unknown, entry: FieldPath): FieldPath[] {
  const name = nameAt(data, entry);
  const list = String(entry[0]);
  if (name === undefined) return [];
  if (list === "water") return groundsNamed(data, name);
  const references = [...tidy(data, sceneJsonSchema()).references, ...fedEffects(data)];
  const namesIt = ({ kind, path }: (typeof references)[number]): boolean => {
    const value = String(valueAt(data, path));
    if (list === "crowds") {
      return (kind === "figure" || kind === "subject") && value.replace(/\.\d+$/, "") === name;
    }
    if (value !== name) return false;
    if (isDefinition(entry)) return kind === "definition";
    if (entry[2] === "stops") {
      const tour = valueAt(data, [...path.slice(0, -1), "tour"]);
      return kind === "stop" && tour === nameAt(data, entry.slice(0, 2));
    }
    // A name that two lists have stands for the first one's entry.
    return LISTS_NAMED_BY[kind].find((each) => takenNames(data, [each]).includes(name)) === list;
  };
  return references.filter(namesIt).map(({ path }) => path);
}

function groundsNamed(data: unknown, name: string): FieldPath[] {
  const grounds = follow(data, "*.*.scatter.*.on.*");
  return grounds.filter(({ value }) => value === name).map(({ path }) => path);
}

function isDefinition(entry: FieldPath): boolean {
  return entry[0] === "effectDefinitions";
}

function definitionsOf(data: unknown): Record<string, unknown> {
  const definitions = valueAt(data, ["effectDefinitions"]);
  return isRecord(definitions) ? definitions : {};
}
