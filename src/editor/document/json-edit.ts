/** Changes to JSON data that leave the original alone, and share with it all that is unchanged. */
import { isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";

/**
 * The data with another value at a path. Objects and lists that are missing on the way are made.
 * @param value Undefined takes the field or the item out.
 */
export function withValue(data: unknown, path: FieldPath, value: unknown): unknown {
  if (path.length === 0) return value;
  if (value === undefined && valueAt(data, path) === undefined) return data;
  const [step, ...rest] = path;
  const child = withValue(valueAt(data, [step]), rest, value);
  if (typeof step === "number") {
    const items: unknown[] = Array.isArray(data) ? data : [];
    return child === undefined ? items.toSpliced(step, 1) : items.toSpliced(step, 1, child);
  }
  const fields = { ...(isRecord(data) ? data : {}), [step]: child };
  if (child === undefined) delete fields[String(step)];
  return fields;
}

/** The items of the list at a path. None if there is no list. */
export function itemsAt(data: unknown, path: FieldPath): unknown[] {
  const items = valueAt(data, path);
  return Array.isArray(items) ? items : [];
}

export function isWithin(path: FieldPath, outer: FieldPath): boolean {
  return outer.length <= path.length && outer.every((step, index) => step === path[index]);
}

export function isSamePath(first: FieldPath, second: FieldPath): boolean {
  return first.length === second.length && isWithin(first, second);
}
