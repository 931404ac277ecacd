import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "@jest/globals";
import { distance } from "../../src/core/vector";
import { launchBrowser } from "../../scripts/browser/launch";
import { openPage, serveTestPages } from "../support/browser";
import { fingersOn } from "../support/fingers";

let browser, server, page, faults, devtools, touch;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveTestPages()]);
  ({ page, faults } = await openPage(browser, `${server.url}roam.html`, {
    width: 640,
    height: 400,
  }));
  devtools = await page.context().newCDPSession(page);
  touch = await fingersOn(page);
  page.setDefaultTimeout(0);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));
beforeEach(() => page.evaluate(() => window.start("page")));
afterEach(() => expect(faults.splice(0)).toEqual([]));

const START = [0, 0, 6];
const advance = (seconds = 0, index = 0) =>
  page.evaluate(([time, at]) => window.visitors[at].advance(time), [seconds, index]);

/** Metres walked in half a second with some keys down. */
async function walkWith(...keys) {
  const before = await advance(0.5);
  for (const key of keys) await page.keyboard.down(key);
  const after = await advance(0.5);
  for (const key of keys) await page.keyboard.up(key);
  return after.position.map(
    (value, axis) => Math.round((value - before.position[axis]) * 10) / 10 + 0,
  );
}

async function drag(from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
}

describe("keys", () => {
  test("move the visitor without a click first, and do not scroll the page", async () => {
    expect(await walkWith("KeyW")).toEqual([0, 0, -0.8]);
    expect(await walkWith("ArrowDown")).toEqual([0, 0, 0.8]);
    expect(await walkWith("KeyA")).toEqual([-0.8, 0, 0]);
    expect(await walkWith("ShiftRight", "ArrowRight")).toEqual([1.7, 0, 0]);
    expect(await page.evaluate(() => window.scrollY)).toBe(0);
  });

  test.each(["z", "ц", "W"])("work by position when W types %s", async (key) => {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key });
    expect((await advance(0.5)).velocity[2]).toBeCloseTo(-1.6, 2);
    await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code: "KeyW", key: "w" });
    expect((await advance(0.5)).velocity[2]).toBeCloseTo(0, 5);
  });

  test("a tap of Space between two steps jumps", async () => {
    await page.keyboard.press("Space");
    expect((await advance(0.2)).position[1]).toBeGreaterThan(0.4);
  });

  test("choose cameras, and Home returns to the spawn", async () => {
    await walkWith("KeyD");
    const cameras = [];
    for (const key of ["KeyV", "Digit1", "Digit7", "Digit0", "KeyV", "Digit1", "Home"]) {
      await page.keyboard.press(key);
      cameras.push((await advance()).camera);
    }
    const [first, third] = ["first-person", "third-person"];
    expect(cameras).toEqual([third, "high", "high", third, first, "high", first]);
    expect(distance((await advance()).position, START)).toBeLessThan(0.01);
  });

  test("with Control or Alt are left to the browser", async () => {
    expect(await walkWith("Control", "KeyA")).toEqual([0, 0, 0]);
    await page.keyboard.press("Alt+KeyV");
    expect((await advance()).camera).toBe("first-person");
  });

  test.each([
    ["the window blurs", () => window.dispatchEvent(new Event("blur"))],
    ["the tab is hidden", () => document.dispatchEvent(new Event("visibilitychange"))],
    ["a dialog opens", () => document.querySelector("dialog").showModal()],
    ["a field takes the focus", () => document.querySelector("input").focus()],
  ])("that are held stop when %s", async (_, interrupt) => {
    await page.keyboard.down("KeyW");
    expect((await advance(0.5)).velocity[2]).toBeCloseTo(-1.6, 2);
    await page.evaluate(interrupt);
    expect((await advance(0.1)).velocity[2]).toBeCloseTo(0, 5);
    await page.keyboard.up("KeyW");
    await page.evaluate(() => document.querySelector("dialog").close());
  });

  test.each(["input", "[contenteditable]"])("typed or composed in %s never move", async (field) => {
    await page.click(field);
    expect(await walkWith("KeyW", "Space", "KeyV")).toEqual([0, 0, 0]);
    await devtools.send("Input.imeSetComposition", {
      text: "わ",
      selectionStart: 1,
      selectionEnd: 1,
    });
    expect(await walkWith("KeyA")).toEqual([0, 0, 0]);
    expect((await advance()).camera).toBe("first-person");
    expect(await page.$eval(field, (it) => it.value ?? it.textContent)).toMatch(/w\sv/);
    await page.mouse.click(50, 50);
    expect(await walkWith("KeyW")).toEqual([0, 0, -0.8]);
  });

  test("Space jumps after a click on a button, but presses one that was reached by Tab", async () => {
    await page.click("button");
    await page.keyboard.press("Space");
    expect((await advance(0.1)).grounded).toBe(false);
    expect(await page.evaluate(() => window.clicks)).toBe(1);

    await advance(1);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Space");
    expect((await advance(0.1)).grounded).toBe(true);
    expect(await page.evaluate(() => window.clicks)).toBe(2);
  });

  test("of two walkthroughs on a page go to the one with the focus", async () => {
    await page.evaluate(() => window.start("focus"));
    const speeds = async () =>
      [await advance(0.2, 0), await advance(0.2, 1)].map(({ velocity }) => velocity[2] < -1);
    await page.keyboard.down("KeyW");
    expect(await speeds()).toEqual([false, false]);
    await page.mouse.click(450, 50);
    await page.keyboard.down("KeyW");
    expect(await speeds()).toEqual([false, true]);
    await page.mouse.click(50, 50);
    expect(await speeds()).toEqual([false, false]);
    await page.keyboard.up("KeyW");
  });
});

