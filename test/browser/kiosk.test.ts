import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import { PNG } from "pngjs";
import { launchBrowser } from "../../scripts/browser/launch";
import { ANNEX, HALL, PORTAL, ROOM, soakFiles } from "../../scripts/soak/scene";
import { Soak } from "../../scripts/soak/soak";
import { Subject, VIEWPORT } from "../../scripts/soak/subject";
import { findLeaks } from "../../scripts/soak/verdict";
import { Picture, serveFiles } from "../support/walkthrough";

const IDLE_SECONDS = 12;
const { width, height } = VIEWPORT;
const files = soakFiles(IDLE_SECONDS);

let browser, server, kiosk, page;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveFiles(files)]);
  kiosk = await Subject.create(browser);
  page = kiosk.page;
  page.setDefaultTimeout(0);
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => window.locks[window.locks.push(new EventTarget()) - 1];
  });
  await kiosk.open(server.url, { renderer: "webgl2", edit: "", workshop: "" });
});
afterEach(() => expect(kiosk.faults.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), server.close()]));

const language = () => page.locator(".ew-operator-layer > div").getAttribute("lang");
const placesOf = ({ effects }) =>
  Object.fromEntries(effects.map((each) => [each.id, each.position]));
const near = (vector) => vector.map((value) => expect.closeTo(value, 1));
const button = (name) => page.getByRole("button", { name, exact: true });

/** Leaves the scene as a busy visitor would. The landing's rule counts a climb and moves the lamp. */
async function meddle() {
  await page.evaluate(() => {
    const { emberwalk } = window;
    emberwalk.teleport([-4.5, 1.2, -4.5], 200);
    emberwalk.setCamera("third-person");
    emberwalk.setSky({ time: "night" });
    emberwalk.effects.move("fire", [-3, 0, 0]);
    emberwalk.effects.add({ id: "added", effect: "light", position: [-3, 1, -2] });
  });
  return kiosk.advance(3);
}

async function picture() {
  const style = ".ew-hud { visibility: hidden }";
  return new Picture(PNG.sync.read(await page.screenshot({ style })));
}

test("an idle visit ends in a countdown and a whole reset, and a tour plays until a touch", async () => {
  const start = await kiosk.advance(0);
  await meddle();
  await page.tap(".ew-other-language");
  await button("声音").tap();
  await page.getByRole("slider").fill("0.2");
  await kiosk.advance(IDLE_SECONDS - 2);
  expect(await page.getByRole("timer").textContent()).toBe("2 秒后重新开始");
  await kiosk.tap([width / 2, height / 2]);
  expect((await kiosk.advance(IDLE_SECONDS - 0.1)).variables).toEqual({ climbs: 1 });

  const reset = await kiosk.advance(0.2);
  expect(await kiosk.phase()).toBe("attract");
  expect(await language()).toBe("en");
  expect((await kiosk.advance(18)).tour).toMatchObject({ id: "round", stop: 1 });
  await kiosk.tap([width / 2, 0.75 * height]);
  const woken = await kiosk.advance(1);
  for (const state of [reset, woken]) {
    expect(state).toMatchObject({ sky: start.sky, variables: { climbs: 0 }, tour: null });
    expect(state.camera).toEqual({
      id: "first-person",
      position: near(start.camera.position),
      forward: near(start.camera.forward),
    });
    expect(placesOf(state)).toEqual(placesOf(start));
  }
  expect(await page.getByRole("dialog").count()).toBe(0);
  await button("Sound").tap();
  expect(await page.getByRole("slider").inputValue()).toBe("0.8");
  await page.keyboard.press("Escape");
});

