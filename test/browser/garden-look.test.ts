import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { PNG } from "pngjs";
import sharp from "sharp";
import { launchBrowser } from "../../scripts/browser/launch";
import { openWalkthrough, Picture, serveFile } from "../support/walkthrough";

const RENEW = process.env.EMBERWALK_RENEW === "1";
/** The mean difference of a channel, out of 255, once both pictures are halved. */
const TOLERANCE = 4;
const SIZE = { width: 256, height: 144 };
const LOOKS = ["gate", "pond", "court", "hall"];
/** The views that show the most, and so take the most draws. */
const FULLEST = ["third-person", "balcony", "terrace"];

const fetched = new Set();
let browser, server, walk;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveFile()]);
  const before = (page) => {
    page.context().on("request", (request) => fetched.add(request.url()));
    // A change of camera is then a cut.
    return page.emulateMedia({ reducedMotion: "reduce" });
  };
  walk = await openWalkthrough(browser, server, { renderer: "webgl2" }, { ...SIZE, before });
  await walk.ready();
});
afterAll(() => Promise.all([browser.close(), server.close()]));

/** Halving evens out the single pixels in which rasterisers differ. */
async function halved(bytes) {
  const small = sharp(bytes).resize(SIZE.width / 2);
  return new Picture(PNG.sync.read(await small.png().toBuffer()));
}

test.each(LOOKS)("the garden looks from the camera %s as its reference does", async (id) => {
  await walk.call("setCamera", id);
  const bytes = PNG.sync.write((await walk.picture()).png);
  const file = new URL(`references/garden-${id}.png`, import.meta.url);
  if (RENEW) writeFileSync(file, bytes);
  const [seen, reference] = await Promise.all([bytes, readFileSync(file)].map(halved));
  expect(seen.contrast()).toBeGreaterThan(15);
  expect(seen.difference(reference)).toBeLessThan(TOLERANCE);
});

test.each(FULLEST)("at low quality it takes at most 100 draw calls from %s", async (id) => {
  await walk.call("setCamera", id);
  await walk.advance(0);
  const { drawCalls } = (await walk.state()).stats;
  expect(drawCalls).toBeGreaterThan(20);
  expect(drawCalls).toBeLessThanOrEqual(100);
  expect(walk.faults).toEqual([]);
});

test("it downloads at most 6 MB compressed, with the page and all that comes late", async () => {
  const urls = [...fetched].filter((url) => url.startsWith(server.url));
  const bodies = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  expect(urls.some((url) => url.endsWith("garden.glb"))).toBe(true);
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(6e6);
});
