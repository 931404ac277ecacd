import { isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";

/** The one part in which two versions of some data differ. */
export interface Difference {
  path: FieldPath;
  before: unknown;
  after: unknown;
}

/** The smallest such part. It goes by identity, as edits share all that they leave alone. */
export function differenceOf(before: unknown, after: unknown): Difference {
  const step = onlyChangedStep(before, after);
  if (step === undefined) return { path: [], before, after };
  const inner = differenceOf(valueAt(before, [step]), valueAt(after, [step]));
  return { ...inner, path: [step, ...inner.path] };
}

/** The part of a scene that a field is in: an item of one of its lists, or else a section. */
export function partOf(field: FieldPath): FieldPath {
  return field.slice(0, typeof field[1] === "number" ? 2 : 1);
}

/** Undefined also where a field or an item has come, gone or moved. */
function onlyChangedStep(before: unknown, after: unknown): string | number | undefined {
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    const differs = (item: unknown, index: number): boolean => item !== after[index];
    const first = before.findIndex(differs);
    return first >= 0 && first === before.findLastIndex(differs) ? first : undefined;
  }
  if (!isRecord(before) || !isRecord(after)) return undefined;
  const [old, now] = [before, after].map((record) =>
    Object.keys(record).filter((key) => record[key] !== undefined),
  );
  if (old.length !== now.length || old.some((key, index) => key !== now[index])) return undefined;
  const changed = old.filter((key) => before[key] !== after[key]);
  return changed.length === 1 ? changed[0] : undefined;
}
