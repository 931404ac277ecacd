import { truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { wav } from "../exhibit/wav";
import { openPage, serveTestPages } from "../support/browser";
import { boxObj, samplePng } from "../support/sample-files";
import { openWalkthrough, sceneOf, serveFiles } from "../support/walkthrough";
import { BAD_CALLS, NEED_A_SCENE, refusalsOf } from "./api-misuse";

const SIZE = { width: 480, height: 300 };
const MARKUP = '<img src="x" onerror="alert(1)"> & <b>bold</b>';
const SCENE = sceneOf("room.obj", {
  spawn: { position: [5, 0, 7], heading: 0 },
  cameras: [{ id: "corner", position: [1, 2, 1], target: [5, 1, 5] }],
  effects: [{ id: "hearth", effect: "fire", position: [2, 0, 7], intensity: 0.2 }],
  hotspots: [
    { id: "note", position: [5, 1.9, 3], text: MARKUP, image: "a #1.png", audio: "talk.wav" },
    { id: "film", title: "A film", position: [9, 1.6, 7], video: "film.webm" },
    { id: "outside", position: [3, 1.9, -2] },
  ],
  tours: [
    {
      id: "round",
      stops: [
        { camera: "corner", flightSeconds: 0, seconds: 0.5, narration: "talk.wav" },
        { camera: "corner", flightSeconds: 0, seconds: 0.5, narration: "lost.mp3" },
      ],
    },
  ],
  variables: [{ id: "clicks" }],
  rules: [
    {
      id: "count",
      when: { type: "click", target: "note" },
      do: [{ type: "add-to-variable", variable: "clicks" }],
    },
    {
      id: "leave",
      when: { type: "custom", name: "button" },
      do: [
        { type: "custom", name: "say", with: { words: "Goodbye" } },
        { type: "go-to-scene", scene: "wing/next.scene.json" },
      ],
    },
  ],
});

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser?.close());

