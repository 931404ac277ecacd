import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { afterAll, describe, expect, test } from "@jest/globals";
import { startServer } from "../../src/cli/server";
import { withValue } from "../../src/editor/document/json-edit";
import { Saving } from "../../src/editor/saving/saving";
import { addFiles } from "../../src/project/draft";
import { locateUrl } from "../../src/project/http-source";
import { openDropped } from "../../src/project/project-zip";
import { readZip } from "../../src/project/zip";
import { MemoryStore } from "../support/memory-store";
import { boxObj, floorGlb } from "../support/sample-files";
import { useTempFolders } from "../support/temp-folder";

const SCENE = `{
  // Mine
  "emberwalk": 1,
  "title": "Hall",
  "x-client": "museum",
  "environment": { "model": "hall.glb" }
}`;
const folderWith = useTempFolders();
const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

async function serve(file = "a.scene.json", edit = true) {
  const root = folderWith({
    "app/index.html": "<head></head>",
    "show/a.scene.json": SCENE,
    "show/hall.glb": floorGlb(),
    "show/page.html": "<p>",
    "elsewhere/note.txt": "",
  });
  const folder = path.join(root, "show");
  const appFolder = path.join(root, "app");
  const server = await startServer({
    appFolder,
    packageFolder: root,
    file: path.join(folder, file),
    port: 0,
    edit,
  });
  servers.push(server);
  const { url } = server;
  const store = new MemoryStore();
  const send = (route, options) =>
    fetch(url + route, { ...options, headers: { ...options.headers, origin: url.slice(0, -1) } });
  return {
    url,
    root,
    store,
    server,
    onDisk: (name = "a.scene.json") => readFileSync(path.join(folder, name), "utf8"),
    write: (name, text) => writeFileSync(path.join(folder, name), text),
    /** Does what the editor's page does when it is loaded. */
    async openPage() {
      const page = await (await fetch(url)).text();
      const fact = (name) => new RegExp(`emberwalk-${name}" content="(.*?)"`).exec(page)?.[1];
      const surroundings = { store, send, folder: fact("folder"), savePath: fact("save") };
      return Saving.start(locateUrl(fact("scene"), url), undefined, surroundings);
    },
  };
}

async function change(saving, field, value, files = {}) {
  const { draft } = addFiles(saving.draft, new Map(Object.entries(files)));
  saving.keep({ ...draft, document: withValue(draft.document, field, value) });
  await saving.flush();
}
const addProp = (saving, name = "box.obj") =>
  change(saving, ["props"], [{ id: "box", model: name, position: [0, 0, 0] }], {
    [name]: new Blob([boxObj()]),
    "unused.obj": new Blob([boxObj()]),
  });
const titlesOf = (projects) => projects.map(({ document }) => document.title);

describe("the autosave", () => {
  test("brings back unsaved work with its new files, and leaves the disk alone", async () => {
    const site = await serve();
    await addProp(await site.openPage());
    const { opening, isSavedOnDisk, hasConflict } = await site.openPage();
    expect([opening.document.props.length, isSavedOnDisk, hasConflict]).toEqual([1, false, false]);
    expect(await opening.files.get("box.obj").text()).toBe(boxObj());
    expect(site.onDisk()).toBe(SCENE);
  });

  test("goes on with a dropped project, and keeps the one before", async () => {
    const site = await serve("a.scene.json", false);
    const saving = await site.openPage();
    await change(saving, ["title"], "Changed");
    saving.begin(await openDropped(new Map([["box.obj", new Blob([boxObj()])]])));
    await saving.flush();
    const again = await site.openPage();
    expect([again.opening.path, again.canSave]).toEqual(["box.scene.json", false]);
    expect((await again.openRecent((await again.recent()).projects[0])).document.title).toBe(
      "Changed",
    );
  });

  test("keeps the work of two tabs apart", async () => {
    const site = await serve();
    await change(await site.openPage(), ["title"], "Start");
    const tabs = [await site.openPage(), await site.openPage()];
    await change(tabs[0], ["title"], "One");
    await change(tabs[1], ["title"], "Two");
    expect(titlesOf(await site.store.list())).toEqual(["One", "Two"]);
  });

  test.each([
    [{ stamp: 5 }, /is damaged/],
    [{ document: "\0\0" }, /is damaged/],
    [{ autosave: 2 }, /is from a newer Emberwalk/],
  ])("with %j is told of, left alone, and can be downloaded", async (damage, cause) => {
    const site = await serve();
    await addProp(await site.openPage());
    const record = Object.assign((await site.store.list())[0], damage);
    const before = JSON.stringify(record);
    const saving = await site.openPage();
    expect(saving.startProblems[0].message).toMatch(cause);
    await change(saving, ["title"], "Going on from the disk");
    expect(JSON.stringify(site.store.projects.get(record.id))).toBe(before);

    const zip = await saving.salvage((await saving.recent()).unreadable[0]);
    const files = await readZip(new Uint8Array(await zip.arrayBuffer()), "a.zip");
    expect([files.has("box.obj"), files.has("a.scene.json")]).toEqual([true, !damage.document]);
  });

  test("whose files cannot be read is told of, and the scene on disk opens", async () => {
    const site = await serve();
    await addProp(await site.openPage());
    site.store.readFiles = () => Promise.reject(new Error("bad sector"));
    const saving = await site.openPage();
    expect(saving.startProblems[0].message).toMatch(/could not be read \(bad sector\)/);
    await change(saving, ["title"], "Later");
    expect(titlesOf(await site.store.list())).toEqual(["Hall", "Later"]);
  });

  test("says when storage is full, keeps what fits, and recovers", async () => {
    const site = await serve();
    const saving = await site.openPage();
    await change(saving, ["title"], "Start");
    site.store.roomBytes = 10;
    await addProp(saving);
    expect([saving.failure.message, saving.isAtRisk]).toEqual([
      expect.stringMatching(/storage is full/),
      true,
    ]);
    expect((await site.store.list())[0].document.props).toHaveLength(1);
    site.store.roomBytes = Infinity;
    await saving.flush();
    expect([saving.failure, saving.isAtRisk]).toEqual([undefined, false]);
  });
});

