import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { vec3 } from "gl-matrix";
import { launchBrowser } from "../../scripts/browser/launch";
import { corpusPath, describeCorpus } from "../support/corpus";
import { openWalkthrough, sceneOf, serveFiles } from "../support/walkthrough";

const INN = "environments/fantasy_game_inn.glb";
const ENVIRONMENTS = [
  INN,
  "environments/dream-apartment.glb",
  "environments/vr-gallery.glb",
  "environments/dungeon.obj",
  "environments/nav_test.obj",
];
const FORMATS = [
  "formats/chess-board-draco.glb",
  "formats/CesiumBalloonKTX2.glb",
  "formats/milk-truck/CesiumMilkTruck.gltf",
  "formats/geometry-camera-light.glb",
  "formats/kaykit-stairs/stairs_walled.obj",
  "formats/cornell-box/CornellBox-Original.obj",
];
const AVATARS = ["characters/KayKit-Knight.glb", "characters/Quaternius-robot.glb"];
const THEIR_FILES = [
  "formats/milk-truck/0.bin",
  "formats/milk-truck/CesiumMilkTruck.png",
  "formats/kaykit-stairs/stairs_walled.mtl",
  "formats/kaykit-stairs/dungeon_texture.png",
  "formats/cornell-box/CornellBox-Original.mtl",
];

describeCorpus("real models on the page", () => {
  let browser, server, walk;
  beforeAll(async () => {
    const spawn = { position: [32.9, 4.879, 1.5], heading: 0 };
    const scenes = AVATARS.map((model, index) => [
      `${index}.scene.json`,
      sceneOf(INN, { spawn, avatar: { model }, view: "third-person" }),
    ]);
    const copies = [...ENVIRONMENTS, ...FORMATS, ...AVATARS, ...THEIR_FILES].map((file) => [
      file,
      readFileSync(corpusPath(file)),
    ]);
    const files = Object.fromEntries([...scenes, ...copies]);
    [browser, server] = await Promise.all([launchBrowser(), serveFiles(files)]);
    walk = await openWalkthrough(browser, server, { renderer: "webgl2", scene: FORMATS[3] });
    await walk.ready();
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));

  test.each(ENVIRONMENTS)("%s is walked from its automatic spawn", async (file) => {
    await walk.load(file);
    const before = (await walk.state()).visitor;
    await walk.page.keyboard.down("KeyW");
    const picture = await walk.picture(1);
    await walk.page.keyboard.up("KeyW");
    const { visitor } = await walk.state();
    expect(visitor.grounded).toBe(true);
    expect(vec3.distance(before.position, visitor.position)).toBeGreaterThan(1.2);
    expect(picture.contrast()).toBeGreaterThan(8);
  });

  test.each(FORMATS)("%s is shown", async (file) => {
    await walk.load(file);
    expect((await walk.picture()).contrast()).toBeGreaterThan(8);
    expect(await walk.page.getByRole("alert").count()).toBe(0);
  });

  test.each(AVATARS)("%s climbs the inn's stairs as the avatar", async (model) => {
    await walk.load(`${AVATARS.indexOf(model)}.scene.json`);
    await walk.hold("KeyW", 3.9);
    expect((await walk.state()).visitor.position[1]).toBeCloseTo(7.75, 1);
    const [, footHeight] = await walk.call("characters.joint", "visitor", "leftFoot");
    expect(Math.abs(footHeight - 7.85)).toBeLessThan(0.35);
  });

  test("nothing was logged as an error, but for the MTL file that is not shipped", () => {
    expect(walk.faults).toEqual([expect.stringContaining("404")]);
  });
});
