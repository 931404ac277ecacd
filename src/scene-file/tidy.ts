import { matchName } from "../core/match-name";
import { isRecord, removeAt, type FieldPath } from "./field-path";
import type { AssetKind, ReferenceKind } from "./fields";
import type { JsonSchema } from "./json-schema";
import { childSchema, formFor, formsOf } from "./schema-forms";
import { clipFileOf } from "./sections/figure";

export interface UnknownField {
  path: FieldPath;
  /** The fields that may stand beside it. */
  known: string[];
}

export interface Tidied {
  /** The data in the schema's own spelling. Unknown fields are kept as they were. */
  document: unknown;
  unknownFields: UnknownField[];
  /** The files that the data names. */
  assets: { kind: AssetKind; reference: string; path: FieldPath }[];
  /** The fields that name something else in the data. */
  references: { kind: ReferenceKind; path: FieldPath }[];
  /** Fields that are written twice, in different letter case. */
  repeats: FieldPath[];
  /** Lists that are past their limit. Their items are not looked at. */
  overlong: { path: FieldPath; length: number; most: number }[];
}

const QUOTED_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** What JSON makes of the backslashes in `models\new\table.glb`. */
const ESCAPED_LETTERS = { "\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t" };

/**
 * Mends the slips that have only one meaning: letter case in keys and choices, numbers and true or
 * false in quotes, null for "not set", and backslashes in paths. The schema guides it, so a new
 * field needs no code here. Anything else is left for validation to refuse.
 */
export function tidy(value: unknown, schema: JsonSchema): Tidied {
  const found: Omit<Tidied, "document"> = {
    unknownFields: [],
    assets: [],
    references: [],
    repeats: [],
    overlong: [],
  };

  function tidyValue(each: unknown, eachSchema: unknown, path: FieldPath): unknown {
    const forms = formsOf(eachSchema, schema);
    const form = formFor(each, forms);
    if (Array.isArray(each)) {
      const most = limitOf(form);
      if (each.length > most) {
        found.overlong.push({ path, length: each.length, most });
        return each;
      }
      return each.map((item, index) => tidyValue(item, childSchema(form, index), [...path, index]));
    }
    if (isRecord(each)) return form ? tidyObject(each, form, path) : each;

    const mark = (name: string): unknown => forms.find((candidate) => candidate[name])?.[name];
    const named = mark("x-reference");
    if (named) found.references.push({ kind: named as ReferenceKind, path });
    if (mark("x-clip") && typeof each === "string") return tidyClip(each);
    const kind = mark("x-asset");
    if (!kind || typeof each !== "string") return tidyScalar(each, forms);
    const reference = tidyPath(each);
    found.assets.push({ kind: kind as AssetKind, reference, path });
    return reference;
  }

  function tidyObject(object: Record<string, unknown>, form: JsonSchema, path: FieldPath): unknown {
    const known = Object.keys(form.properties ?? {});
    const entries = new Map<string, unknown>();
    for (const [written, each] of Object.entries(object)) {
      const key = matchName(written, known) ?? written;
      const fieldSchema = childSchema(form, key);
      if (entries.has(key)) {
        found.repeats.push([...path, key]);
      } else if (!fieldSchema) {
        found.unknownFields.push({ path: [...path, key], known });
        entries.set(key, each);
      } else if (each !== null) {
        entries.set(key, tidyValue(each, fieldSchema, [...path, key]));
      }
    }
    return Object.fromEntries(entries);
  }

  return { document: tidyValue(value, schema, []), ...found };
}

/** A copy of the document with only the fields that the schema knows. */
export function knownPart({ document, unknownFields }: Tidied): unknown {
  if (unknownFields.length === 0) return document;
  const copy = structuredClone(document);
  for (const { path } of unknownFields) removeAt(copy, path);
  return copy;
}

function tidyScalar(value: unknown, forms: JsonSchema[]): unknown {
  const types = forms.map((form) => form.type);
  const numeric = types.includes("number") || types.includes("integer");
  if (typeof value === "number") return !numeric && types.includes("string") ? `${value}` : value;
  if (typeof value !== "string") return value;

  const word = value.trim().toLowerCase();
  if (numeric && QUOTED_NUMBER.test(word)) return Number(word);
  if (types.includes("boolean") && (word === "true" || word === "false")) return word === "true";
  const choices = forms
    .flatMap((form) => form.enum ?? form.const)
    .filter((choice) => typeof choice === "string");
  return matchName(value, choices) ?? value;
}

/** A list of a fixed length, such as a position, has no limit: a wrong length is a slip of typing. */
function limitOf(form: JsonSchema | undefined): number {
  return form?.maxItems === form?.minItems ? Infinity : (form?.maxItems ?? Infinity);
}

/** A clip is a file's path or else a name, which is left as it is. */
function tidyClip(written: string): string {
  const path = tidyPath(written);
  return clipFileOf(path) ? path : written;
}

/** A path with forward slashes, however its backslashes were typed. */
export function tidyPath(written: string): string {
  let path = written.replaceAll("\\", "/");
  for (const [control, letter] of Object.entries(ESCAPED_LETTERS)) {
    path = path.replaceAll(control, `/${letter}`);
  }
  return path.trim();
}