test("a drifting stick is not activity, and a pushed one and a tour are", async () => {
  const tilt = (axis) =>
    page.evaluate((value) => {
      const pad = { index: 0, connected: true, axes: [value, 0, 0, 0], buttons: [] };
      navigator.getGamepads = () => (value === undefined ? [] : [pad]);
    }, axis);
  await tilt(0.3);
  await kiosk.advance(IDLE_SECONDS);
  expect(await kiosk.phase()).toBe("attract");
  await tilt(1);
  await kiosk.advance(0.1);
  expect(await kiosk.phase()).toBe("visit");
  await tilt(undefined);
  await page.evaluate(() => window.emberwalk.tours.start("round"));
  await kiosk.advance(IDLE_SECONDS + 1);
  expect(await kiosk.phase()).toBe("visit");
});

test("a visitor cannot leave the page, zoom it or open the editor, and the screen stays on", async () => {
  const address = page.url();
  await page.evaluate(() => {
    window.unrefused = [];
    for (const type of ["contextmenu", "drop", "keydown"]) {
      addEventListener(type, (event) => event.defaultPrevented || window.unrefused.push(type));
    }
    const link = Object.assign(document.createElement("a"), { href: "/elsewhere", id: "stray" });
    link.textContent = "A link that something has let in";
    link.style.cssText = "position:fixed;inset:0;z-index:9";
    document.body.append(link);
  });
  await kiosk.tap([50, 10]);
  const { devTools } = kiosk;
  await kiosk.swipe([[[50, 10], [50, 10]]], () => page.waitForTimeout(1100)); // prettier-ignore
  await kiosk.swipe([[[190, 150], [40, 150]], [[210, 150], [360, 150]]]); // prettier-ignore
  await kiosk.swipe([[[1, 150], [390, 150]]]); // prettier-ignore
  await page.mouse.click(50, 10, { button: "right" });
  await page.mouse.click(50, 10, { button: "middle" });
  await page.keyboard.press("F5");
  const data = { items: [], files: [path.join(server.folder, "room.obj")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 150, data });
  }
  const after = await page.evaluate(async () => {
    for (let swipes = 0; swipes < 4; swipes++) {
      history.back();
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    }
    document.getElementById("stray").remove();
    window.locks[0].dispatchEvent(new Event("release"));
    document.dispatchEvent(new Event("visibilitychange"));
    window.emberwalk.hotspots.open("plinth");
    await window.emberwalk.advance(0);
    return {
      unrefused: window.unrefused,
      zoom: visualViewport.scale,
      selected: String(getSelection()),
      locks: window.locks.length,
      links: document.links.length,
      hasTools: document.querySelector(".ui-button") !== null,
    };
  });
  expect(after).toEqual({
    unrefused: [],
    zoom: 1,
    selected: "",
    locks: 2,
    links: 0,
    hasTools: false,
  });
  expect([page.url(), await page.title()]).toEqual([address, "The hall"]);
  expect(page.context().pages()).toHaveLength(1);
  await page.evaluate(() => window.emberwalk.hotspots.close());
});

test("after a lost context the visit goes on as it was, particles too", async () => {
  const before = await meddle();
  const seen = await picture();
  const after = await kiosk.loseContext();
  expect(after).toMatchObject({ sky: before.sky, variables: before.variables });
  expect(after.camera).toMatchObject({ id: "third-person", forward: near(before.camera.forward) });
  expect(after.visitor.position).toEqual(near(before.visitor.position));
  expect(placesOf(after)).toEqual(placesOf(before));
  expect(after.stats.particles).toBeGreaterThan(0.5 * before.stats.particles);
  await kiosk.advance(1);
  expect((await picture()).difference(seen)).toBeLessThan(0.3 * seen.contrast());
  expect(await page.locator("canvas").count()).toBe(1);
});

