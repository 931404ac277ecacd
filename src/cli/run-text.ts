/** What `emberwalk run` says to people. */
import { statisticsOf } from "../algorithms/color-map";
import type { Library, Outcome } from "../algorithms/library";
import { kebabCase, type Method, type Parameter } from "../algorithms/method";
import { describeRange } from "../algorithms/settings";
import { usageOf } from "./run-words";

const COMMON_OPTIONS: [string, string][] = [
  ["--out FILE", "Write the new character, the mesh painted with the values, or a .json file."],
  ["--json", 'Print the result, with one of "values" for each vertex of the file.'],
  ["--module FILE", "Add the methods of a JavaScript module. It may be given again."],
];

export function libraryLines(library: Library): string[] {
  return [
    "Usage: emberwalk run METHOD FILE... [--PARAMETER VALUE] [options]",
    ...["", "Methods:", ...table(library.list().map(({ name, about }) => [name, about]))],
    ...["", "Options:", ...table(COMMON_OPTIONS)],
    ...["", 'For a method\'s parameters, run "emberwalk run METHOD --help".'],
  ];
}

export function methodLines(method: Method): string[] {
  const options = Object.entries(method.parameters).map(([name, parameter]): [string, string] => [
    `--${kebabCase(name)} ${placeholderOf(parameter)}`,
    `${parameter.about} ${noteOn(parameter)}`.trimEnd(),
  ]);
  const head = [`Usage: ${usageOf(method)} [options]`, "", method.about, "", "Options:"];
  return [...head, ...table([...options, ...COMMON_OPTIONS])];
}

export function outcomeLines(outcome: Outcome): string[] {
  const { values, quantity = "values", figures = {} } = outcome;
  const rows = Object.entries(figures).map(([name, value]): [string, string] => [
    kebabCase(name).replaceAll("-", " ").trim(),
    typeof value === "number" ? short(value) : String(value),
  ]);
  if (values && !outcome.segments) {
    const { min, max, mean } = statisticsOf(values);
    rows.unshift([quantity.toLowerCase(), `${short(min)} to ${short(max)}, mean ${short(mean)}`]);
  }
  return [outcome.method, ...table([...rows, ["time", `${outcome.milliseconds.toFixed(1)} ms`]])];
}

function placeholderOf(parameter: Parameter): string {
  if (parameter.type === "choice") return parameter.choices.join("|");
  if (parameter.type === "boolean") return "";
  return parameter.type === "vector" ? "X,Y,Z" : parameter.type.toUpperCase();
}

function noteOn(parameter: Parameter): string {
  const range = "min" in parameter || "max" in parameter ? parameter : {};
  const { min, max } = range as { min?: number; max?: number };
  const required = parameter.optional ? "" : "required";
  const fallback =
    parameter.default === undefined ? required : `default ${String(parameter.default)}`;
  const notes = [describeRange(min, max).trim(), fallback].filter(Boolean);
  return notes.length > 0 ? `(${notes.join("; ")})` : "";
}

function table(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([first]) => first.length));
  return rows.map(([first, second]) => `  ${first.padEnd(width)}  ${second}`);
}

function short(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
}
