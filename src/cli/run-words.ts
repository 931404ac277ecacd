/** What follows `emberwalk run`. Its options depend on the method, so they are read here. */
import { kebabCase, type Method } from "../algorithms/method";
import { truthOf } from "../algorithms/settings";
import { EmberwalkError } from "../core/error";
import { suggestName } from "../core/suggest";

/** A mistake in the command itself, as opposed to one in a file. */
export class UsageError extends EmberwalkError {}

interface MethodWords {
  files: string[];
  given: Record<string, string>;
}

/** Splits files from `--name value`, `--name=value`, `--switch` and `--no-switch`. */
export function readMethodWords(method: Method, words: readonly string[]): MethodWords {
  const byOption = new Map(Object.keys(method.parameters).map((name) => [kebabCase(name), name]));
  const isSwitch = (name = ""): boolean => method.parameters[name]?.type === "boolean";
  const read: MethodWords = { files: [], given: {} };
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, spelling, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (spelling === undefined) {
      read.files.push(word);
      continue;
    }
    const option = kebabCase(spelling);
    const name = byOption.get(option);
    const negated = byOption.get(option.replace(/^no-/, ""));
    if (name === undefined && negated !== undefined && isSwitch(negated)) {
      read.given[negated] = "false";
    } else if (name === undefined) {
      const hint = suggestName(
        `--${option}`,
        [...byOption.keys()].map((each) => `--${each}`),
      );
      throw new UsageError({ message: `${method.name} has no option --${spelling}.`, hint });
    } else if (attached === undefined && isSwitch(name) && truthOf(rest[0] ?? "") === undefined) {
      read.given[name] = "true";
    } else {
      const value = attached ?? rest.shift();
      if (value === undefined) throw new UsageError({ message: `--${option} needs a value.` });
      read.given[name] = value;
    }
  }
  if (read.files.length === method.inputs.length) return read;
  const wanted = method.inputs.length === 1 ? "one file" : `${method.inputs.length} files`;
  throw new UsageError({
    message: `${method.name} takes ${wanted}, and was given ${read.files.length}.`,
    hint: `Usage: ${usageOf(method)}`,
  });
}

export function usageOf({ name, inputs }: Method): string {
  return `emberwalk run ${name} ${inputs.map((input) => input.name.toUpperCase()).join(" ")}`;
}
