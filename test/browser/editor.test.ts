// One author's whole job, by mouse and keyboard alone. Each test goes on from the one before.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import sirv from "sirv";
import { launchBrowser } from "../../scripts/browser/launch";
import { readZip } from "../../src/project/zip";
import { openPage, wishForStillness } from "../support/browser";
import { openEditor } from "../support/editor-page";
import { ModelMaker } from "../support/model-maker";
import { useTempFolders } from "../support/temp-folder";
import { APP_FOLDER } from "../support/walkthrough";

const MOST_CHANGES = 50;
const tempFolder = useTempFolders();
const servers = [];
let browser, editor, page, disk;

async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  servers.push(close);
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

/** A yard 14 by 12 m with walls 3 m high, in centimetres, and a crate in metres. */
async function models() {
  const [yard, crate] = [new ModelMaker(), new ModelMaker()];
  const stone = yard.material();
  yard.box([0, -10, 0], [1400, 20, 1200], stone);
  for (const side of [-1, 1]) {
    yard.box([side * 700, 150, 0], [20, 300, 1200], stone);
    yard.box([0, 150, side * 600], [1400, 300, 20], stone);
  }
  crate.box([0, 0.4, 0], [0.8, 0.8, 0.8]);
  return { "yard.glb": await yard.glb(), "crate.glb": await crate.glb() };
}

const effectNamed = async (id) => (await editor.state()).effects.find((each) => each.id === id);
const row = (name) => page.locator(".ed-hierarchy").getByRole("button", { name, exact: true });
const position = () =>
  Promise.all(
    [..."XYZ"].map(async (axis) => +(await editor.field(`Position ${axis}`).inputValue())),
  );

beforeAll(async () => {
  disk = tempFolder(await models());
  browser = await launchBrowser();
  const { url } = await serve(APP_FOLDER);
  editor = await openEditor(browser, url, { width: 1100, height: 620 });
  page = editor.page;
  // On a busy machine any one step may be slow, so only the limit on a whole test applies.
  page.setDefaultTimeout(0);
  // With no GPU, an animated progress bar takes time from the work that it stands for.
  await wishForStillness(page, true);
});
afterEach(() => expect(editor.faults.splice(0)).toEqual([]));
afterAll(async () => {
  await browser.close();
  for (const close of servers) close();
});

test("a model in centimetres is dropped, reported on, and mended with one click", async () => {
  await editor.button("Choose files").waitFor();
  await editor.drop(path.join(disk, "yard.glb"));
  const report = page.getByRole("group", { name: "Import report" });
  await editor.settled();
  expect(await report.innerText()).toMatch(/Triangles\s+60/);
  await editor.button("Read it as centimetres").click();
  await editor.settled();
  expect(await report.getByRole("img").getAttribute("aria-label")).toBe(
    "14.2 m × 12.2 m, and 3.2 m high, beside a person",
  );
});

test("a fire is placed under the pointer, and moved and resized by its handles", async () => {
  await editor.tab("Add");
  await editor.button("Fire").click();
  await editor.clickView(0.6, 0.6);
  const placed = (await effectNamed("Fire")).position;
  expect(placed[1]).toBeCloseTo(0);
  const [marker, aimed] = [
    await editor.centreOf(page.locator('[data-marker="Fire"]')),
    await editor.inView(0.6, 0.6),
  ];
  expect(Math.hypot(marker[0] - aimed[0], marker[1] - aimed[1])).toBeLessThan(2);

  await editor.drag(await editor.centreOf(page.locator('[data-handle="Move Y"]')), [0, -40]);
  const raised = (await effectNamed("Fire")).position;
  expect([raised[0], raised[2]]).toEqual([placed[0], placed[2]]);
  expect(raised[1]).toBeGreaterThan(0.2);
  await page.keyboard.press("ControlOrMeta+z");
  expect((await effectNamed("Fire")).position).toEqual(placed);

  await page.keyboard.press("3");
  await editor.drag(await editor.centreOf(page.locator('[data-handle="Scale"]')), [26, 0]);
  expect(await editor.field("Size").inputValue()).toBe("0.5");
  await page.keyboard.press("1");
});

test("a wrong value shows its problem at its field, and the scene and the view stay", async () => {
  const before = await editor.state();
  await editor.type("Size", "500");
  expect(await editor.inspector.getByRole("alert").innerText()).toContain("at most 100");
  const after = await editor.state();
  expect([after.effects[0].position, after.camera]).toEqual([
    before.effects[0].position,
    before.camera,
  ]);
  await editor.type("Size", "0,8");
  await editor.inspector.getByRole("alert").waitFor({ state: "detached" });
});

