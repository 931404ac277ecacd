import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { floorGlb } from "../support/sample-files";
import { useTempFolders } from "../support/temp-folder";

const manifest = JSON.parse(fs.readFileSync("package.json", "utf8"));
const needed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
const project = useTempFolders()({ "package.json": { type: "module" }, "hall.glb": floorGlb() });
const installed = path.join(project, "node_modules/emberwalk");

function node(words, cwd = project) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
  return { status, printed: stdout + stderr };
}

function textsIn(folder, pattern) {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]);
}

// As npm would install it: the package's `files`, with only the libraries that it asks for.
beforeAll(() => {
  const built = node(["--import", "tsx", "scripts/build-package.ts"], process.cwd());
  expect(built).toEqual({ status: 0, printed: "" });
  for (const name of [...manifest.files, "package.json"]) {
    fs.cpSync(name, path.join(installed, name), { recursive: true });
  }
  for (const name of needed) {
    const link = path.join(project, "node_modules", name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(path.resolve("node_modules", name), link, "junction");
  }
});

test("it has every file that it exports, and imports only what it asks npm for", () => {
  const exported = Object.values(manifest.exports).flatMap((each) =>
    each.types ? Object.values(each) : each,
  );
  expect(exported.filter((file) => !fs.existsSync(path.join(installed, file)))).toEqual([]);

  const imported = textsIn(path.join(installed, "dist"), /^(cli|particles|types).*\.[jt]s$/)
    .flatMap(([, text]) => [
      ...text.matchAll(/(?:^(?:import|}).* from |^import |import\()"([^."][^"]*)"/gm),
    ])
    .map(([, name]) => /^(@[^/]+\/)?[^/]+/.exec(name)[0]);
  expect(imported).toContain("@babylonjs/core");
  expect(imported.filter((name) => !needed.includes(name) && !isBuiltin(name))).toEqual([]);
});

test("every asset has an address that a bundler can follow", () => {
  // Where webpack falls back on asking a module for the address, that module may not be there.
  const indirect = /new URL\([\w$]+\(\d+\),/;
  const scripts = textsIn("dist/app", /\.js$/);
  expect(scripts.filter(([, text]) => indirect.test(text)).map(([name]) => name)).toEqual([]);
});

test("installed, it publishes a site that has all its own parts and no editor", () => {
  const command = [path.join(installed, manifest.bin.emberwalk), "publish", "hall.glb", "site"];
  expect(node(command)).toMatchObject({ status: 0 });
  const holds = (folder, words) =>
    textsIn(folder, /\.js$/).some(([, text]) => text.includes(words));
  const site = path.join(project, "site");
  for (const authorsOnly of ["fx-designer", "emberwalk-editor", "ui-theme"]) {
    expect([
      holds(path.join(installed, "dist/app"), authorsOnly),
      holds(site, authorsOnly),
    ]).toEqual([true, false]);
  }
  // The authors' pages are asked for only where they exist; no worker or asset is theirs.
  const named = textsIn(site, /\.(js|html)$/).flatMap(([, text]) => [
    ...text.matchAll(/(?:new URL\("\.\.\/|src=")(_emberwalk\/[^"]+)"/g),
  ]);
  expect(named.length).toBeGreaterThan(5);
  expect(
    named.map(([, file]) => file).filter((file) => !fs.existsSync(path.join(site, file))),
  ).toEqual([]);
});

test("the manual's examples compile against its type declarations", () => {
  const pages = [...textsIn("docs", /\.md$/), ["README.md", fs.readFileSync("README.md", "utf8")]];
  const examples = pages.flatMap(([page, text]) =>
    [...text.matchAll(/^```(ts|js)\n([^]*?)^```|<script type="module">\n([^]*?)<\/script>/gm)]
      .map(([, kind = "js", block, script], index) => ({
        name: `${path.basename(page, ".md")}-${index + 1}.${kind}`,
        code: (block ?? script).replace(/"[^"]*_emberwalk\/emberwalk\.js"/, '"emberwalk"'),
      }))
      // The others are excerpts of the source, which is no part of the package.
      .filter(({ code }) => /(import|from) "emberwalk/.test(code)),
  );
  const others = [
    // An example's own page is sure to have the elements that it asks for.
    { name: "page.d.ts", code: "interface Document { getElementById(id: string): HTMLElement }" },
    {
      name: "mistakes.ts",
      code: `import { createWalkthrough } from "emberwalk";
        const walk = createWalkthrough(document.body);
        // @ts-expect-error
        walk.effects.add({ id: "a", effect: "fire", position: [0, 0] });
        // @ts-expect-error
        walk.on("camera", ({ fraction }) => fraction);`,
    },
  ];
  const files = [...examples, ...others].map(({ name, code }) => {
    fs.writeFileSync(path.join(project, name), code);
    return name;
  });
  expect(files.join()).toMatch(/api-1.*embedding-1/);

  const options =
    "--noEmit --strict --allowJs --checkJs --skipLibCheck --module nodenext --target es2022";
  const tsc = path.resolve("node_modules/typescript/bin/tsc");
  expect(node([tsc, ...options.split(" "), ...files])).toEqual({ status: 0, printed: "" });
});
