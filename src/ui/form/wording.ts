/** Turns a schema's names and descriptions into words for a form. */
import type { JsonSchema } from "../../scene-file/json-schema";
import { shapeOf, type ShapeKind } from "./shape";

const UNITS: [RegExp, string][] = [
  [/^multipl/i, "×"],
  [/degrees a second/i, "°/s"],
  [/metres a second/i, "m/s"],
  [/per metre|metres per|for each metre/i, ""],
  [/^degrees|in degrees/i, "°"],
  [/^seconds|in seconds|this many seconds/i, "s"],
  [/^metres|in metres|world metres/i, "m"],
  [/candela/i, "cd"],
  [/in kelvin/i, "K"],
];

const FORM_NAMES: Partial<Record<ShapeKind, string>> = {
  number: "Number",
  boolean: "Yes or no",
  string: "Text",
  color: "Colour",
  choice: "From a list",
  list: "List",
};

/** "leafSize" and "leaf-size" become "Leaf size". */
export function humanise(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("-", " ")
    .toLowerCase()
    .replace(/\bcolor/, "colour");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The unit that a field's description names. */
export function unitOf({ description = "" }: JsonSchema): string | undefined {
  return UNITS.find(([pattern]) => pattern.test(description))?.[1] || undefined;
}

export function helpOf({ description }: JsonSchema): string | undefined {
  return description
    ?.replace(/`(\w+)`/g, (_, name: string) => `“${humanise(name)}”`)
    .replace(/\bid\b/g, "name")
    .replace(/, relative to the scene file/, "")
    .replace(/Default (true|false)\./, (_, on) => (on === "true" ? "Usually on." : "Usually off."));
}

/** What an empty field stands for. */
export function placeholderOf({ description = "" }: JsonSchema): string {
  const stated = /Default:? (.+?)\.?$/.exec(description)?.[1];
  if (stated === undefined) return "";
  if (/^(none|nothing|no )/.test(stated)) return "None";
  if (/built.in/.test(stated)) return "Built in";
  return /^(never|any|all)$/.test(stated) ? humanise(stated) : "Automatic";
}

/** What to call one of the forms that a value may take. */
export function formName(form: JsonSchema, root: JsonSchema): string {
  const { kind } = shapeOf(form, root);
  if (form.title) return form.title;
  if (kind === "constant") return humanise(String(form.const));
  if (kind === "tuple") return (form.items as unknown[]).length === 3 ? "Position" : "Range";
  const keys = form.required ?? [];
  return FORM_NAMES[kind] ?? (keys.length > 0 ? `${humanise(keys.join(", "))}…` : "Settings");
}

/** "Stops" becomes "stop". */
export function singular(label: string): string {
  return label
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/([^s])s$/, "$1");
}
