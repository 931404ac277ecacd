import path from "node:path";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { EmberwalkError } from "../../src/core/error";
import { locateUrl } from "../../src/project/http-source";
import { decodePath, encodePath, resolveReference } from "../../src/project/paths";
import { tidyEntryPath } from "../../src/project/project-paths";
import { seeded } from "../support/sample-files";

const PAGE = "http://127.0.0.1/show/";
const PIECES = ["..", ".", "/", "\\", "a", " ", "%2e", "%2f", "%", "#", "?", "C:", "模", "\0"];
const written = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(""));

/** What `read` gives, or undefined where it refuses with our own error. */
function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof EmberwalkError)) throw error;
  }
}

test("a file that a scene names is asked for inside the folder, by just that name", () => {
  const property = fc.property(written, (reference) => {
    const resolved = unlessRefused(() => resolveReference("a/b.scene.json", reference));
    if (resolved === undefined) return;
    const { pathname, search, hash } = new URL(encodePath(resolved), PAGE);
    expect([decodePath(pathname), search, hash]).toEqual([`/show/${resolved}`, "", ""]);
  });
  fc.assert(property, seeded(300));
});

test("a zip's entry lands inside the folder, on any system", () => {
  const property = fc.property(written, (name) => {
    const entry = unlessRefused(() => tidyEntryPath(name));
    if (entry === undefined) return;
    expect(path.posix.resolve("/in", entry)).toMatch(/^\/in\/./);
    expect(path.win32.resolve("D:\\in", entry)).toMatch(/^D:\\in\\./);
  });
  fc.assert(property, seeded(300));
});

test.each([
  ["模型 #1/100% sure?.GLB", "show/模型 #1/100% sure?.GLB"],
  ["a%20b%3F.glb", "show/a b?.glb"],
  ["a.scene.json?v=2", "show/a.scene.json"],
  ["models\\a.glb", "show/models/a.glb"],
])("the address %s is the file %s", (url, file) => {
  expect(locateUrl(url, PAGE).path).toBe(file);
});
