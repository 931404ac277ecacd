import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { ModelMaker } from "../support/model-maker";
import { openWalkthrough, sceneOf, serveFiles } from "../support/walkthrough";

const MARKUP = '<img src="x" onerror="window.ran = true">';
const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 13);

let browser, server;
beforeAll(async () => {
  const court = await new ModelMaker().court().glb();
  const damaged = new ModelMaker();
  damaged.court(damaged.material({ image: { type: "image/png", bytes: PNG_SIGNATURE } }));
  const files = {
    "court.glb": court,
    "cut.glb": court.slice(0, court.length / 2),
    "picture.glb": PNG_SIGNATURE,
    "bad-image.glb": await damaged.glb(),
    "lost.scene.json": sceneOf("nowhere.glb"),
    "spa.scene.json": sceneOf("fallback.glb"),
    "syntax.scene.json": '{\n  "emberwalk": 1,\n  "environment": { "model": "court.glb" \n',
    "field.scene.json": sceneOf("court.glb", { spawn: { position: [1, 2] } }),
    "effect.scene.json": sceneOf("court.glb", {
      effects: [{ id: "a", effect: "fier", position: [0, 0, 0] }],
    }),
    "view.scene.json": sceneOf("court.glb", { view: "balcony" }),
    "guest.scene.json": sceneOf("court.glb", {
      title: MARKUP,
      cameras: [{ id: MARKUP, position: [0, 2, 4], target: [0, 1, 0] }],
      characters: [{ id: "guest", model: "cut.glb", position: [0, 0, 0] }],
    }),
  };
  [browser, server] = await Promise.all([launchBrowser(), serveFiles(files)]);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

const open = (query, pageOptions?) =>
  openWalkthrough(browser, server, { renderer: "webgl2", ...query }, pageOptions);
const messageOfFailed = (page, call, ...args) =>
  page.evaluate(
    ([name, values]) => {
      const member = window.emberwalk[name];
      const settled = typeof member === "function" ? member(...values) : member;
      return settled.then(
        () => "it succeeded",
        (error) => error.message,
      );
    },
    [call, args],
  );

describe("with a scene running", () => {
  let walk, before, eye;
  beforeAll(async () => {
    walk = await open();
    await walk.page.route("**/fallback.glb", (route) =>
      route.fulfill({ contentType: "text/html", body: "<!doctype html><title>Home</title>" }),
    );
    await walk.ready();
    await walk.call("teleport", [1, 0, 1], 20);
    before = await walk.picture();
    eye = (await walk.state()).camera.position;
  });
  afterAll(() => walk.page.close());

  test.each([
    ["a missing scene file", "absent.scene.json", /absent\.scene\.json.*not found/],
    ["a missing model", "lost.scene.json", /line \d+, environment\.model.*nowhere\.glb/],
    ["a web page in a missing model's place", "spa.scene.json", /fallback\.glb/],
    ["a truncated model", "cut.glb", /cut\.glb.*(cut short|truncated)/],
    ["a picture named as a model", "picture.glb", /picture\.glb.*PNG/],
    ["broken JSON", "syntax.scene.json", /syntax\.scene\.json, line \d/],
    ["a wrong field", "field.scene.json", /field\.scene\.json, line \d+, spawn\.position/],
    ["a misspelt effect", "effect.scene.json", /effects\[0\]\.effect.*Did you mean "fire"/],
    ["an unknown starting view", "view.scene.json", /view.*balcony/],
  ])("%s is named on the page, and the scene stays", async (_, file, expected) => {
    const message = await messageOfFailed(walk.page, "load", file);
    expect(message).toMatch(expected);
    expect(await walk.page.getByRole("alert").innerText()).toContain(message);
    expect(await walk.page.getByRole("progressbar").count()).toBe(0);
    expect((await walk.state()).camera.position).toEqual(eye);
  });

  test("after all that the picture is as it was", async () => {
    expect((await walk.picture()).difference(before)).toBe(0);
  });

  test("a damaged image in a model is a warning, and the model is shown", async () => {
    await walk.load("bad-image.glb");
    expect(await walk.page.getByRole("status").innerText()).toContain("bad-image.glb");
  });

  test("a bad argument to the API names the cause", async () => {
    await expect(walk.call("setCamera", "third-persn")).rejects.toThrow(
      'Did you mean "third-person"',
    );
    await expect(walk.advance(-1)).rejects.toThrow("Cannot advance by -1");
    await expect(walk.call("effects.move", "none", [0, 0, 0])).rejects.toThrow('"none"');
    const misplaced = { id: "a", effect: "fire", position: [0, "up", 0] };
    await expect(walk.call("effects.add", misplaced)).rejects.toThrow("position");
    expect((await walk.state()).effects).toEqual([]);
  });

  test("a broken character is named, the rest loads, and an author's text stays text", async () => {
    await walk.load("guest.scene.json");
    expect(await walk.page.getByRole("alert").innerText()).toContain("cut.glb");
    await walk.page.getByRole("button", { name: "Dismiss" }).click();
    expect(await walk.page.getByRole("alert").count()).toBe(0);
    await walk.page.getByRole("button", { name: "Views", exact: true }).click();
    expect(await walk.page.getByText(MARKUP).count()).toBe(2);
    expect(await walk.page.locator("img").count()).toBe(0);
  });
});

test("a failed start shows why, and a later load recovers", async () => {
  const walk = await open({ scene: "cut.glb" });
  const message = await messageOfFailed(walk.page, "ready");
  expect(message).toContain("cut.glb");
  expect(await walk.page.getByRole("alert").innerText()).toContain(message);
  await walk.load("court.glb");
  expect(await walk.page.getByRole("alert").count()).toBe(0);
  expect((await walk.state()).visitor.grounded).toBe(true);
  expect(walk.faults).toEqual([]);
  await walk.page.close();
});

test("a browser with no WebGL2 is told so", async () => {
  const before = (page) =>
    page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const walk = await open({ renderer: "webgpu" }, { before });
  expect(await messageOfFailed(walk.page, "ready")).toContain("WebGL2");
  expect(await walk.page.getByRole("alert").innerText()).toContain("hardware acceleration");
  await walk.page.close();
});

test.each([
  ["is absent", () => delete Navigator.prototype.gpu],
  [
    "refuses a device",
    () => (GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error("no"))),
  ],
])("where WebGPU %s, WebGL2 takes over, behind a progress bar", async (_, breakWebGpu) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const before = async (page) => {
    await page.addInitScript(breakWebGpu);
    await page.route("**/court.glb", (route) => held.then(() => route.continue()));
  };
  const walk = await openWalkthrough(browser, server, {}, { before });
  expect(await walk.page.getByRole("progressbar").isVisible()).toBe(true);
  release();
  expect((await walk.state()).renderer).toBe("webgl2");
  expect(await walk.page.getByRole("progressbar").count()).toBe(0);
  expect((await walk.picture()).contrast()).toBeGreaterThan(10);
  await walk.page.close();
});
