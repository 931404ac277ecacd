/** Puts what validation found into an author's words. */
import type * as z from "zod";
import type { Problem } from "../core/error";
import { closestName, suggestName } from "../core/suggest";
import { formatField, isRecord, valueAt, type FieldPath } from "./field-path";
import type { JsonFile } from "./json-file";
import type { JsonSchema } from "./json-schema";
import { explainDecimalComma, type Explanation } from "./json-syntax";
import { formsOf, schemaAt } from "./schema-forms";
import type { Tidied, UnknownField } from "./tidy";

type Issue = z.core.$ZodIssue;

/** What the issue was found in. */
interface IssueContext {
  json: JsonFile;
  schema: JsonSchema;
  tidied: Tidied;
}

const TYPE_NAMES = new Map([
  ["string", "text in double quotes"],
  ["number", "a number"],
  ["integer", "a whole number"],
  ["boolean", "true or false"],
  ["array", "a list in [ ]"],
  ["object", "settings in { }"],
]);

const LONGEST_QUOTE = 40;

export function explainIssue(issue: Issue, context: IssueContext): Problem[] {
  const nearest = issue.code === "invalid_union" ? nearestAlternative(issue.errors) : undefined;
  if (nearest) {
    return nearest.flatMap((inner) =>
      explainIssue({ ...inner, path: [...issue.path, ...inner.path] }, context),
    );
  }
  const value = valueAt(context.tidied.document, issue.path);
  const slip = value === undefined ? slipFor(issue.path, context) : undefined;
  if (slip) return [explainUnknownField(slip, context.json)];
  // A rule of our own words both the cause and the way out.
  if (issue.code === "custom")
    return [{ ...context.json.placeOf(issue.path), message: issue.message }];
  const { message, hint } = explain(issue, value, context);
  return [
    { ...context.json.placeOf(issue.path), message, hint: hint ?? usage(issue.path, context) },
  ];
}

export function explainUnknownField({ path, known }: UnknownField, json: JsonFile): Problem {
  const name = String(path.at(-1));
  return {
    ...json.placeOf(path),
    message: `There is no setting ${quote(name)} here.`,
    hint: suggestName(name, known),
  };
}

export function explainRepeat(path: FieldPath, json: JsonFile): Problem {
  return {
    ...json.placeOf(path),
    message: "It is written twice, in different letter case.",
    hint: "Keep one, or join the two.",
  };
}

function explain(issue: Issue, value: unknown, context: IssueContext): Explanation {
  if (value === undefined) return { message: `${quote(issue.path.at(-1))} is missing.` };
  if (typeof value === "string" && /^\s*-?\d+,\d+\s*$/.test(value)) {
    return explainDecimalComma(value.trim());
  }
  const choices = choicesOf(issue);
  if (choices) {
    const hint = suggestName(typeof value === "string" ? value : "", choices);
    return { message: `${quote(value)} is not one of the choices.`, hint };
  }
  switch (issue.code) {
    case "too_small":
    case "too_big":
      return explainSize(issue, value, context);
    case "invalid_type":
    case "invalid_union":
      return { message: `It must be ${expectedTypes(issue.path, context)}, not ${quote(value)}.` };
    case "invalid_format":
      return { message: `${quote(value)} is not in the right form.`, hint: issue.message };
    default:
      return { message: issue.message };
  }
}

function explainSize(
  issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig,
  value: unknown,
  context: IssueContext,
): Explanation {
  const small = issue.code === "too_small";
  const limit = small ? issue.minimum : issue.maximum;
  if (value === "") return { message: "It is empty." };
  if (typeof value === "number") {
    const [inclusive, exclusive] = small ? ["at least", "above"] : ["at most", "below"];
    return {
      message: `It must be ${issue.inclusive ? inclusive : exclusive} ${limit}, not ${value}.`,
    };
  }
  if (!Array.isArray(value)) return { message: `It is too ${small ? "short" : "long"}.` };
  const [form] = formsAt(issue.path, context);
  const bound = form?.minItems === form?.maxItems ? "" : small ? "at least " : "at most ";
  const message = `It must have ${bound}${limit} items, not ${value.length}.`;
  if (small || !/^\[[^[{]*\d,\d/.test(context.json.sourceOf(issue.path))) return { message };
  return { message, hint: "If one has a decimal comma, write it with a point: 1.5, not 1,5." };
}

/** Of the forms that a value may take, the one whose type it has: the author meant that one. */
function nearestAlternative(alternatives: Issue[][]): Issue[] | undefined {
  const wrongType = (issue: Issue): boolean =>
    issue.code === "invalid_type" && issue.path.length === 0;
  return alternatives
    .filter((issues) => issues.length > 0 && !issues.some(wrongType))
    .sort((first, second) => first.length - second.length)
    .at(0);
}

function choicesOf(issue: Issue): string[] | undefined {
  const values = issue.code === "invalid_value" ? issue.values : valueAt(issue, ["options"]);
  if (!Array.isArray(values)) return undefined;
  return values.filter((value) => value !== undefined && value !== null).map(String);
}

/** The unknown field that is likely a slip for the missing one at `path`. */
function slipFor(path: FieldPath, { tidied }: IssueContext): UnknownField | undefined {
  const parent = formatField(path.slice(0, -1));
  return tidied.unknownFields.find(
    (field) =>
      formatField(field.path.slice(0, -1)) === parent &&
      closestName(String(field.path.at(-1)), field.known) === path.at(-1),
  );
}

function formsAt(path: FieldPath, { schema, tidied }: IssueContext): JsonSchema[] {
  return formsOf(schemaAt(schema, tidied.document, path), schema);
}

function expectedTypes(path: FieldPath, context: IssueContext): string {
  const names = formsAt(path, context).map((form) => TYPE_NAMES.get(String(form.type)));
  return [...new Set(names)].filter(Boolean).join(" or ") || "something else";
}

/** What the field, or the nearest one round it, is for. */
function usage(path: FieldPath, context: IssueContext): string {
  const field = schemaAt(context.schema, context.tidied.document, path);
  const description = valueAt(field, ["description"]);
  if (typeof description === "string") return `What goes in ${quote(path.at(-1))}: ${description}`;
  return path.length > 1 ? usage(path.slice(0, -1), context) : "Correct it, or take it out.";
}

function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "settings in { }";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
