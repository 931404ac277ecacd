/** Works out, from a JSON Schema, which control a value needs. */
import { isRecord, valueAt } from "../../scene-file/field-path";
import type { JsonSchema } from "../../scene-file/json-schema";
import { formFor, formsOf } from "../../scene-file/schema-forms";

export type ShapeKind =
  | "number"
  | "boolean"
  | "string"
  | "color"
  | "choice"
  /** It has one possible value. */
  | "constant"
  /** A fixed number of values, such as a position. */
  | "tuple"
  | "list"
  /** Values under names of the author's choosing. */
  | "record"
  | "object"
  /** One of several objects, told apart by the field `tag`. */
  | "tagged"
  /** One of several `forms` of any kind. */
  | "either"
  /** The schema allows anything. */
  | "any";

export interface Shape {
  kind: ShapeKind;
  /** Its description, default and limits. */
  schema: JsonSchema;
  forms: JsonSchema[];
  tag?: string;
}

/** @param root What `$ref` is looked up in. */
export function shapeOf(given: unknown, root: JsonSchema): Shape {
  const own: JsonSchema = isRecord(given) ? given : {};
  const forms = formsOf(own, root).filter(({ type }) => type !== "null");
  if (forms.length <= 1) {
    const schema = { ...forms[0], ...own, type: forms[0]?.type };
    return { kind: kindOf(schema), schema, forms: [schema] };
  }
  if (forms.every((form) => typeof form.const === "string" || form.enum)) {
    const schema = { ...own, enum: forms.flatMap((form) => form.enum ?? form.const!) };
    return { kind: "choice", schema, forms };
  }
  const tag = Object.keys(forms[0].properties ?? {}).find((key) =>
    forms.every((form) => tagOf(form, key) !== undefined),
  );
  return { kind: tag ? "tagged" : "either", schema: own, forms, tag };
}

/** The value of the field that tells one form of a tagged shape from the others. */
export function tagOf(form: JsonSchema, tag: string): string | undefined {
  const value = valueAt(form.properties, [tag, "const"]);
  return typeof value === "string" ? value : undefined;
}

/** Which of a shape's forms a value has. Undefined if it has none of them. */
export function formOf({ forms }: Shape, value: unknown): JsonSchema | undefined {
  if (isRecord(value)) return formFor(value, forms);
  const type = Array.isArray(value) ? "array" : typeof value;
  const fitting = forms.filter((form) => (form.type === "integer" ? "number" : form.type) === type);
  const isListed = (form: JsonSchema): boolean =>
    (form.enum ?? [form.const ?? value]).some((each) => each === value);
  return fitting.find(isListed) ?? fitting.at(0);
}

function kindOf(schema: JsonSchema): ShapeKind {
  if (schema.const !== undefined) return "constant";
  if (schema.enum) return "choice";
  switch (schema.type) {
    case "number":
    case "integer":
      return "number";
    case "boolean":
      return "boolean";
    case "string":
      return schema.pattern?.startsWith("^#") ? "color" : "string";
    case "array":
      return Array.isArray(schema.items) ? "tuple" : "list";
    case "object":
      return schema.properties || !schema.additionalProperties ? "object" : "record";
    default:
      return "any";
  }
}

interface NumberRange {
  min: number;
  max: number;
  step: number;
}

/** The limits that dragging keeps within, and a step that suits them and the usual value. */
export function rangeOf(schema: JsonSchema, unit?: string): NumberRange {
  const { exclusiveMinimum: above, exclusiveMaximum: below } = schema;
  const low = schema.minimum ?? (typeof above === "number" ? above : -Infinity);
  const high = schema.maximum ?? (typeof below === "number" ? below : Infinity);
  const usual = typeof schema.default === "number" ? Math.abs(schema.default) : 0;
  let step = 0.05;
  if (high - low <= 2 || (usual > 0 && usual < 0.2)) step = 0.01;
  if (schema.type === "integer" || unit === "°" || usual >= 10) step = 1;
  return { min: low === above ? low + step : low, max: high === below ? high - step : high, step };
}
