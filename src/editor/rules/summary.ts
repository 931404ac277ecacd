import { isRecord, valueAt } from "../../scene-file/field-path";
import { formatNumber } from "../../ui/number-text";
import type { BlockType } from "./block-types";

/** The diagram draws these itself. */
export const NESTED_FIELDS = ["if", "do", "else"];

const SIGNS: Record<string, string> = {
  equal: "=",
  "not-equal": "≠",
  below: "<",
  "at-most": "≤",
  above: ">",
  "at-least": "≥",
};

const WORDINGS: Record<string, (value: number) => string> = {
  seconds: (value) => `${formatNumber(value)} s`,
  times: (value) => `${value} times`,
  amount: (value) => (value < 0 ? `− ${formatNumber(-value)}` : `+ ${formatNumber(value)}`),
  probability: (value) => `${Math.round(value * 100)}%`,
};

/** These are too fine a detail for one short line. */
const LEFT_OUT = ["size", "color", "position"];

/** A block's parameters in a few words, such as "lamp · 3 points · 5 s". */
export function summaryOf(block: unknown, type: BlockType | undefined): string {
  const values = type?.isCustom ? valueAt(block, ["with"]) : block;
  const fields = Object.entries(type?.schema.properties ?? {}).filter(
    ([key]) => ![...NESTED_FIELDS, ...LEFT_OUT, "type"].includes(key),
  );
  const words = fields.flatMap(
    ([key, schema]) => wordFor(key, valueAt(values, [key]) ?? valueAt(schema, ["default"])) ?? [],
  );
  if (type?.marks.type === "set-variable") return words.join(" = ");
  return words.join(type?.marks.type.endsWith("variable") ? " " : " · ");
}

function wordFor(key: string, value: unknown): string | undefined {
  if (typeof value === "number") return WORDINGS[key]?.(value) ?? formatNumber(value);
  if (typeof value === "string") return key === "is" ? SIGNS[value] : value;
  if (typeof value === "boolean") return key === "value" ? String(value) : value ? key : undefined;
  if (isRecord(value)) return wordFor(key, Object.values(value).at(0));
  if (!Array.isArray(value)) return undefined;
  if (!Array.isArray(value[0])) return `(${value.join(", ")})`;
  return value.length === 1 ? "1 point" : `${value.length} points`;
}
