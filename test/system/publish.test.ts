import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { DiskFolder } from "../../src/cli/disk-folder";
import { runCommand } from "../../src/cli/program";
import { startServer } from "../../src/cli/server";
import { draftLocation, openDraft } from "../../src/project/draft";
import { buildStaticSite } from "../../src/project/publish";
import { boxObj, floorGlb, samplePng } from "../support/sample-files";
import { useTempFolders } from "../support/temp-folder";

const folderWith = useTempFolders();
const PAGE = '<head><title>Emberwalk</title><meta name="emberwalk-scene" content=""></head>';
const appFolder = folderWith({
  "index.html": PAGE,
  "_emberwalk/viewer.json": {
    page: PAGE,
    worker: "_emberwalk/w.js",
    files: ["_emberwalk/page.js"],
  },
  "_emberwalk/page.js": "// the page\n".repeat(500),
  "_emberwalk/editor.js": "// the editor",
  "_emberwalk/w.js": "// the worker",
});
const SHOW = {
  "my show.scene.json": `{ // private
    "emberwalk": 1, "title": "Tea & <b>", "environment": { "model": "模型 #1/inn.obj" } }`,
  "模型 #1/inn.obj": `mtllib inn.mtl\nusemtl a\n${boxObj()}`,
  "模型 #1/inn.mtl": "newmtl a\nmap_Kd C:\\maps\\wall.png",
  "模型 #1/wall.png": samplePng(),
  "hall.glb": floorGlb(),
};

/** Runs commands on a folder of files. A word that starts with "./" is a path in it. */
function project(files = SHOW) {
  const folder = folderWith(files);
  const at = (...names) => path.join(folder, ...names);
  async function run(...words) {
    const printed = { out: "", err: "" };
    const status = await runCommand(
      words.map((word) => (word.startsWith("./") ? at(word) : word)),
      {
        packageFolder: process.cwd(),
        appFolder,
        writeOut: (text) => (printed.out += text),
        writeErr: (text) => (printed.err += text),
      },
    );
    return { status, ...printed };
  }
  return {
    at,
    run,
    publish: (...more) => run("publish", "./my show.scene.json", "./site", ...more),
    text: (name) => readFileSync(at(name), "utf8"),
    siteFiles: () =>
      readdirSync(at("site"), { recursive: true })
        .filter((name) => statSync(at("site", name)).isFile())
        .sort(),
  };
}