describe("Save", () => {
  test("writes the change and the assets that it uses, and nothing else", async () => {
    const site = await serve();
    const saving = await site.openPage();
    await addProp(saving);
    await saving.save();
    expect(site.onDisk()).toContain(`${SCENE.slice(0, -2)},\n  "props": [`);
    expect(readdirSync(path.join(site.root, "show")).sort()).toEqual([
      "a.scene.json",
      "box.obj",
      "hall.glb",
      "page.html",
    ]);
    expect(saving.isSavedOnDisk).toBe(true);

    site.write("a.scene.json", SCENE.replace("Hall", "Typed"));
    expect((await site.openPage()).opening.document.title).toBe("Typed");
  });

  test("puts right a scene that was served with errors, and writes files of any name", async () => {
    const site = await serve();
    site.write("a.scene.json", SCENE.replace('"hall.glb"', '"hall.glb", "scale": -1'));
    const saving = await site.openPage();
    await change(saving, ["environment", "scale"], undefined);
    await addProp(saving, "木箱 #1 100%25.OBJ");
    await saving.save();
    expect(site.onDisk()).toContain(SCENE.slice(0, -2));
    expect(site.onDisk("木箱 #1 100%25.OBJ")).toBe(boxObj());
    expect((await site.openPage()).opening.files.has("木箱 #1 100%25.OBJ")).toBe(true);

    site.write("a.scene.json", SCENE.replace('"Hall",', '"Hall"'));
    const broken = await site.openPage();
    expect([broken.opening, broken.startProblems[0].line]).toEqual([undefined, expect.any(Number)]);
  });

  test("of a bare model makes its scene file, which is opened from then on", async () => {
    const site = await serve("hall.glb");
    const saving = await site.openPage();
    await change(saving, ["title"], "New");
    await saving.save();
    expect(JSON.parse(site.onDisk("hall.scene.json")).title).toBe("New");
    expect((await site.openPage()).opening.document.title).toBe("New");
  });

  test("notices a change on disk, and loses neither version", async () => {
    const site = await serve();
    const saving = await site.openPage();
    await change(saving, ["title"], "Mine");
    site.write("a.scene.json", SCENE.replace("Hall", "Theirs"));
    expect((await site.openPage()).hasConflict).toBe(true);
    await saving.save();
    expect([saving.hasConflict, site.onDisk()]).toEqual([true, SCENE.replace("Hall", "Theirs")]);

    await saving.saveOverDisk();
    expect([saving.hasConflict, site.onDisk()]).toEqual([false, SCENE.replace("Hall", "Mine")]);
    expect(titlesOf((await saving.recent()).projects)).toEqual(["Theirs"]);
    expect((await site.openPage()).canSave).toBe(true);
  });

  test("never replaces a different asset, and says when the server has gone", async () => {
    const site = await serve();
    const saving = await site.openPage();
    site.write("box.obj", "another");
    await addProp(saving);
    await expect(saving.save()).rejects.toThrow(/different file called "box.obj"/);
    expect([site.onDisk("box.obj"), site.onDisk()]).toEqual(["another", SCENE]);
    await servers.pop().close();
    await expect(saving.save()).rejects.toThrow(/the server does not answer/);
  });
});

describe("the save route", () => {
  async function put(url, file, headers = {}) {
    const own = { origin: url.slice(0, -1), "emberwalk-revision": "none", ...headers };
    const sent = Object.fromEntries(Object.entries(own).filter(([, value]) => value));
    const options = { method: "PUT", path: `/_emberwalk/save/${file}`, headers: sent };
    const [response] = await once(request(url, options).end("x"), "response");
    return response.resume().statusCode;
  }

  test("answers only the editor's own page, and only under --edit", async () => {
    const { url } = await serve();
    for (const headers of [
      { origin: "http://example.invalid" },
      { origin: "null" },
      { origin: "" },
      { "sec-fetch-site": "same-site" },
      { "emberwalk-revision": "" },
      { host: "example.invalid", origin: "http://example.invalid" },
    ]) {
      expect(await put(url, "a.png", headers)).toBe(403);
    }
    expect(await put(url, "maps/a.png")).toBe(204);
    expect((await fetch(`${url}page.html`)).headers.get("content-security-policy")).toBe("sandbox");
    expect(await put((await serve("a.scene.json", false)).url, "a.png")).toBe(405);
  });

  test("writes nothing outside the folder, nothing hidden, no code and no broken scene", async () => {
    const { url, root, onDisk } = await serve();
    symlinkSync(path.join(root, "elsewhere"), path.join(root, "show/out"));
    symlinkSync(path.join(root, "elsewhere/new.png"), path.join(root, "show/link.png"));
    const before = readdirSync(root, { recursive: true });
    const outside = [
      "../a.png",
      "..%2fa.png",
      "..%5ca.png",
      `${root}/a.png`,
      "out/a.png",
      "link.png",
    ];
    for (const file of [
      ...outside,
      ".git/a.png",
      "a.js",
      "a.html",
      "package.json",
      "a.scene.json",
    ]) {
      expect(`${file}: ${await put(url, file)}`).toMatch(/: (403|422)$/);
    }
    expect([readdirSync(root, { recursive: true }), onDisk()]).toEqual([before, SCENE]);
    expect(existsSync(path.join(root, "elsewhere/new.png"))).toBe(false);
  });
});
