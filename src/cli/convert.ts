import { mkdir, realpath } from "node:fs/promises";
import path from "node:path";
import type { Character } from "../algorithms/character";
import { formatOf, writeCharacter, type WriteOptions } from "../algorithms/formats/write-character";
import { EmberwalkError, type Problem } from "../core/error";
import { openCharacter, type OpenedCharacter } from "../project/open-character";
import { problemsOf } from "../project/project-reader";
import { unwritable, writeAtomically } from "./atomic-write";
import { DiskFolder } from "./disk-folder";
import { loadDraco } from "./load-draco";
import { asUserNamed } from "./locate";

export interface SavedCharacter {
  /** The file asked for, and then those that were written beside it. */
  files: string[];
  /** What the format cannot hold. */
  warnings: Problem[];
}

/** Reads a GLB, glTF, VCC, OBJ, OFF or BVH file from disk, with the files that it names. */
export async function readCharacterFile(file: string): Promise<OpenedCharacter> {
  const name = path.basename(file);
  const location = { source: new DiskFolder(path.dirname(file), { entry: name }), path: name };
  const named = (problem: Problem): Problem => asUserNamed(problem, file, location);
  try {
    const { character, warnings } = await openCharacter(location, loadDraco);
    return { character, warnings: warnings.map(named) };
  } catch (cause) {
    throw new EmberwalkError(problemsOf(cause).map(named), { cause });
  }
}

/** Writes a character in the format of the file's extension. Its folder is made if need be. */
export async function writeCharacterFile(
  character: Character,
  file: string,
  options?: WriteOptions,
): Promise<SavedCharacter> {
  const written = await writeCharacter(character, path.basename(file), options);
  const files = [...written.files].map(([name, bytes]) => ({
    file: path.join(path.dirname(file), name),
    bytes,
  }));
  // The main file is last, so that it never names one that is not there yet.
  for (const each of files.toReversed()) await writeMakingFolder(each.file, each.bytes);
  return {
    files: files.map((each) => each.file),
    warnings: written.warnings.map((warning) => ({ ...warning, file })),
  };
}

export async function writeMakingFolder(file: string, content: Uint8Array | string): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true }).catch((error: unknown) => {
    throw unwritable(file, error);
  });
  await writeAtomically(file, content);
}

/** Converts between mesh, motion and character formats, by extension. */
export async function convertFile(
  input: string,
  output: string,
  options?: WriteOptions,
): Promise<SavedCharacter> {
  formatOf(output);
  await checkIsNoInput(output, [input]);
  const { character, warnings } = await readCharacterFile(input);
  const saved = await writeCharacterFile(character, output, options);
  return { ...saved, warnings: [...warnings, ...saved.warnings] };
}

/** Reading may leave things out, so writing over what was read could lose them for good. */
export async function checkIsNoInput(output: string, inputs: string[]): Promise<void> {
  const [target, ...sources] = await Promise.all(
    [output, ...inputs].map((file) => realpath(file).catch(() => undefined)),
  );
  if (target === undefined || !sources.includes(target)) return;
  const message = "This would write over the file that is being read.";
  throw new EmberwalkError({ file: output, message, hint: "Give the result another name." });
}