describe("publish", () => {
  test("writes what the scene uses and the viewer, and reports progress and sizes", async () => {
    const { publish, siteFiles, text } = project();
    const { status, out, err } = await publish();
    expect([status, err]).toEqual([
      0,
      expect.stringMatching(/Checking.*\nAdding.*\nWriting 9 files/),
    ]);
    expect(out).toMatch(/kB in 9 files\n +\d+ kB {2}Viewer\n[^]*B {2}模型 #1\/inn.obj/);
    expect(siteFiles()).toEqual([
      ...[".nojekyll", "_emberwalk/page.js", "emberwalk-offline.js", "emberwalk-site.json"],
      ...["index.html", "my show.scene.json"],
      ...["模型 #1/inn.mtl", "模型 #1/inn.obj", "模型 #1/wall.png"],
    ]);
    expect(text("site/index.html")).toMatch(/Tea &#38; &#60;b&#62;.*"\.\/my%20show\.scene\.json"/);
    expect(text("site/my show.scene.json")).not.toContain("private");
    const digest = createHash("sha256").update(text("site/my show.scene.json")).digest("base64");
    expect(text("site/emberwalk-offline.js")).toContain(`"integrity":"sha256-${digest}"`);
  });

  test("gives the same bytes as the editor's button", async () => {
    const { publish, at, siteFiles } = project();
    await publish();
    const draft = await openDraft({ source: new DiskFolder(at()), path: "my show.scene.json" });
    const { files } = await buildStaticSite(draftLocation(draft), new DiskFolder(appFolder));
    const onDisk = siteFiles().map((name) => [name, [...readFileSync(at("site", name))]]);
    expect(new Map([...files].map(([name, bytes]) => [name, [...bytes]]))).toEqual(new Map(onDisk));
  });

  test.each([
    ["模型 #1/inn.obj", "gone.obj", /"模型 #1\/inn.obj" was not found/],
    ["模型 #1/inn.obj", "模型 #1/Inn.obj", /"模型 #1\/inn.obj" differs in letter case/],
    ["模型 #1/inn.mtl", "gone.mtl", /"模型 #1\/inn.mtl" was not found/],
    ["模型 #1/wall.png", "模型 #1/Wall.PNG", /"模型 #1\/wall.png" differs in letter case/],
  ])("with %s renamed %s it fails by name, and writes nothing", async (name, renamed, message) => {
    const { [name]: content, ...others } = SHOW;
    const { publish, at } = project({ ...others, [renamed]: content });
    expect(await publish()).toMatchObject({ status: 1, err: expect.stringMatching(message) });
    expect(existsSync(at("site"))).toBe(false);
    expect((await publish("--allow-missing")).status).toBe(name.endsWith(".obj") ? 1 : 0);
  });

  test.each([
    { "site/index.html": "mine" },
    { "site/index.html": "mine", "site/emberwalk-site.json": "{}" },
    {
      "site/index.html": "mine",
      "site/emberwalk-site.json": { emberwalkSite: 1, files: ["../hall.glb"] },
    },
  ])("a folder that is not an earlier publish is left alone: %j", async (files) => {
    const { publish, text, at } = project({ ...SHOW, ...files });
    expect(await publish()).toMatchObject({
      status: 1,
      err: expect.stringMatching(/not an earlier/),
    });
    expect([text("site/index.html"), existsSync(at("hall.glb"))]).toEqual(["mine", true]);
  });

  test("again, it replaces its own files and keeps the author's", async () => {
    const { publish, run, at, text, siteFiles } = project();
    await publish();
    const worker = text("site/emberwalk-offline.js");
    writeFileSync(at("site/CNAME"), "mine");
    expect((await run("publish", "./site/my show.scene.json", "./site")).err).toMatch(
      /scene itself/,
    );
    expect((await run("publish", "./hall.glb", "./site")).status).toBe(0);
    expect(siteFiles().filter((name) => !/emberwalk/.test(name))).toEqual([
      ".nojekyll",
      "CNAME",
      "hall.glb",
      "index.html",
    ]);
    expect([existsSync(at("site/模型 #1")), text("site/emberwalk-offline.js") === worker]).toEqual([
      false,
      false,
    ]);

    writeFileSync(at("site/my show.scene.json"), "mine");
    expect((await publish()).err).toMatch(/needs the name "my show.scene.json"/);
  });
});

test("init writes a scene that checks, warns of units, and never overwrites", async () => {
  const { run, text } = project({ "old_inn.obj": boxObj([1000, 300, 800]) });
  expect(await run("init", "./old_inn.obj")).toMatchObject({
    status: 0,
    err: expect.stringMatching(/centimetres/),
  });
  const scene = JSON.parse(text("old_inn.scene.json"));
  expect(scene).toMatchObject({ title: "Old inn", environment: { model: "old_inn.obj" } });
  expect((await run("check", "./old_inn.scene.json")).status).toBe(0);
  expect(await run("init", "./old_inn.obj")).toMatchObject({
    status: 1,
    err: expect.stringMatching(/there already/),
  });
  expect((await run("init", "./gone.glb")).status).toBe(1);
});

test("check reads an effect file, whatever it is called", async () => {
  const { run } = project({
    "a (1).json": readFileSync("test/fixtures/comet-v1.effect.json", "utf8"),
  });
  expect((await run("check", "./a (1).json")).out).toMatch(
    /effect +comet\n +layers +head\n +plays +puff/,
  );
});

test("serve compresses code and models, but no picture and no part of a file", async () => {
  const large = "v 0 0 0\n".repeat(500);
  const { at } = project({ "a.obj": large, "a.png": large });
  const server = await startServer({
    appFolder,
    packageFolder: appFolder,
    file: at("a.obj"),
    port: 0,
  });
  const encodingOf = async (file, headers = {}) => {
    const response = await fetch(server.url + file, {
      headers: { "accept-encoding": "br", ...headers },
    });
    await response.arrayBuffer();
    return response.headers.get("content-encoding");
  };
  const encodings = await Promise.all([
    ...["_emberwalk/page.js", "a.obj", "a.png"].map((file) => encodingOf(file)),
    encodingOf("a.obj", { range: "bytes=0-2000" }),
  ]).finally(() => server.close());
  expect(encodings).toEqual(["br", "br", null, null]);
});