describe("pointers", () => {
  test("a drag looks around, and ends when it is released outside the window", async () => {
    await drag([100, 60], [550, 60]);
    expect(distance((await advance()).pose.forward, [1, 0, 0])).toBeLessThan(0.01);
    await page.mouse.move(1000, 60);
    await page.mouse.up();
    await page.mouse.move(100, 100);
    const { pose, taps } = await advance();
    expect(distance(pose.forward, [0, 0, 1])).toBeLessThan(0.01);
    expect(taps).toEqual([]);
  });

  test("a press at an effect's pixel drags it while the camera holds still", async () => {
    const before = await advance();
    const [x, y] = before.screen;
    await page.mouse.move(x, y);
    expect(await advance()).toMatchObject({ hovered: "fire", cursor: "grab" });
    await drag([x, y], [x + 60, y]);
    await page.mouse.wheel(0, -200);
    await page.waitForFunction(() => window.visitors[0].advance(0).fire[1] > 0.1);
    const during = await advance(0.1);
    expect(during).toMatchObject({ dragging: "fire", cursor: "grabbing" });
    expect(during.pose.forward).toEqual(before.pose.forward);
    expect(distance(during.fire, [0.92, 0.4, 2])).toBeLessThan(0.02);
    await page.mouse.up();
    expect(await advance(0.1)).toMatchObject({
      fire: during.fire,
      selected: "fire",
      dragging: undefined,
    });
    await page.mouse.click(20, 20);
    expect(await advance()).toMatchObject({ selected: undefined, taps: [[20, 20]] });
  });

  test("an effect dragged at the sky stays on the ground, and Escape puts it back", async () => {
    const before = await advance();
    await drag(before.screen, [390, 2]);
    const { fire } = await advance();
    expect(fire[0]).toBeGreaterThan(1);
    expect(Math.abs(fire[1] - 0.2 * Math.round(fire[1] / 0.2))).toBeLessThan(0.01);
    await page.keyboard.press("Escape");
    await page.mouse.move(100, 200);
    await page.mouse.up();
    expect(await advance()).toMatchObject({ fire: before.fire, pose: before.pose });
  });

  test("the wheel zooms third person", async () => {
    await page.keyboard.press("KeyV");
    const before = await advance(1);
    await page.mouse.move(50, 50);
    await page.mouse.wheel(0, 300);
    await page.waitForFunction(
      (z) => window.visitors[0].advance(1).pose.position[2] > z + 1,
      before.pose.position[2],
    );
    expect(await page.evaluate(() => window.scrollY)).toBe(0);
  });

  test.each([[[0, 1, 2]], [[2, 0, 1]], [[1, 2, 0]], [[]]])(
    "after three fingers are lifted in the order %j, or cancelled, the next gesture works",
    async (order) => {
      const [x, y] = (await advance()).screen;
      const fingers = [
        [0, x, y],
        [1, 40, 40],
        [2, 340, 40],
      ];
      for (const count of [1, 2, 3]) await touch("touchStart", ...fingers.slice(0, count));
      expect((await advance()).dragging).toBe("fire");
      for (const index of order) await touch("touchEnd", fingers[index]);
      if (order.length === 0) await touch("touchCancel");
      expect((await advance()).dragging).toBeUndefined();

      await touch("touchStart", [0, 50, 50]);
      await touch("touchMove", [0, 200, 50]);
      await touch("touchEnd");
      expect((await advance()).pose.forward[0]).toBeCloseTo(0.5, 2);
    },
  );
});

test("the navmesh is built in a worker, and the visitor walks its route until a key is pressed", async () => {
  const worker = page.waitForEvent("worker");
  await page.evaluate(async () => {
    window.visitors[0].roam.navMesh = await window.buildNavMesh();
  });
  expect((await worker).url()).toContain(server.url);
  const walkTo = (goal) => page.evaluate((to) => window.visitors[0].roam.walkTo(to), goal);
  expect(await walkTo([2, 1.6, -6])).toBe(true);
  expect(distance((await advance(10)).position, [2, 1.6, -6])).toBeLessThan(0.1);
  await walkTo(START);
  expect((await advance(1)).goal).toBeDefined();
  await walkWith("KeyA");
  expect((await advance()).goal).toBeUndefined();
});