describe("an exhibition", () => {
  let server, walk;
  const requested = [];
  beforeAll(async () => {
    server = await serveFiles({
      "a.scene.json": SCENE,
      "wing/next.scene.json": sceneOf("../room.obj", { spawn: { position: [2, 0, 2] } }),
      "room.obj": boxObj(),
      "a #1.png": samplePng(),
      "talk.wav": wav(2),
      "drop/My 100% #1.SCENE.JSON": sceneOf("大厅 #2 50%.OBJ", {
        title: "Dropped",
        spawn: SCENE.spawn,
      }),
      "drop/大厅 #2 50%.OBJ": boxObj(),
      "drop/huge.glb": "",
    });
    const before = (page) => {
      page.setDefaultTimeout(0);
      page.on("request", (request) => requested.push(request.url()));
      // These calls are made in the moment that the page has a walkthrough, before anything loads.
      return page.addInitScript(`
        window.refusalsOf = ${refusalsOf};
        Object.defineProperty(window, "emberwalk", { configurable: true, set(value) {
          Object.defineProperty(window, "emberwalk", { value });
          window.early = refusalsOf(${JSON.stringify(NEED_A_SCENE)});
        } });`);
    };
    walk = await openWalkthrough(browser, server, { renderer: "webgl2" }, { ...SIZE, before });
    await walk.ready();
  });
  afterAll(() => server?.close());
  afterEach(() => expect(walk.faults.splice(0).filter((text) => !/404/.test(text))).toEqual([]));

  const soundsAfter = async (seconds) => (await walk.advance(seconds), (await walk.state()).sounds);

  const refusals = (calls) => walk.page.evaluate((given) => window.refusalsOf(given), calls);

  test("starts in silence with no media read, and marks the hotspot that no wall hides", async () => {
    const picture = await walk.picture(1);
    const { hotspots, sounds } = await walk.state();
    expect([sounds, requested.filter((url) => /\.(wav|mp3|webm|png)$/.test(url))]).toEqual([
      [],
      [],
    ]);
    expect(hotspots.map(({ screen }) => screen !== null)).toEqual([true, false, false]);
    const [x, y] = [hotspots[0].screen[0] / SIZE.width, hotspots[0].screen[1] / SIZE.height];
    const isGold = ([red, , blue]) => red > 150 && red > blue + 30;
    expect(picture.share(isGold, [x - 0.04, y - 0.06, x + 0.04, y + 0.06])).toBeGreaterThan(0.04);
  });

  test("a call that is too early or has a bad argument names the cause, and changes nothing", async () => {
    expect(await walk.page.evaluate(() => window.early)).toEqual(
      NEED_A_SCENE.map(() => expect.stringMatching(/^EmberwalkError: .*still loading.*`ready`/)),
    );
    const before = await walk.state();
    const messages = await refusals(BAD_CALLS.map(([, ...call]) => call));
    expect(messages).toEqual(BAD_CALLS.map(([cause]) => expect.stringContaining(cause)));
    expect(messages.filter((text) => !text.startsWith("EmberwalkError"))).toEqual([]);
    expect(await walk.state()).toEqual(before);
    expect(await walk.page.getByRole("alert").count()).toBe(0);
  });

  test("a click opens the hotspot with its text as text, sets off its rule and starts the sound", async () => {
    const { page } = walk;
    await page.mouse.click(...(await walk.state()).hotspots[0].screen);
    const card = page.getByRole("dialog", { name: "note" });
    await card.getByText(MARKUP).waitFor();
    await page.waitForFunction(() => document.querySelector("audio")?.currentTime > 0);
    const widthOf = (image) => image.decode().then(() => image.naturalWidth);
    expect(await card.locator("img").evaluate(widthOf)).toBe(4);
    await walk.call("hotspots.close");
    // The audio device opens in its own time.
    let sounds = [];
    while (sounds.length === 0) sounds = await soundsAfter(0.3);
    expect(sounds).toEqual([
      { id: "hearth", gain: expect.any(Number), pan: expect.closeTo(-0.8, 1) },
    ]);
    expect((await walk.state()).variables).toEqual({ clicks: 1 });
  });

  test("a film plays from its own address", async () => {
    writeFileSync(
      path.join(server.folder, "film.webm"),
      Uint8Array.from(await walk.page.evaluate(recordFilm)),
    );
    await walk.call("hotspots.open", "film");
    await walk.page.waitForFunction(() => document.querySelector("video")?.videoWidth === 32);
    expect(await walk.page.locator("video").getAttribute("src")).toBe(`${server.url}film.webm`);
    await walk.call("hotspots.close");
  });

  test("a tour waits for its narration, names a missing one, and goes on", async () => {
    await walk.call("tours.start", "round");
    expect(await soundsAfter(1.5)).toContainEqual({ id: "narration", gain: 1, pan: 0 });
    expect(await walk.state()).toMatchObject({
      camera: { id: "corner" },
      tour: { id: "round", stop: 0, phase: "showing" },
    });
    await walk.page.getByText(/line \d+.*"lost.mp3" was not found/).waitFor({ state: "attached" });
    await walk.advance(2.5);
    expect(await walk.state()).toMatchObject({ camera: { id: "first-person" }, tour: null });
  });

  test("a program's own trigger and action lead to another scene", async () => {
    await walk.page.evaluate(() => {
      const { rules } = window.emberwalk;
      const run = ({ words }) => (window.said = words);
      rules.define("button", { kind: "trigger" });
      rules.define("say", { kind: "action", parameters: { words: { type: "text" } }, run });
      rules.fire("button");
    });
    await walk.advance(0.1);
    const { visitor, hotspots } = await walk.state();
    expect([await walk.page.evaluate(() => window.said), hotspots]).toEqual(["Goodbye", []]);
    expect(visitor.position[0]).toBeCloseTo(2);
  });

  test("a dropped file that is too large is refused unread, and files of any name open", async () => {
    const { page } = walk;
    const devtools = await page.context().newCDPSession(page);
    const drop = async (...names) => {
      const files = names.map((name) => path.join(server.folder, "drop", name));
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 150, data });
      }
    };
    // A file with a hole for its content takes no room on disk, and is more than a page could read.
    truncateSync(path.join(server.folder, "drop/huge.glb"), 2 ** 33);
    await drop("huge.glb");
    expect(await page.getByRole("alert").innerText()).toMatch(/"huge.glb" is larger than/);
    await drop("大厅 #2 50%.OBJ", "My 100% #1.SCENE.JSON");
    await page.waitForFunction(() => document.title === "Dropped");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("calls during a load go to the running scene, and after `dispose` all are refused", async () => {
    const others = [["load", "a.scene.json"], ["advance", 0], ["state"], ["on"], ["rules.define"]];
    const calls = [...NEED_A_SCENE, ...others];
    const [camera, ...messages] = await walk.page.evaluate(async (given) => {
      const loading = window.refusalsOf([["load", "a.scene.json"]]);
      window.emberwalk.setCamera("third-person");
      const { camera } = await window.emberwalk.state();
      window.emberwalk.dispose();
      window.emberwalk.dispose();
      return [camera.id, ...(await loading), ...(await window.refusalsOf(given))];
    }, calls);
    expect(camera).toBe("third-person");
    expect(new Set(messages)).toEqual(new Set([expect.stringContaining("disposed of")]));
  });
});

