import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { publishFile } from "../../src/cli/publish";
import { readZip } from "../../src/project/zip";
import { openPage, serveTestPages } from "../support/browser";
import { boxObj } from "../support/sample-files";
import { useTempFolders } from "../support/temp-folder";
import { PACKAGE_FOLDER, sceneOf } from "../support/walkthrough";

const appFolder = path.resolve(process.env.EMBERWALK_APP ?? "dist/app");
const pop = {
  layers: [
    {
      name: "a",
      life: 0.1,
      emission: { bursts: [{ count: 1 }] },
      events: [{ on: "death", signal: "pop" }],
    },
  ],
};
const scene = sceneOf("hall.obj", {
  spawn: { position: [5, 0, 6] },
  cameras: [{ id: "door", position: [1, 2, 1], target: [5, 1, 5] }],
  effectDefinitions: { pop },
});
const folder = useTempFolders()({
  "hall.scene.json": scene,
  "hall.obj": boxObj(),
  "www/host.html": `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
    <ember-walk src="a b/tour/hall.scene.json" renderer="webgl2" quality="low" clock="manual"></ember-walk>
    <script>
      var element = document.querySelector("ember-walk"), heard = [];
      for (const name of ["load", "error", "camera", "signal"]) {
        element.addEventListener(name, ({ detail }) => heard.push([name, detail]));
      }
    </script>
    <script type="module" src="a b/tour/_emberwalk/emberwalk.js"></script>`,
});

function publish(title) {
  const file = path.join(folder, "hall.scene.json");
  writeFileSync(file, JSON.stringify({ ...scene, title }));
  const site = path.join(folder, "www/a b/tour");
  return publishFile({
    file,
    folder: site,
    appFolder,
    packageFolder: PACKAGE_FOLDER,
    onProgress() {},
  });
}

let browser, server;
beforeAll(async () => {
  await publish("First");
  browser = await launchBrowser();
  server = await serveTestPages(path.join(folder, "www"), appFolder);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

test("<ember-walk> runs a published scene, sends its events, and ends when taken away", async () => {
  const { page, faults } = await openPage(browser, `${server.url}host.html`, { width: 320 });
  const seen = await page.evaluate(async () => {
    const walk = element.walkthrough;
    await walk.ready;
    document.body.append(element);
    walk.setCamera("door");
    walk.effects.add({ id: "cork", effect: "pop", position: [5, 1, 3] });
    await walk.advance(0.3);
    const { clientWidth, clientHeight } = element.querySelector("canvas");
    element.src = "host.html";
    await new Promise((resolve) => element.addEventListener("error", resolve));
    const survived = element.walkthrough === walk;
    element.remove();
    await null;
    return { heard, size: [clientWidth, clientHeight], survived, left: element.children.length };
  });
  expect(seen).toEqual({
    heard: expect.arrayContaining([
      ["load", null],
      ["camera", { id: "door" }],
      ["signal", { name: "pop", effect: "cork", position: [5, 1, 3] }],
      ["error", { message: expect.stringContaining("host.html") }],
    ]),
    size: [320, 180],
    survived: true,
    left: 0,
  });
  expect(faults).toEqual([]);
  await page.close();
});

test("a site takes up a new version by itself, and then has it with no network", async () => {
  const host = await serveTestPages(path.join(folder, "www"));
  // No scene is built: that is slow, and has no part in this.
  const { page } = await openPage(browser, `${host.url}a%20b/tour/?scene=index.html&edit`);
  const sceneTitle = () =>
    page.evaluate(async () => (await (await fetch("hall.scene.json")).json()).title);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await page.locator(".ui-theme").count()).toBe(0);

  await publish("Second");
  expect(await sceneTitle()).toBe("First");
  let loads = 0;
  const reloaded = page.waitForEvent("domcontentloaded", () => ++loads === 2);
  await page.reload({ waitUntil: "commit" });
  await reloaded;

  await host.close();
  await page.reload();
  expect([await sceneTitle(), await page.evaluate(() => typeof window.emberwalk)]).toEqual([
    "Second",
    "object",
  ]);
  await page.close();
});

test("a version 1 autosave opens, and a curve's keys go by mouse and keyboard", async () => {
  const { page } = await openPage(browser, `${server.url}_emberwalk/viewer.json`, {
    width: 1200,
    height: 600,
  });
  const fixture = JSON.parse(readFileSync("test/fixtures/autosave-v1.json", "utf8"));
  await page.evaluate(({ database, projects, files }) => {
    const opening = indexedDB.open(database.name, database.version);
    opening.onupgradeneeded = () => {
      const records = opening.result.createObjectStore("projects", { keyPath: "id" });
      const blobs = opening.result.createObjectStore("files");
      for (const project of projects) records.put(project);
      for (const { key, text } of files) blobs.put(new Blob([text]), key);
    };
    return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
  }, fixture);
  await page.goto(`${server.url}?edit&quality=low&clock=manual`);
  await page.getByRole("tab", { name: "Effects" }).click();
  await page.getByRole("button", { name: "Start from scratch" }).click();
  const plot = page.getByRole("group", { name: "Size over life" });
  await plot.click();
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Shift+ArrowUp");

  await page.getByRole("button", { name: "Project" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "Export project" }).click(),
  ]);
  const files = await readZip(readFileSync(await download.path()), "a.zip");
  const textOf = (name) => new TextDecoder().decode(files.get(name));
  expect(textOf("models/hall.obj")).toBe(boxObj());
  expect(textOf("hall.scene.json")).toMatch(
    /Kept for ever[^]*"sizeOverLife": \[\[0, 1\], \[0.6, 1.1\], \[1, 1\]\]/,
  );
});
