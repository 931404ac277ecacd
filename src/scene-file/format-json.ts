import { isRecord } from "./field-path";

const LINE_WIDTH = 100;

/**
 * JSON as a person would lay it out: what fits on a line stays on one.
 *
 * @param indent That of the line on which the value starts.
 * @param step One level of indentation.
 * @param taken The columns of its first line that stand between the indent and the value.
 */
export function formatJson(value: unknown, indent = "", step = "  ", taken = 0): string {
  const flat = onOneLine(value);
  const isWholeFile = indent === "" && taken === 0 && isRecord(value);
  if (!isWholeFile && indent.length + taken + flat.length < LINE_WIDTH) return flat;

  const inner = indent + step;
  const block = (open: string, lines: string[], close: string): string =>
    lines.length === 0 ? flat : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  if (Array.isArray(value)) {
    const lines = value.map((item) => formatJson(item, inner, step));
    return block("[", lines, "]");
  }
  if (!isRecord(value)) return flat;
  const lines = definedEntries(value).map(([key, each]) => formatProperty(key, each, inner, step));
  return block("{", lines, "}");
}

export function formatProperty(key: string, value: unknown, indent: string, step: string): string {
  const name = `${JSON.stringify(key)}: `;
  return name + formatJson(value, indent, step, name.length);
}

/** The fields that JSON can hold. */
export function definedEntries(object: Record<string, unknown>): [string, unknown][] {
  return Object.entries(object).filter(([, value]) => value !== undefined);
}

/** Whether two values would be read alike from JSON, whatever the order of their fields. */
export function isSameJson(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (Array.isArray(first) && Array.isArray(second)) {
    return (
      first.length === second.length && first.every((item, at) => isSameJson(item, second[at]))
    );
  }
  if (!isRecord(first) || !isRecord(second)) return false;
  const entries = definedEntries(first);
  return (
    entries.length === definedEntries(second).length &&
    entries.every(([key, value]) => Object.hasOwn(second, key) && isSameJson(value, second[key]))
  );
}

function onOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);
  const fields = definedEntries(value).map(
    ([key, each]) => `${JSON.stringify(key)}: ${onOneLine(each)}`,
  );
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}
