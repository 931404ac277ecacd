import { readFileSync } from "node:fs";
import path from "node:path";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { EmberwalkError } from "../core/error";
import { checkFile } from "./check";
import { initScene } from "./init";
import { DEFAULT_SCENE, locateFile } from "./locate";
import { ProgressLines } from "./progress";
import { publishFile } from "./publish";
import { printable, problemLines, verdictLine } from "./report";
import type { RunRequest } from "./run";
import { UsageError } from "./run-words";
import { DEFAULT_PORT, startServer } from "./server";
import { summaryLines } from "./summaries/summary-lines";

const EXIT = { success: 0, badInput: 1, badUsage: 2 };

/** What the command line runs in. */
interface Surroundings {
  /** Holds package.json, scenes/ and assets/. */
  packageFolder: string;
  /** Holds the built page. */
  appFolder: string;
  /** Takes results. */
  writeOut: (text: string) => void;
  /** Takes messages. */
  writeErr: (text: string) => void;
  /** Whether messages go to a terminal, where a line can be redrawn. Default false. */
  isTerminal?: boolean;
}

const HIGHEST_PORT = 65_535;

/**
 * Runs one command. A server goes on after this has returned.
 *
 * @param words What follows `emberwalk`.
 * @returns The exit status.
 */
export async function runCommand(words: string[], surroundings: Surroundings): Promise<number> {
  const { writeOut, writeErr, packageFolder } = surroundings;
  let status = EXIT.success;
  const program = new Command("emberwalk")
    .description("Turns a 3D model into an exhibition that people walk through in a browser.")
    .version(versionOf(packageFolder))
    .configureOutput({ writeOut, writeErr })
    .showHelpAfterError('Run "emberwalk --help" for the commands and their options.')
    .exitOverride();

  program
    .command("serve")
    .description("show a scene or a model on this computer")
    .argument("[file]", "a scene file, or a GLB, glTF or OBJ model (default: the garden)")
    .option(
      "--port <number>",
      `0 for any (default: the first free from ${DEFAULT_PORT})`,
      parsePort,
    )
    .option("--edit", "open the editor, and let it save the scene file")
    .action((file: string | undefined, options: { port?: number; edit?: boolean }) =>
      serve(file, options, surroundings),
    );

  program
    .command("init")
    .description("write a starting scene file beside a model")
    .argument("<model>", "a GLB, glTF or OBJ model")
    .action((model: string) => init(model, surroundings));

  program
    .command("publish")
    .description("write a static site that runs from any web server, and offline")
    .argument("<scene>", "a scene file, or a GLB, glTF or OBJ model")
    .argument("<folder>", "a new or empty folder, or an earlier publish")
    .option("--allow-missing", "leave out the textures and MTL files that are missing")
    .action((file: string, folder: string, options: { allowMissing?: boolean }) =>
      publish(file, folder, options.allowMissing ?? false, surroundings),
    );

  program
    .command("check")
    .description("find the mistakes in a scene or a model, and report what it holds")
    .argument("<file>", "a scene or effect file, or a GLB, glTF, VCC, OBJ, OFF or BVH file")
    .option("--json", "print { ok, errors, warnings, summary }")
    .action(async (file: string, options: { json?: boolean }) => {
      status = await check(file, options.json ?? false, surroundings);
    });

  program
    .command("convert")
    .description("convert between mesh, motion and character formats, by extension")
    .argument("<in>", "a GLB, glTF, VCC, OBJ, OFF, COFF or BVH file")
    .argument("<out>", "a file with one of those extensions")
    .option("--clip <name>", "the one clip to keep (default: all; for BVH, the first)")
    .action((input: string, output: string, options: { clip?: string }) =>
      convert(input, output, options, surroundings),
    );

  // A method declares its own options, so they and its help are left to `runMethod`.
  program
    .command("run")
    .description("run an algorithm on meshes or characters; alone, list the algorithms")
    .argument("[method...]")
    .option("--json")
    .option("--out <file>")
    .option("--module <file>", "", (file: string, earlier: string[] = []) => [...earlier, file])
    .helpOption(false)
    .option("-h, --help")
    .allowUnknownOption()
    .action((rest: string[], options: Omit<RunRequest, "words">) =>
      run({ ...options, words: rest }, surroundings),
    );

  try {
    await program.parseAsync(words, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.badUsage;
    if (!(error instanceof EmberwalkError)) throw error;
    writeErr(asText(problemLines({ errors: error.problems, warnings: [] })));
    return error instanceof UsageError ? EXIT.badUsage : EXIT.badInput;
  }
}

/** A scene with mistakes is served all the same: the page shows them, and a reload shows the fix. */
async function serve(
  given: string | undefined,
  { port, edit }: { port?: number; edit?: boolean },
  surroundings: Surroundings,
): Promise<void> {
  const { appFolder, packageFolder, writeOut, writeErr } = surroundings;
  const file = given ?? path.join(packageFolder, DEFAULT_SCENE);
  const location = locateFile(file, packageFolder);
  await location.source.find(location.path);
  const { url } = await startServer({ appFolder, packageFolder, file: given, port, edit });
  const serving = `Serving ${given ?? "the garden"} at ${url}`;
  writeOut(asText([edit ? `Editing ${given ?? "a new scene"} at ${url}?edit` : serving]));
  writeErr(asText(["Open that address in a browser. Ctrl+C stops the server."]));
  if (given !== undefined) writeErr(asText(problemLines(await checkFile(file, packageFolder))));
}

async function init(model: string, surroundings: Surroundings): Promise<void> {
  const { packageFolder, writeOut, writeErr } = surroundings;
  const { file, warnings } = await initScene(model, packageFolder);
  writeOut(asText([`Wrote ${file}`]));
  const next = `To edit it: emberwalk serve ${/^[\w./-]+$/.test(file) ? file : `"${file}"`} --edit`;
  writeErr(asText([...problemLines({ errors: [], warnings }), next]));
}

async function publish(
  file: string,
  folder: string,
  allowMissing: boolean,
  { appFolder, packageFolder, writeOut, writeErr, isTerminal = false }: Surroundings,
): Promise<void> {
  const progress = new ProgressLines(writeErr, isTerminal);
  const { report, warnings } = await publishFile({
    file,
    folder,
    allowMissing,
    appFolder,
    packageFolder,
    onProgress: (step, fraction) => progress.show(step, fraction),
  }).finally(() => progress.end());
  writeErr(asText(problemLines({ errors: [], warnings })));
  writeOut(asText(report));
  writeErr(asText(["Put the folder on any web server, at any path."]));
}

async function check(file: string, asJson: boolean, surroundings: Surroundings): Promise<number> {
  const { packageFolder, writeOut, writeErr } = surroundings;
  const report = await checkFile(file, packageFolder);
  if (asJson) {
    writeOut(`${JSON.stringify(report, undefined, 2)}\n`);
    writeErr(asText(problemLines(report)));
  } else {
    if (report.ok) writeOut(asText(summaryLines(file, report.summary)));
    writeErr(asText([...problemLines(report), verdictLine(file, report)]));
  }
  return report.ok ? EXIT.success : EXIT.badInput;
}

async function convert(
  input: string,
  output: string,
  options: { clip?: string },
  { writeOut, writeErr }: Surroundings,
): Promise<void> {
  const { convertFile } = await import("./convert");
  const { files, warnings } = await convertFile(input, output, options);
  writeErr(asText(problemLines({ errors: [], warnings })));
  writeOut(asText(files.map((file) => `Wrote ${file}`)));
}

async function run(request: RunRequest, surroundings: Surroundings): Promise<void> {
  const { writeOut, writeErr, isTerminal = false } = surroundings;
  const { runMethod } = await import("./run");
  const progress = new ProgressLines(writeErr, isTerminal);
  const { lines, warnings, files } = await runMethod({
    ...request,
    onProgress: isTerminal ? (step, fraction) => progress.show(step, fraction) : undefined,
  }).finally(() => progress.end());
  writeOut(request.json ? `${lines.join("\n")}\n` : asText(lines));
  writeErr(asText(problemLines({ errors: [], warnings })));
  writeErr(asText(files.map((file) => `Wrote ${file}`)));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

function versionOf(packageFolder: string): string {
  const manifest = readFileSync(path.join(packageFolder, "package.json"), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

function asText(lines: string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join("");
}
