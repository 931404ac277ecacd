import path from "node:path";
import { pathToFileURL } from "node:url";
import { addModule, createLibrary } from "../algorithms/built-in";
import type { Character } from "../algorithms/character";
import { formatOf } from "../algorithms/formats/write-character";
import type { Library, Outcome } from "../algorithms/library";
import { kebabCase, type Method } from "../algorithms/method";
import { characterOf, reportOf } from "../algorithms/report";
import { resolveSettings } from "../algorithms/settings";
import { EmberwalkError, type Problem } from "../core/error";
import { problemsOf } from "../project/project-reader";
import { checkIsNoInput, readCharacterFile, writeCharacterFile } from "./convert";
import { writeMakingFolder, type SavedCharacter } from "./convert";
import { libraryLines, methodLines, outcomeLines } from "./run-text";
import { readMethodWords, UsageError } from "./run-words";

export interface RunRequest {
  /** The method's name, its files and its own options. */
  words: string[];
  json?: boolean;
  out?: string;
  module?: string[];
  help?: boolean;
  onProgress?: (step: string, fraction: number) => void;
}

interface RunAnswer {
  /** For standard output. */
  lines: string[];
  warnings: Problem[];
  /** The files that were written. */
  files: string[];
}

/**
 * Runs one method of the library or, with none named, lists them.
 *
 * @throws UsageError for a mistake in the command, and EmberwalkError for one in a file.
 */
export async function runMethod(request: RunRequest): Promise<RunAnswer> {
  const { json, out, onProgress } = request;
  const library = await libraryWith(request.module ?? []);
  const [name, ...words] = request.words;
  const only = (lines: string[]): RunAnswer => ({ lines, warnings: [], files: [] });
  if (name === undefined)
    return only(json ? [JSON.stringify(library.list())] : libraryLines(library));
  const method = asUsage(() => library.get(name));
  if (request.help) return only(methodLines(method));

  const { files, given } = readMethodWords(method, words);
  if (out !== undefined && !isJson(out)) asUsage(() => formatOf(out));
  if (out !== undefined) await checkIsNoInput(out, files);
  const opened = await Promise.all(files.map(readCharacterFile));
  const inputs = opened.map(({ character }) => character);
  checkSettings(method, inputs, given);
  const outcome = await library.run(method.name, inputs, given, {
    onProgress: (fraction) => onProgress?.(method.name, fraction),
  });

  const saved = await save(outcome, inputs[0], out);
  return {
    lines: json ? [JSON.stringify(reportOf(outcome, inputs[0]))] : outcomeLines(outcome),
    warnings: [
      ...opened.flatMap(({ warnings }) => warnings),
      ...outcome.warnings.map((message) => ({ message })),
      ...saved.warnings,
    ],
    files: saved.files,
  };
}

async function libraryWith(modules: string[]): Promise<Library> {
  const library = createLibrary();
  for (const file of modules) {
    const address = pathToFileURL(path.resolve(file)).href;
    await addModule(library, () => import(/* webpackIgnore: true */ address), file);
  }
  return library;
}

/** A vertex, joint or clip that the file lacks is bad input; any other wrong value is bad usage. */
function checkSettings(method: Method, inputs: Character[], given: Record<string, string>): void {
  try {
    resolveSettings(method, inputs, given);
  } catch (error) {
    const [{ field = "", ...problem }] = problemsOf(error);
    const isOfFile = ["vertex", "joint", "clip"].includes(method.parameters[field].type);
    const Kind = isOfFile && field in given ? EmberwalkError : UsageError;
    throw new Kind({ ...problem, field: `--${kebabCase(field)}` });
  }
}

async function save(outcome: Outcome, input: Character, out?: string): Promise<SavedCharacter> {
  if (out === undefined) {
    const unsaved = { message: "The new character was not saved.", hint: "Add --out FILE." };
    return { files: [], warnings: outcome.character ? [unsaved] : [] };
  }
  if (isJson(out)) {
    await writeMakingFolder(out, `${JSON.stringify(reportOf(outcome, input))}\n`);
    return { files: [out], warnings: [] };
  }
  const character = characterOf(outcome, input);
  if (character) return writeCharacterFile(character, out);
  const message = `${outcome.method} gives neither a character nor values to paint a mesh with.`;
  throw new UsageError({ message, hint: "Write its result to a .json file." });
}

function isJson(file: string): boolean {
  return path.extname(file).toLowerCase() === ".json";
}

function asUsage<Value>(attempt: () => Value): Value {
  try {
    return attempt();
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}
