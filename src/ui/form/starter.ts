import { clamp } from "../../core/scalar";
import { isRecord } from "../../scene-file/field-path";
import type { JsonSchema } from "../../scene-file/json-schema";
import { formOf, rangeOf, shapeOf, tagOf } from "./shape";

/** A value to begin with: the default, or else the least that the schema asks for. */
export function starterValue(given: unknown, root: JsonSchema): unknown {
  const { kind, schema, forms } = shapeOf(given, root);
  if (schema.default !== undefined) return structuredClone(schema.default);
  const starter = (each: unknown): unknown => starterValue(each, root);
  switch (kind) {
    case "number": {
      const { min, max } = rangeOf(schema);
      return clamp(min > 0 ? 1 : 0, min, max);
    }
    case "boolean":
      return true;
    case "color":
      return "#ffffff";
    case "choice":
      return schema.enum?.[0];
    case "constant":
      return schema.const;
    case "tuple":
      return (schema.items as unknown[]).map(starter);
    case "list":
      return Array.from({ length: schema.minItems ?? 0 }, () => starter(schema.items));
    case "record":
    case "object":
      return Object.fromEntries(
        (schema.required ?? []).map((key) => [key, starter(schema.properties?.[key])]),
      );
    case "tagged":
    case "either":
      return starter(forms[0]);
    default:
      return "";
  }
}

/** A value in another of its forms, keeping whatever the new form can hold. */
export function convertValue(
  value: unknown,
  field: unknown,
  to: JsonSchema,
  root: JsonSchema,
): unknown {
  const shape = shapeOf(field, root);
  // Forms that differ only in type share the default of one of them.
  const fresh = starterValue({ ...to, default: undefined }, root);
  const fits = (part: unknown, schema: unknown): boolean =>
    formOf(shapeOf(schema, root), part) !== undefined;
  if (isRecord(value) && isRecord(fresh)) {
    const [before, after] = [formOf(shape, value), to].map((form) => form?.properties ?? {});
    // A field that neither form knows is the author's own, and stays.
    const kept = Object.entries(value).filter(([key]) => key in after || !(key in before));
    const tag = shape.tag ? { [shape.tag]: tagOf(to, shape.tag) } : {};
    return { ...fresh, ...Object.fromEntries(kept), ...tag };
  }
  if (isRecord(fresh)) {
    const home = to.required?.find((key) => fits(value, to.properties?.[key]));
    return home ? { ...fresh, [home]: value } : fresh;
  }
  if (Array.isArray(fresh) && Array.isArray(to.items) && fits(value, to.items[0])) {
    return fresh.map(() => value);
  }
  const parts = typeof value === "object" && value !== null ? Object.values(value) : [];
  return (to.enum ? undefined : parts.find((part) => fits(part, to))) ?? fresh;
}
