import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "@jest/globals";
import { bytesOf } from "./sample-files";

/**
 * Gives a function that writes files, by their relative paths, into a new folder and returns it.
 * The folders are removed after the tests.
 */
export function useTempFolders() {
  const folders = [];
  afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));
  return (files) => {
    const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "emberwalk-")));
    folders.push(folder);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), bytesOf(content));
    }
    return folder;
  };
}
