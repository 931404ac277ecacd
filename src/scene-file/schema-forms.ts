/** Finds the part of a JSON Schema that speaks of a given value. */
import { matchName } from "../core/match-name";
import { isRecord, valueAt, type FieldPath } from "./field-path";
import type { JsonSchema } from "./json-schema";

/** The forms that a value may take: the schema itself, or its alternatives. */
export function formsOf(schema: unknown, root: JsonSchema): JsonSchema[] {
  if (!isRecord(schema)) return [];
  const form: JsonSchema = schema;
  if (form.$ref) return formsOf(valueAt(root, form.$ref.split("/").slice(1)), root);
  const alternatives = form.oneOf ?? form.anyOf ?? form.allOf;
  if (alternatives) return alternatives.flatMap((each) => formsOf(each, root));
  return Array.isArray(form.type) ? form.type.map((type) => ({ ...form, type })) : [form];
}

/** The form that an object or a list is meant to have. Fields such as `type` tell objects apart. */
export function formFor(value: unknown, forms: JsonSchema[]): JsonSchema | undefined {
  if (Array.isArray(value)) return forms.find((form) => form.type === "array");
  if (!isRecord(value)) return undefined;
  const objects = forms.filter((form) => form.type === "object");
  return objects.length === 1 ? objects[0] : likeliest(value, objects);
}

/** The schema of a list's item or an object's field. */
export function childSchema(form: JsonSchema | undefined, step: PropertyKey): unknown {
  if (!form) return undefined;
  if (form.type === "array") {
    return Array.isArray(form.items) ? valueAt(form.items, [step]) : form.items;
  }
  return valueAt(form.properties, [step]) ?? form.additionalProperties;
}

/** The schema of the field at `path` in `document`. */
export function schemaAt(root: JsonSchema, document: unknown, path: FieldPath): unknown {
  let schema: unknown = root;
  let value = document;
  for (const step of path) {
    schema = childSchema(formFor(value, formsOf(schema, root)), step);
    value = valueAt(value, [step]);
  }
  return schema;
}

/** Among the forms whose tags fit, the one that knows most of the object's fields. */
function likeliest(value: Record<string, unknown>, forms: JsonSchema[]): JsonSchema | undefined {
  const knownCount = (form: JsonSchema): number =>
    Object.keys(value).filter((key) => matchName(key, Object.keys(form.properties ?? {}))).length;
  const fitting = forms.filter((form) => tagsAgree(value, form));
  return fitting.sort((first, second) => knownCount(second) - knownCount(first)).at(0);
}

function tagsAgree(value: Record<string, unknown>, form: JsonSchema): boolean {
  return Object.entries(form.properties ?? {}).every(([key, field]) => {
    const tag = valueAt(field, ["const"]);
    if (typeof tag !== "string") return true;
    const written = value[matchName(key, Object.keys(value)) ?? key] ?? undefined;
    if (written === undefined) return !form.required?.includes(key);
    return typeof written === "string" && matchName(written, [tag]) !== undefined;
  });
}
