import { isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";
import type { JsonSchema } from "../../scene-file/json-schema";
import { childSchema } from "../../scene-file/schema-forms";
import type { FormField, FormHost } from "./host";
import { formOf, shapeOf } from "./shape";
import { starterValue } from "./starter";
import { humanise } from "./wording";

export interface FieldPlace {
  host: FormHost;
  schema: unknown;
  path: FieldPath;
  /** Default: from the schema's title or the field's name. */
  label?: string;
  required?: boolean;
}

/** @param inherited Its part of its parent's default. */
export function fieldAt(place: FieldPlace, inherited?: unknown): FormField {
  const { host, path } = place;
  const shape = shapeOf(place.schema, host.root);
  const written = host.get(path);
  return {
    host,
    path,
    shape,
    label: place.label ?? host.label?.(path) ?? shape.schema.title ?? humanise(String(path.at(-1))),
    value: written ?? inherited ?? shape.schema.default,
    isWritten: written !== undefined,
    isRequired: place.required ?? false,
    invalid: (host.problems?.(path, true).length ?? 0) > 0,
    set: (value, ongoing = false) => host.set(path, value, ongoing),
  };
}

/** The form that an object's fields are taken from. */
export function currentForm({ shape, value }: FormField): JsonSchema {
  return formOf(shape, value) ?? shape.forms[0];
}

/** An item of a list or a field of an object. Setting it first writes its parent's default out. */
export function childField(parent: FormField, step: string | number, label?: string): FormField {
  const { host, value } = parent;
  const form = currentForm(parent);
  const required = typeof step === "number" || !form.properties || form.required?.includes(step);
  const place = { host, schema: childSchema(form, step), path: [...parent.path, step] };
  const child = fieldAt({ ...place, label, required }, valueAt(value, [step]));
  const isList = form.type === "array";
  if (parent.isWritten && (isList ? Array.isArray(value) : isRecord(value))) return child;
  const set = (part: unknown, ongoing?: boolean): void => {
    const whole = isList ? [...itemsOf(parent)] : { ...(isRecord(value) ? value : {}) };
    parent.set(Object.assign(whole, { [step]: part }), ongoing);
  };
  return { ...child, set };
}

export function itemsOf({ value }: FormField): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** What a field is given when it is first added. */
export function starterFor({ host, path, shape }: FormField): unknown {
  const usual = starterValue(shape.schema, host.root);
  return host.starter?.(path, usual) ?? usual;
}

/** The same field, seen as one of its forms. */
export function asForm(field: FormField, form: JsonSchema): FormField {
  const { description = form.description } = field.shape.schema;
  return { ...field, shape: shapeOf({ ...form, description }, field.host.root) };
}
