// A page costs a software rasteriser many seconds, so these parts take turns on one for each
// renderer. A part gives its `files`, its first `scene`, and `tests`; `-t NAME` runs one alone.
// The page acts as the least capable device, which is what low quality is for.
import { afterAll, afterEach, beforeAll, describe, expect } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { wishForStillness } from "../support/browser";
import { actAsLeastDevice } from "../support/least-device";
import { openWalkthrough, RENDERERS, serveFiles } from "../support/walkthrough";
import { characters } from "./parts/characters";
import { effectLight } from "./parts/effect-light";
import { modelMarks } from "./parts/model-marks";
import { models } from "./parts/models";
import { scenery } from "./parts/scenery";
import { sky } from "./parts/sky";

const PARTS = Object.entries({ sky, effectLight, modelMarks, models, characters, scenery });

let browser, server;
beforeAll(async () => {
  const files = {};
  for (const [folder, part] of PARTS) {
    for (const [name, content] of Object.entries(await part.files())) {
      files[`${folder}/${name}`] = content;
    }
  }
  // The first file's folder is the site's root.
  [browser, server] = await Promise.all([launchBrowser(), serveFiles({ root: "", ...files })]);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

describe.each(RENDERERS)("on %s", (renderer) => {
  let shared;
  afterAll(() => shared?.page.close());

  describe.each(PARTS)("%s", (folder, part) => {
    const walk = {};
    beforeAll(async () => {
      const { size = { width: 320, height: 180 }, reducedMotion = "no-preference" } = part;
      const scene = `${folder}/${part.scene}`;
      const setUp = async (page) => {
        await page.setViewportSize(size);
        await wishForStillness(page, reducedMotion === "reduce");
      };
      if (shared) await setUp(shared.page).then(() => shared.load(scene));
      else {
        const before = (page) => Promise.all([setUp(page), page.addInitScript(actAsLeastDevice)]);
        shared = await openWalkthrough(browser, server, { renderer, scene }, { before });
      }
      await shared.ready();
      Object.assign(walk, shared, { load: (name) => shared.load(`${folder}/${name}`) });
    });
    // A file that a test leaves out on purpose is logged as a 404.
    afterEach(() =>
      expect(shared.faults.splice(0).filter((text) => !/404/.test(text))).toEqual([]),
    );
    part.tests(walk, renderer);
  });
});
