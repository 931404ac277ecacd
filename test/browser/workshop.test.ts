import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { PNG } from "pngjs";
import { launchBrowser } from "../../scripts/browser/launch";
import { readVcc } from "../../src/algorithms/formats/vcc/vcc";
import { openPage } from "../support/browser";
import { Picture, sceneOf, serveFiles } from "../support/walkthrough";

const ENDLESS = `export default {
  name: "mine.endless", about: "It never ends.", inputs: [{ name: "mesh", needs: ["mesh"] }],
  parameters: {}, run(_inputs, _settings, job) { job.progress(0.25); for (;;); },
};`;

let browser, server, page, faults;
const fetched = [];
beforeAll(async () => {
  const files = {
    "a.scene.json": sceneOf("floor.obj"),
    "floor.obj": "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n",
    "guide.glb": readFileSync("assets/guide.glb"),
    "scholar.glb": readFileSync("assets/scholar.glb"),
  };
  [browser, server] = await Promise.all([launchBrowser(), serveFiles(files)]);
  const query = "workshop=scholar.glb&workshop=guide.glb&clock=manual&quality=low&renderer=webgl2";
  const before = (opened) => opened.context().on("request", (each) => fetched.push(each.url()));
  const size = { width: 940, height: 520 };
  ({ page, faults } = await openPage(browser, `${server.url}?${query}`, { ...size, before }));
  await button("Close guide.glb").waitFor();
});
afterAll(() => Promise.all([browser.close(), server.close()]));

const button = (name) => page.getByRole("button", { name, exact: true });
const choose = (name, label) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const view = () => page.getByRole("img", { name: "The model" });

async function picture() {
  await page.locator("canvas[aria-busy=false]").waitFor();
  return new Picture(PNG.sync.read(await page.screenshot({ clip: await view().boundingBox() })));
}

/** A place in the view, from shares of its width and height. */
async function placeAt(across, down) {
  const { x, y, width, height } = await view().boundingBox();
  return [x + across * width, y + down * height];
}

test("a click measures geodesics by two methods, painted side by side", async () => {
  await button("Geodesic").click();
  await choose("Compare with", "Heat");
  await page.mouse.click(...(await placeAt(0.47, 0.6)));
  await page.getByText("Mean difference").waitFor();
  expect(await page.getByRole("figure", { name: "Legend" }).count()).toBe(2);
  const painted = await picture();
  const isRampBlue = ([red, green, blue]) => blue > red + 45 && blue > green + 20;
  for (const middle of [0.25, 0.75]) {
    expect(painted.share(isRampBlue, [middle - 0.05, 0.5, middle, 0.7])).toBeGreaterThan(0.1);
  }
  await button("Clear the result").click();
  expect(fetched.filter((url) => /\.wasm|havok|navmesh/i.test(url))).toEqual([]);
});

test("a joint is dragged to a pose, which is undone", async () => {
  await page.getByRole("tab", { name: "Pose" }).click();
  const atRest = await picture();
  // The knee is the one white dot in this part of the view.
  const isJoint = (color) => Math.min(...color) > 235;
  const spots = Array.from({ length: 30 * 30 }, (_, at) => [
    0.5 + (at % 30) / 400,
    0.6 + Math.floor(at / 30) / 200,
  ]);
  const knee = spots.find(([x, y]) => atRest.share(isJoint, [x, y, x + 0.005, y + 0.005]) > 0.5);
  await page.mouse.move(...(await placeAt(...knee)));
  await page.mouse.down();
  await page.mouse.move(...(await placeAt(knee[0] + 0.15, knee[1] - 0.1)), { steps: 2 });
  await page.mouse.up();
  const joint = page.getByRole("combobox", { name: "Joint", exact: true });
  expect(await joint.locator(":checked").textContent()).toBe("leftLowerLeg");
  expect((await picture()).difference(atRest)).toBeGreaterThan(1);
  await button("Undo posing").click();
  expect(await button("Keep as a clip").isDisabled()).toBe(true);
  await page.getByRole("tab", { name: "Algorithms" }).click();
});

test("a user's method shows its progress, and is cancelled though it never yields", async () => {
  const chooser = page.waitForEvent("filechooser");
  await button("Yours").click();
  await (
    await chooser
  ).setFiles({ name: "mine.js", mimeType: "text/javascript", buffer: Buffer.from(ENDLESS) });
  await page.getByText("It never ends.").waitFor();
  await button("Run").click();
  await page.locator("[role=progressbar][aria-valuenow='25']").waitFor();
  await button("Cancel").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
});

test("a fusion is exported, and walks as the avatar", async () => {
  await button("Fuse").click();
  await button("Run").click();
  await button("Undo fuse.joint").waitFor();
  const download = page.waitForEvent("download");
  await button("Export").click();
  await page.getByRole("menuitem", { name: /^VCC/ }).click();
  const { character } = readVcc(readFileSync(await (await download).path()), "guide.vcc");
  expect(character.materials).toHaveLength(2);

  await button("Use in a scene").click();
  await page.setViewportSize({ width: 400, height: 330 });
  await button("Walk now").click();
  await page.waitForFunction(() => window.emberwalk?.ready.then(() => true));
  await page.keyboard.down("KeyW");
  const { visitor, camera, head } = await page.evaluate(async () => {
    await window.emberwalk.advance(1);
    return {
      ...(await window.emberwalk.state()),
      head: window.emberwalk.characters.joint("visitor", "head"),
    };
  });
  expect(camera.id).toBe("third-person");
  expect(head).toEqual(
    [visitor.position[0], 1.45, visitor.position[2]].map((each) => expect.closeTo(each, 0)),
  );
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
  expect(faults).toEqual([]);
});