test("a new effect is designed, and placed from the keyboard", async () => {
  await editor.button("Design a new effect").click();
  await editor.button("Start from scratch").click();
  for (const [name, text] of [
    ["Effect's name", "Sparkle"],
    ["Rate", "40"],
  ]) {
    await page.getByRole("textbox", { name, exact: true }).fill(text);
    await page.keyboard.press("Enter");
  }
  await editor.button("Place in scene").click();
  await page.locator(".ed-surface:focus").waitFor();
  await page.keyboard.press("Enter");
  expect((await editor.state()).effects.map(({ id }) => id)).toEqual(["Fire", "Sparkle"]);
});

test("a prop is brought in, and what is placed on it stands on its top", async () => {
  await editor.choose(editor.button("Prop"), path.join(disk, "crate.glb"));
  await page.locator(".ed-placing").waitFor();
  await editor.clickView(0.8, 0.75);
  await editor.settled();
  await page.keyboard.press("t");
  const crate = await editor.centreOf(page.locator('[data-marker="crate"]'));
  await editor.button("Smoke").click();
  await page.mouse.click(...crate);
  expect((await position())[1]).toBeCloseTo(0.8);
  await page.keyboard.press("Delete");
  await page.keyboard.press("t");
  expect(await effectNamed("Smoke")).toBeUndefined();
});

test("a character, its route, a hotspot in two languages, two cameras and a tour are added", async () => {
  await editor.button("Character").click();
  await editor.clickView(0.35, 0.55);
  await editor.button("Draw a route").click();
  await editor.clickView(0.45, 0.48);
  await page.keyboard.press("Escape");
  expect((await editor.state()).characters[0].position).toEqual(await position());

  await editor.button("Hotspot").click();
  await editor.clickView(0.5, 0.35);
  await editor.type("Title", "The wall");
  await editor.button("Add a language").first().click();
  await page.getByRole("menuitem", { name: "French" }).click();
  await editor.type("Title in French", "Le mur");

  await editor.button("Camera from this view").click();
  await editor.drag(await editor.inView(0.5, 0.7), [120, 20]);
  await page.keyboard.press("c");
  await editor.button("Tour").click();
  await editor.tab("In the scene");
  await row("View 1").click();
  await editor.type("Name", "Entrance");
  await row("1. Entrance").waitFor();
  await row("2. View 2").waitFor();
});

test("undo and redo go through every change", async () => {
  const outline = () => page.locator(".ed-hierarchy").innerText();
  const whole = await outline();
  let steps = 0;
  for (; (await outline()).includes("Fire") && steps < MOST_CHANGES; steps++) {
    await page.keyboard.press("ControlOrMeta+z");
  }
  expect((await editor.state()).effects).toEqual([]);
  for (; steps > 0; steps--) await page.keyboard.press("ControlOrMeta+Shift+z");
  expect(await outline()).toBe(whole);
});

test("after a reload all is there, and P swaps between editing and visiting", async () => {
  const outline = await page.locator(".ed-hierarchy").innerText();
  await page.locator('[data-kept="true"]').waitFor();
  await page.reload();
  const editing = await editor.state();
  expect(await page.locator(".ed-hierarchy").innerText()).toBe(outline);

  await page.keyboard.press("p");
  await editor.settled();
  await page.keyboard.down("w");
  await page.evaluate(() => window.emberwalk.advance(2));
  await page.keyboard.up("w");
  const visiting = await editor.state();
  expect(visiting.visitor.position).not.toEqual(editing.visitor.position);
  expect(visiting.characters[0].position).not.toEqual(editing.characters[0].position);

  await page.keyboard.press("p");
  const back = await editor.state();
  expect([back.camera, back.characters]).toEqual([editing.camera, editing.characters]);
});

test("Publish gives a site, which is visited offline", async () => {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    editor.button("Publish").click(),
  ]);
  const files = await readZip(readFileSync(await download.path()), "site.zip");
  await page.close();
  const site = await serve(tempFolder(Object.fromEntries(files)));

  const visitor = await openPage(
    browser,
    `${site.url}?clock=manual&quality=low&renderer=webgl2&lang=fr`,
  );
  visitor.page.setDefaultTimeout(0);
  await visitor.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  site.close();
  await visitor.page.reload();
  const state = await visitor.page.evaluate(async () => {
    await window.emberwalk.advance(1);
    return window.emberwalk.state();
  });
  expect(state.effects.map(({ id, particles }) => [id, particles > 0])).toEqual([
    ["Fire", true],
    ["Sparkle", true],
  ]);
  expect([state.characters.length, state.hotspots.length]).toEqual([1, 1]);
  await visitor.page.keyboard.press("2");
  expect((await visitor.page.evaluate(() => window.emberwalk.state())).camera.id).toBe("View 2");
  const scene = JSON.parse(new TextDecoder().decode(files.get("yard.scene.json")));
  expect(scene).toMatchObject({
    environment: { scale: 0.01 },
    hotspots: [{ title: { en: "The wall", fr: "Le mur" } }],
    tours: [{ stops: [{ camera: "Entrance" }, { camera: "View 2" }] }],
  });
});
