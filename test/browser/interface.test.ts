import { createRequire } from "node:module";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { distance } from "../../src/core/vector";
import { openPage, serveTestPages, wishForStillness } from "../support/browser";
import { fingersOn } from "../support/fingers";

const DESKTOP = { width: 1000, height: 600 };
const PIXEL = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";
const PANELS = ["Exhibits", "Map", "Views", "Effects", "Sky", "Sound", "Help", "More"];
let browser, server, page, faults, touch;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveTestPages()]);
  ({ page, faults } = await openPage(browser, `${server.url}interface.html`, DESKTOP));
  page.setDefaultTimeout(0);
  touch = await fingersOn(page);
  await wishForStillness(page, true);
  await page.waitForFunction(() => window.start);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));
beforeEach(() => page.evaluate(() => window.start()));
afterEach(() => expect(faults.splice(0)).toEqual([]));

const advance = (seconds = 0) => page.evaluate((time) => window.advance(time), seconds);
const show = (change) => page.evaluate((given) => window.show(given), change);
const calls = () => page.evaluate(() => window.calls.splice(0));
const button = (name) => page.getByRole("button", { name, exact: true });
const press = (name) => button(name).dispatchEvent("click");
const textOf = (selector) => page.locator(selector).allTextContents();
const focused = () =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const screenOf = (point) => page.evaluate((given) => window.roam.screenOf(given), point);

async function resize(size) {
  await page.setViewportSize(size);
  await page.waitForFunction(
    ({ width, height }) => innerWidth === width && innerHeight === height,
    size,
  );
}

async function swipe(from, to) {
  await touch("touchStart", [0, ...from]);
  await touch("touchMove", [0, ...to]);
  await touch("touchEnd");
}

describe("fingers", () => {
  test("a tap that rolls a little walks there, and a longer drag only looks", async () => {
    const [x, y] = await screenOf([-2, 0, 2]);
    await swipe([x - 6, y], [x, y]);
    expect(await textOf(".ew-hint")).toEqual(["Tap the ground to walk · drag to look"]);
    const there = await advance(6);
    expect(distance(there.position, [-2, 0, 2])).toBeLessThan(0.2);
    await swipe([300, 400], [450, 400]);
    const after = await advance(1);
    expect(after.position).toEqual(there.position);
    expect(after.heading).toBeCloseTo(there.heading - 30, 0);
  });

  test("a pinch zooms first person, and is no tap", async () => {
    await touch("touchStart", [0, 450, 400], [1, 550, 400]);
    await touch("touchMove", [0, 400, 400], [1, 600, 400]);
    await touch("touchEnd");
    expect(await advance()).toMatchObject({
      goal: undefined,
      pose: { fov: expect.closeTo(32.2, 1) },
    });
  });

  test("an effect dragged over the stairs and at the sky stays on them, in a still view", async () => {
    const before = await advance();
    const [grip, foot, step] = await Promise.all(
      [[2, 0.5, 3], before.fire, [-7.5, 0.6, -0.25]].map(screenOf),
    );
    await touch("touchStart", [0, ...grip]);
    await touch("touchMove", [0, step[0], step[1] + grip[1] - foot[1]]);
    await page.waitForFunction(() => window.advance(0).fire[0] < 0);
    expect(distance((await advance()).fire, [-7.5, 0.6, -0.25])).toBeLessThan(0.3);
    await touch("touchMove", [0, step[0], 2]);
    await touch("touchEnd");
    const { fire, pose } = await advance();
    const gap = await page.evaluate(
      ([x, y, z]) => window.roam.handling.surfaces.below([x, y + 0.1, z]).distance,
      fire,
    );
    expect(gap).toBeCloseTo(0.1, 2);
    expect(fire[1]).toBeLessThan(3.1);
    expect(pose).toEqual(before.pose);
  });

  test.each([[[0, 1, 2]], [[2, 1, 0]], [[]]])(
    "a thumb on the stick walks while others look, and lifting %j, or a cancel, leaves nothing held",
    async (order) => {
      await page.evaluate(() => window.preferences.choose({ stick: true }));
      const { x, y, width } = await page.locator(".ew-stick").boundingBox();
      const fingers = [
        [0, x + width / 2, y + 5],
        [1, 400, 100],
        [2, 700, 100],
      ];
      for (const count of [1, 2, 3]) await touch("touchStart", ...fingers.slice(0, count));
      expect((await advance(0.5)).velocity[2]).toBeCloseTo(-1.6, 2);
      for (const index of order) await touch("touchEnd", fingers[index]);
      if (order.length === 0) await touch("touchCancel");
      expect((await advance(0.5)).velocity[2]).toBeCloseTo(0, 5);
      await swipe([300, 100], [450, 100]);
      expect((await advance()).pose.forward[0]).toBeCloseTo(0.5, 2);
    },
  );
});

