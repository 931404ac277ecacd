/** Adding, copying, ordering and removing the entries of a scene's lists. */
import type { Vec3 } from "../../core/geometry";
import { add } from "../../core/vector";
import { isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";
import { freeName } from "../../ui/free-name";
import { itemsAt, withValue } from "../document/json-edit";
import { mapPoints } from "../document/points";
import type { Command, SceneDocument } from "../document/scene-document";
import { nameAt, takenNames } from "./rename";

export type Entry = Record<string, unknown> & { id: string };

/** Whether a path leads to an item of a list or to an effect's definition, and not to a field. */
export function isEntry(path: FieldPath): boolean {
  return typeof path.at(-1) === "number" || (path[0] === "effectDefinitions" && path.length === 2);
}

/** The data with an entry at the end of a list, under a free id. */
export function withEntry(
  data: unknown,
  list: string,
  entry: Entry,
): { data: unknown; id: string } {
  const id = freeName(entry.id, takenNames(data, [list]));
  return { data: withValue(data, [list, itemsAt(data, [list]).length], { ...entry, id }), id };
}

/** Returns where it is. */
export function addEntry(document: SceneDocument, list: string, entry: Entry): FieldPath {
  const index = itemsAt(document.data, [list]).length;
  const { data, id } = withEntry(document.data, list, entry);
  document.apply({ label: `Add ${id}`, edit: () => data });
  return [list, index];
}

/**
 * Puts a copy after an entry, and returns where it is.
 * @param shift Moves the copy, so that it does not hide in the original.
 */
export function duplicateEntry(document: SceneDocument, entry: FieldPath, shift: Vec3): FieldPath {
  const { data } = document;
  const [list, step] = [entry.slice(0, -1), entry.at(-1)];
  const name = nameAt(data, entry);
  const id = name === undefined ? undefined : freeName(name, takenNames(data, list));
  const label = `Duplicate ${name ?? "it"}`;
  if (typeof step !== "number") {
    document.set([...list, id!], valueAt(data, entry), { label });
    return [...list, id!];
  }
  const moved = valueAt(
    mapPoints(data, entry, (point) => add(point, shift)),
    entry,
  );
  const copy = isRecord(moved) && id !== undefined ? { ...moved, id } : moved;
  document.set(list, itemsAt(data, list).toSpliced(step + 1, 0, copy), { label });
  return [...list, step + 1];
}

/** A list of the scene that it leaves empty goes too. */
export function removal(entry: FieldPath, name: string): Command {
  const list = entry.slice(0, -1);
  const edit = (data: unknown): unknown => {
    const next = withValue(data, entry, undefined);
    const isEmpty = Object.keys(valueAt(next, list) ?? {}).length === 0;
    return list.length === 1 && isEmpty ? withValue(next, list, undefined) : next;
  };
  return { label: `Delete ${name}`, edit };
}

/** Moves an item to another place in its list, and returns where it is. */
export function reorderEntry(document: SceneDocument, entry: FieldPath, to: number): FieldPath {
  const [list, from] = [entry.slice(0, -1), entry.at(-1)];
  const items = itemsAt(document.data, list);
  if (typeof from !== "number" || to < 0 || to >= items.length) return entry;
  const ordered = items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
  document.set(list, ordered, { label: "Reorder" });
  return [...list, to];
}
