import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { PNG } from "pngjs";
import sharp from "sharp";
import { launchBrowser } from "../../scripts/browser/launch";
import { openWalkthrough, Picture, serveFile } from "../support/walkthrough";

const REFERENCES = new URL("references/", import.meta.url);
const RENEW = process.env.EMBERWALK_RENEW === "1";
/** The mean difference of a channel, out of 255, once both pictures are halved. */
const TOLERANCE = 4;
const SIZE = { width: 256, height: 144 };
const LOOKS = ["gate", "pond", "court", "hall"];

const scene = JSON.parse(
  readFileSync(new URL("../../scenes/garden.scene.json", import.meta.url), "utf8"),
);

let browser, server;
beforeAll(async () => ([browser, server] = await Promise.all([launchBrowser(), serveFile()])));
afterAll(() => Promise.all([browser.close(), server.close()]));

/** Opens the garden with cuts between cameras, and notes the address of all that it fetches. */
async function openGarden(quality) {
  const fetched = new Set();
  const before = (page) => {
    page.context().on("request", (request) => fetched.add(request.url()));
    return page.emulateMedia({ reducedMotion: "reduce" });
  };
  const walk = await openWalkthrough(
    browser,
    server,
    { renderer: "webgl2", quality },
    { ...SIZE, before },
  );
  await walk.ready();
  return { ...walk, fetched };
}

async function drawCallsOver(walk, budget, cameras) {
  const counts = [];
  for (const id of cameras) {
    await walk.call("setCamera", id);
    await walk.advance(0);
    counts.push([id, (await walk.state()).stats.drawCalls]);
  }
  expect(Math.min(...counts.map(([, calls]) => calls))).toBeGreaterThan(20);
  return counts.filter(([, calls]) => calls > budget);
}

/** Halving evens out the single pixels in which rasterisers differ. */
async function halved(bytes) {
  return new Picture(
    PNG.sync.read(
      await sharp(bytes)
        .resize(SIZE.width / 2)
        .png()
        .toBuffer(),
    ),
  );
}

describe("the garden at low quality", () => {
  let walk;
  beforeAll(async () => (walk = await openGarden("low")));
  afterAll(() => walk.page.close());

  test.each(LOOKS)("looks from the camera %s as its reference picture does", async (id) => {
    await walk.call("setCamera", id);
    const bytes = PNG.sync.write((await walk.picture()).png);
    const file = new URL(`garden-${id}.png`, REFERENCES);
    if (RENEW) {
      mkdirSync(REFERENCES, { recursive: true });
      writeFileSync(file, bytes);
    }
    const [seen, reference] = await Promise.all([bytes, readFileSync(file)].map(halved));
    expect(seen.contrast()).toBeGreaterThan(15);
    expect(seen.difference(reference)).toBeLessThan(TOLERANCE);
  });

  test("takes at most 100 draw calls from any camera", async () => {
    const cameras = ["first-person", "third-person", ...scene.cameras.map(({ id }) => id)];
    expect(await drawCallsOver(walk, 100, cameras)).toEqual([]);
    expect(walk.faults).toEqual([]);
  });

  test("downloads at most 6 MB compressed, the page and all that comes late included", async () => {
    const urls = [...walk.fetched].filter((url) => url.startsWith(server.url));
    const bodies = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
    expect(urls.some((url) => url.endsWith("garden.glb"))).toBe(true);
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(6e6);
  });
});

test("the garden at high quality takes at most 250 draw calls from its fullest views", async () => {
  const walk = await openGarden("high");
  expect(await drawCallsOver(walk, 250, ["orbit", "balcony"])).toEqual([]);
  await walk.page.close();
});
