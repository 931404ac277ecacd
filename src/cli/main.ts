import path from "node:path";
import { fileURLToPath } from "node:url";
import { systemCode } from "./disk-folder";
import { runCommand } from "./program";

// This file is two folders down both as source and when built.
const packageFolder = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "../..");

// A reader such as `head` may stop listening before the report ends.
process.stdout.on("error", (error) => {
  if (systemCode(error) !== "EPIPE") throw error;
});

process.exitCode = await runCommand(process.argv.slice(2), {
  packageFolder,
  appFolder: path.join(packageFolder, "dist/app"),
  writeOut: (text) => process.stdout.write(text),
  writeErr: (text) => process.stderr.write(text),
  isTerminal: process.stderr.isTTY,
});