test("each built-in sound is made once, in a worker, and the mixer pans, fades with distance, dulls behind a wall and never clips", async () => {
  const server = await serveTestPages();
  const { page, faults } = await openPage(browser, `${server.url}mixer.html`);
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  const render = (...settings) => page.evaluate((given) => window.render(...given), settings);
  const left = await render("waterfall", [[-2, 0, 0]]);
  const [near, far] = [await render("fire", [[0, 0, -2]]), await render("fire", [[0, 0, -8]])];
  const [open, walled] = [
    await render("rain", [[0, 0, -2]]),
    await render("rain", [[0, 0, -2]], true),
  ];
  const salvo = await render("burst", Array(6).fill([0, 0, -1]));
  await server.close();

  expect(workers).toHaveLength(4);
  expect(left.left / left.right).toBeGreaterThan(6);
  expect(near.left / near.right).toBeCloseTo(1);
  expect(near.left / far.left).toBeCloseTo(4, 0);
  expect(walled.left / open.left).toBeLessThan(0.3);
  expect(salvo.peak).toBeLessThanOrEqual(1);
  expect(faults).toEqual([]);
});

test("a rule is built in the diagram by dragging and by keys, and lights up as it runs", async () => {
  const server = await serveTestPages();
  const size = { width: 1200, height: 640 };
  const { page, faults } = await openPage(browser, `${server.url}rule-diagram.html`, size);
  page.setDefaultTimeout(0);
  const palette = page.getByRole("group", { name: "Blocks" });
  const block = (path) => page.locator(`[data-path="${path}"]`);
  const gap = page.getByRole("button", { name: "Add an action here" });
  const drag = async (from, to) => {
    await from.hover();
    await page.mouse.down();
    const { x, y, height } = await to.boundingBox();
    await page.mouse.move(x + 8, y + height / 2, { steps: 2 });
    await page.mouse.up();
  };
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await drag(palette.getByText("A timer runs out"), page.getByText("start a new rule"));
  await drag(palette.getByText("Add to variable"), gap.last());
  await drag(palette.getByText("Wait"), gap.last());
  await drag(block("rules[0].do[1]"), gap.first());
  await press("/", ..."sky", "Enter", "Alt+ArrowRight", "Shift+ArrowLeft", "Control+g");
  await press(..."dusk", "Enter");
  expect(await page.evaluate(() => window.scene.data)).toMatchObject({
    rules: [{ when: { type: "timer" }, do: [{ type: "wait" }, { block: "dusk" }] }],
    blocks: [{ id: "dusk", do: [{ type: "add-to-variable" }, { type: "set-sky" }] }],
  });

  await page.evaluate(() => {
    window.rules.activity.blocks = { "rules[0].do[0]": "running" };
    window.rules.variables.values = { count: 7 };
  });
  await page.getByRole("button", { name: "count 7" }).waitFor();
  expect(await block("rules[0].do[0]").getAttribute("data-state")).toBe("running");
  await server.close();
  expect(faults).toEqual([]);
});

/** In the page: a short WebM film, as bytes. */
async function recordFilm() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm;codecs=vp8" });
  const chunks = [];
  recorder.ondataavailable = ({ data }) => chunks.push(data);
  recorder.start(50);
  while (new Blob(chunks).size < 200) {
    canvas.getContext("2d").fillRect(0, 0, 32, 32);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  await new Promise((resolve) => ((recorder.onstop = resolve), recorder.stop()));
  return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
}