test("a click on the map's upper storey goes there, and a pin opens its exhibit", async () => {
  await page.keyboard.press("KeyM");
  await page.locator(".ew-you").waitFor();
  expect(await textOf(".ew-pin")).toEqual(["1 The well"]);
  await press("Level 2");
  await button("2 The loft").waitFor();
  const { x, y, width, height } = await page.locator(".ew-plan canvas").boundingBox();
  await page.mouse.click(x + width * 0.3, y + height * 0.2);
  expect((await advance()).position[1]).toBeCloseTo(3, 1);
  await press("2 The loft");
  expect(await calls()).toEqual([["goToSee", [3, 4, -6]]]);
  expect(await textOf(".ew-sheet h2")).toEqual(["The loft"]);
});

test("keys alone open a panel, pick an effect, move it and turn the view", async () => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.locator("main > canvas").focus();
  await keys("Tab", "Tab", "Tab", "Tab", "Tab", "Enter", "Escape");
  expect(await focused()).toBe("Effects");
  await keys("Space", "Tab", "Tab", "Tab", "Tab", "Enter", "Tab", "Enter");
  expect([await focused(), ...(await textOf(".ew-hint"))]).toEqual([
    "Scene",
    "I J K L to move it · U and O for height",
  ]);
  for (const key of ["KeyJ", "KeyO", "KeyE"]) {
    await page.keyboard.down(key);
    await advance(0.5);
    await page.keyboard.up(key);
  }
  const { fire, heading } = await advance();
  expect(distance(fire, [1.25, 0.75, 3])).toBeLessThan(0.02);
  expect(heading).toBeCloseTo(-55, 0);
});

test("a gamepad walks, and works the interface", async () => {
  const push = (axes, ...indices) =>
    page.evaluate(
      ([given, presses]) => {
        for (const index of presses.flatMap((each) => [each, -1])) {
          const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === index }));
          navigator.getGamepads = () => [{ axes: given, buttons }];
          window.advance(0.5);
        }
        navigator.getGamepads = () => [];
        return window.advance(0);
      },
      [axes, indices],
    );
  expect((await push([0, -1, 0, 0], -1)).position[2]).toBeLessThan(7);
  expect(await textOf(".ew-hint")).toEqual(["Left stick to walk · right stick to look"]);
  const [a, b, start, right] = [0, 1, 9, 15];
  const after = await push([], start, right, right, right, a, right, right, a, b, b);
  expect([after.camera, await focused()]).toEqual(["third-person", "Scene"]);
});

test("a locked pointer looks around with no button held, until it is freed", async () => {
  await page.evaluate(() => window.preferences.choose({ pointerLock: true }));
  await page.mouse.click(500, 300);
  await page.locator(".ew-crosshair").waitFor();
  const before = await advance(0.1);
  // A headless browser's own mouse tells of no movement under a lock.
  const nudge = () =>
    page.dispatchEvent("canvas", "pointermove", { movementX: 100, pointerType: "mouse" });
  await nudge();
  const turned = await advance(0.1);
  expect(turned.heading).toBeCloseTo(before.heading - 20, 0);
  await page.evaluate(() => document.exitPointerLock());
  await page.locator(".ew-crosshair").waitFor({ state: "detached" });
  await nudge();
  expect(await advance(0.1)).toMatchObject({ heading: turned.heading, goal: undefined });
});

test("when pointer lock is refused there is no error: the click walks, and a drag still looks", async () => {
  await page.evaluate(() => {
    window.preferences.choose({ pointerLock: true });
    document.querySelector("canvas").requestPointerLock = () => Promise.reject(new DOMException());
  });
  await page.mouse.click(...(await screenOf([-2, 0, 2])));
  await page.waitForFunction(() => window.advance(0).goal);
  await page.mouse.down();
  await page.mouse.move(...(await screenOf([-2, 1, 2])), { steps: 3 });
  await page.mouse.up();
  expect((await advance()).pose.forward[1]).toBeGreaterThan(0.15);
});

