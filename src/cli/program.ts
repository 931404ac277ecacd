import { readFileSync } from "node:fs";
import path from "node:path";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { EmberwalkError } from "../core/error";
import { checkFile } from "./check";
import { DEFAULT_SCENE, locateFile } from "./locate";
import { printable, problemLines, summaryLines, verdictLine } from "./report";
import { DEFAULT_PORT, startServer } from "./server";

export const EXIT = { success: 0, badInput: 1, badUsage: 2 };

/** What the command line runs in. */
export interface Surroundings {
  /** Holds package.json, scenes/ and assets/. */
  packageFolder: string;
  /** Holds the built page. */
  appFolder: string;
  /** Takes results. */
  writeOut: (text: string) => void;
  /** Takes messages. */
  writeErr: (text: string) => void;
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
    .action((file: string | undefined, options: { port?: number }) =>
      serve(file, options.port, surroundings),
    );

  program
    .command("check")
    .description("find the mistakes in a scene or a model, and report what it holds")
    .argument("<file>", "a scene file, a GLB, glTF or OBJ model, or a BVH motion")
    .option("--json", "print { ok, errors, warnings, summary }")
    .action(async (file: string, options: { json?: boolean }) => {
      status = await check(file, options.json ?? false, surroundings);
    });

  try {
    await program.parseAsync(words, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.badUsage;
    if (!(error instanceof EmberwalkError)) throw error;
    writeErr(asText(problemLines({ errors: [...error.problems], warnings: [] })));
    return EXIT.badInput;
  }
}

/** A scene with mistakes is served all the same: the page shows them, and a reload shows the fix. */
async function serve(
  given: string | undefined,
  port: number | undefined,
  surroundings: Surroundings,
): Promise<void> {
  const { appFolder, packageFolder, writeOut, writeErr } = surroundings;
  const file = given ?? path.join(packageFolder, DEFAULT_SCENE);
  const location = locateFile(file, packageFolder);
  await location.source.find(location.path);
  const { url } = await startServer({ appFolder, packageFolder, file, port });
  writeOut(asText([`Serving ${given ?? "the garden"} at ${url}`]));
  writeErr(asText(["Open that address in a browser. Ctrl+C stops the server."]));
  if (given !== undefined) writeErr(asText(problemLines(await checkFile(file, packageFolder))));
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