test("the operator's corners and PIN open the panel, which exports the log", async () => {
  for (const corner of [[9, 9], [width - 9, 9], [width - 9, height - 9], [9, height - 9]]) await kiosk.tap(corner); // prettier-ignore
  expect(await page.getByRole("dialog", { name: "Operator" }).count()).toBe(1);
  await page.keyboard.type("1111");
  expect(await button("Export log").count()).toBe(0);
  await page.keyboard.type("2468");
  const [download] = await Promise.all([page.waitForEvent("download"), button("Export log").tap()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/context was lost[^]*scene is back/);
  await button("Statistics").tap();
  await kiosk.advance(0.1);
  expect(await page.getByRole("region", { name: "Statistics" }).innerText()).toMatch(
    /Draws\s+[1-9]/,
  );
  await button("Statistics").tap();
  await button("Start over").tap();
  expect(await kiosk.phase()).toBe("attract");
});

test("fifty scene switches, most of them cut short, leave nothing behind", async () => {
  const censuses = [];
  for (let round = 0; round < 3; round++) {
    await page.evaluate(
      async ([annex, hall]) => {
        const loads = [];
        for (let load = 0; load < 16; load++) {
          loads.push(window.emberwalk.load(load % 2 ? annex : hall));
          await new Promise((resolve) => setTimeout(resolve, load ** 2 / 3));
        }
        await Promise.all([...loads, window.emberwalk.load(hall)]);
      },
      [ANNEX, HALL],
    );
    await kiosk.advance(0);
    // The first round is the warm-up.
    if (round > 0) censuses.push(await kiosk.census());
  }
  expect(findLeaks(censuses)).toEqual([]);
});

test("a short soak finds no fault", async () => {
  const switchScene = () => page.evaluate((spot) => window.emberwalk.teleport(spot), PORTAL);
  const plan = {
    seconds: 150,
    seed: 1,
    switches: 1,
    losses: 0,
    censuses: 1,
    mostWhims: 4,
    longestLull: 10,
  };
  const report = await new Soak(kiosk, { ...plan, switchScene, bounds: ROOM }).run();
  expect(report).toMatchObject({ switches: 1, failures: [] });
});

test("an uncaught error brings a reload once nobody is there, and so does a failed load", async () => {
  await page.evaluate(() => void setTimeout(() => null.fault));
  await page.route(`**/${HALL}`, (route) => route.fulfill({ body: "{" }));
  await kiosk.advance(0);
  expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].type)).toBe(
    "navigate",
  );
  await Promise.all([
    page.waitForEvent("load"),
    kiosk.advance(IDLE_SECONDS).catch(() => undefined),
  ]);
  await page.getByRole("alert").waitFor();
  await page.unrouteAll();
  await page.waitForEvent("load");
  const log = await page.evaluate(() => localStorage.getItem("emberwalk.kiosk.log"));
  expect(log).toMatch(
    /Uncaught error.*fault.*because of an uncaught.*line 1.*nothing is being drawn/,
  );
  expect(kiosk.faults.splice(0)).toEqual([expect.stringContaining("fault")]);
});

test("an ordinary page on WebGPU sheds quality with no compiling, and outlives its device", async () => {
  await page.addInitScript(() => {
    // Each frame seems to take a quarter of a second, however quick the machine is.
    const request = window.requestAnimationFrame;
    let [last, frames] = [0, 0];
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        if (time !== last) frames++;
        last = time;
        callback(250 * frames);
      });
  });
  await page.goto(`${server.url}?renderer=webgpu`);
  const shed = await page.evaluate(async () => {
    const { emberwalk, probe } = window;
    await emberwalk.ready;
    emberwalk.teleport([1, 0, 3]);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("canvas");
    const [compiled, pixels] = [probe.compiled(), canvas.width];
    while (canvas.width > 0.4 * pixels) await new Promise(requestAnimationFrame);
    const more = probe.compiled() - compiled;
    probe.loseContext();
    while (canvas.isConnected) await new Promise(requestAnimationFrame);
    await emberwalk.advance(0.1);
    return { more, state: await emberwalk.state() };
  });
  expect(shed).toMatchObject({
    more: 0,
    state: { renderer: "webgpu", visitor: { position: near([1, 0, 3]) } },
  });
  expect(shed.state.stats.particles).toBeGreaterThan(10);
  expect((await picture()).contrast()).toBeGreaterThan(5);
});