test("the language changes live, and a reset closes panels and changes it back", async () => {
  await press("Exhibits");
  await press("中文");
  expect(await textOf("h1, .ew-sheet h2, strong")).toEqual(["老屋", "展品", "古井", "阁楼"]);
  expect([await page.title(), await page.getAttribute("html", "lang")]).toEqual(["老屋", "zh"]);
  await page.evaluate(() => window.preferences.reset());
  expect(await textOf("h1, .ew-sheet")).toEqual(["The house"]);
});

test("an author's text stays text, only http(s) is a link, and a kiosk has no way out", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const hotspot = {
    id: "a",
    title: markup,
    text: markup,
    audio: { state: "missing", file: markup },
  };
  await show({ hotspot: { ...hotspot, link: "javascript:alert(1)" }, caption: { text: markup } });
  expect(await page.locator("a, img").count()).toBe(0);
  expect(await textOf("h2, .ew-prose, .ew-caption")).toEqual([markup, markup, markup]);
  expect(await textOf(".ew-note")).toEqual([`${markup} could not be shown`]);

  await show({ hotspot: { ...hotspot, link: "https://example.org/a" } });
  expect(await page.getAttribute("a", "href")).toBe("https://example.org/a");
  await page.evaluate(() => window.store.update({ kiosk: { phase: "visit" } }));
  expect([await page.locator("a").count(), ...(await textOf(".ew-link"))]).toEqual([
    0,
    "example.org/a",
  ]);
  await press("More");
  expect((await textOf("button")).join()).not.toMatch(/Photo|Full screen|link|mouse/);
  await page.evaluate(() => window.store.update({ kiosk: { phase: "attract" } }));
  expect(await page.locator("button").count()).toBe(0);
});

test("tour controls ask for what they say, and captions of sounds can be turned off", async () => {
  const tour = {
    id: "round",
    title: "Round",
    stops: 3,
    stop: 1,
    caption: "Look.",
    phase: "showing",
  };
  await press("Tour");
  await show({ tour, caption: { text: "[Bang]", ofSound: true } });
  for (const name of ["Next stop", "Pause the tour"]) await press(name);
  await show({ tour: { ...tour, phase: "paused" } });
  for (const name of ["Resume the tour", "End the tour"]) await press(name);
  expect((await calls()).join(" ")).toBe("startTour,round goToStop,2 pauseTour resumeTour endTour");
  expect(await textOf(".ew-caption")).toEqual(["[Bang]"]);
  await press("Sound");
  await page.getByRole("switch", { name: "Captions" }).click();
  expect(await textOf(".ew-caption")).toEqual([]);
});

describe("with every panel open in turn", () => {
  const card = { id: "a", title: "Well", text: "Deep. ".repeat(300), transcript: "Splash." };
  const hotspot = { ...card, image: { state: "ready", url: PIXEL }, link: "https://example.org" };

  /** Opens each in the page, where it is quick, and collects what `inspect` finds there. */
  const inspectEach = (inspect) =>
    page.evaluate(`(async () => {
      const found = [];
      const look = async (name) => found.push(...(await (${inspect})()).map((it) => name + ": " + it));
      for (const name of ${JSON.stringify(PANELS)}) {
        [...document.querySelectorAll("button")].find((it) => it.textContent === name).click();
        do await new Promise((resolve) => setTimeout(resolve));
        while (document.querySelector(".ew-waiting"));
        await look(name);
      }
      show({ hotspot: ${JSON.stringify(hotspot)} });
      await look("card");
      roam.select("fire");
      show({ hotspot: undefined, tour: { title: "Round", stops: 3, stop: 0, phase: "paused" } });
      await look("tour");
      store.update({ warnings: [{ message: "Odd." }], loading: { fraction: 0.5 } });
      await look("notice");
      return found;
    })()`);

  test("axe finds no violation", async () => {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    const found = await inspectEach(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
    });
    expect(found).toEqual([]);
  });

  test.each([
    [320, 568],
    [480, 270],
    [2160, 3840],
  ])("nothing runs off a screen of %i by %i", async (width, height) => {
    await resize({ width, height });
    const found = await inspectEach(() =>
      [...document.querySelectorAll(".ew-panel")]
        .filter((panel) => {
          const { left, top, right, bottom } = panel.getBoundingClientRect();
          const isOut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          return isOut || panel.scrollWidth > panel.clientWidth + 1;
        })
        .map((panel) => panel.className),
    );
    await resize(DESKTOP);
    expect(found).toEqual([]);
  });
});
