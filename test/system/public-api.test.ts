import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { writeDeclarations } from "../../scripts/package/declarations";
import { runCommand } from "../../src/cli/program";
import { publicSurface } from "../support/public-surface";
import { useTempFolders } from "../support/temp-folder";

const PINNED = "test/fixtures/public-api.txt";
const folder = useTempFolders()({});

/** Each command with its arguments, and each of its flags, as its help gives them. */
async function commandLine() {
  const help = async (...words) => {
    let text = "";
    const write = (more) => (text += more);
    await runCommand([...words, "--help"], {
      packageFolder: ".",
      writeOut: write,
      writeErr: write,
    });
    return text;
  };
  const commands = (await help()).split("Commands:")[1].match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const lines = [];
  for (const command of commands) {
    const text = await help(command);
    lines.push(/(?<=Usage: ).*/.exec(text)[0]);
    for (const flag of text.match(/(?<=^ {2})--[a-z-]+/gm) ?? [])
      lines.push(`emberwalk ${command} ${flag}`);
  }
  return lines;
}

test("the public names are the pinned ones: a release may add to them, and never take away", async () => {
  writeDeclarations(path.join(folder, "dist/types"));
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const names = [...(await commandLine()), ...publicSurface(folder, manifest)];
  if (process.env.EMBERWALK_RENEW === "1") writeFileSync(PINNED, `${names.join("\n")}\n`);
  expect(names).toEqual(readFileSync(PINNED, "utf8").trimEnd().split(/\r?\n/));
});
