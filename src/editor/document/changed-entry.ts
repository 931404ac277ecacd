import { isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";
import { itemsAt } from "./json-edit";

/**
 * What to select after an undo or a redo: the one entry or section that it changed or brought back.
 * Failing that the selection stays, wherever it has moved to, unless it is gone.
 */
export function selectionAfter(
  before: unknown,
  after: unknown,
  selection: FieldPath | undefined,
): FieldPath | undefined {
  // Edits share all that they leave alone, so what is another object has changed.
  const changed = Object.entries(isRecord(after) ? after : {}).flatMap(
    ([key, value]): FieldPath[] => {
      if (value === valueAt(before, [key]) || key === "effectDefinitions") return [];
      if (!Array.isArray(value)) return [[key]];
      const old = new Set(itemsAt(before, [key]));
      return value.flatMap((item, index) => (old.has(item) ? [] : [[key, index]]));
    },
  );
  if (changed.length === 1) return changed[0];
  if (!selection || selection.length === 1) return selection;
  const [list, step] = selection;
  const items = itemsAt(after, [list]);
  if (typeof step !== "number" || items.length === itemsAt(before, [list]).length) {
    const moved = items.indexOf(valueAt(before, [list, step]));
    if (moved >= 0 && moved !== step) return [list, moved];
    return valueAt(after, selection) === undefined ? undefined : selection;
  }
  const index = items.indexOf(valueAt(before, [list, step]));
  return index < 0 ? undefined : [list, index];
}
