import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";

const root = fileURLToPath(new URL("..", import.meta.url));
const docs = readdirSync(path.join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...docs.map((name) => `docs/${name}`)];
const prose = (file) => readFileSync(file, "utf8").replace(/^ *```[^]*?^ *```/gm, "");

function anchorsOf(file) {
  const headings = prose(file).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(pages)("every link in %s leads to a file, and to a heading that it has", (page) => {
  const file = path.join(root, page);
  const links = prose(file).match(/(?<=\]\()(?!https?:)[^)\s]+/g) ?? [];
  const broken = links.filter((link) => {
    const [name, anchor] = link.split("#");
    const target = name ? path.resolve(path.dirname(file), name) : file;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README lists every page of the manual", () => {
  const readme = prose(path.join(root, "README.md"));
  expect(docs.filter((name) => !readme.includes(`(docs/${name}`))).toEqual([]);
});
