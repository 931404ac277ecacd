import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import { expect, test } from "@jest/globals";
import sharp from "sharp";
import { wideKtx2 } from "../../stage/gltf/makers";
import { ModelMaker } from "../../support/model-maker";
import { sceneOf } from "../../support/walkthrough";

const spawn = { position: [0, 0, 2], heading: 0 };
const WALL = [0.5, 0.45];
const FLOOR = [0.5, 0.92];
const ORANGE = [200, 120, 40];
const TEAL = [30, 150, 170];

async function solidImage(format, [r, g, b]) {
  const create = { width: 8, height: 8, channels: 3, background: { r, g, b } };
  const bytes = await sharp({ create }).toFormat(format, { lossless: true }).toBuffer();
  return { type: `image/${format}`, bytes };
}

/** A court whose baked wall shows one image and whose baked floor shows another. */
function paintedCourt(wallImage, floorImage, compression?) {
  const maker = new ModelMaker();
  const paint = (image) => maker.material({ color: [1, 1, 1], unlit: true, image });
  if (compression) maker.document.createExtension(compression).setRequired(true);
  return maker.court(paint(floorImage), paint(wallImage));
}

/** The court in centimetres with Z up. */
function surveyorsCourt() {
  const maker = new ModelMaker();
  maker.box([0, 0, -10], [1200, 1200, 20]);
  maker.box([0, 410, 200], [1200, 20, 400]);
  maker.box([-590, 0, 200], [20, 1200, 400]);
  return maker;
}

function theatre() {
  const maker = new ModelMaker().court();
  const red = maker.material({ color: [0.6, 0, 0], unlit: true });
  maker.slide(maker.box([0, 0, 0], [1, 1, 1], red), [
    [-2, 1.6, -3],
    [2, 1.6, -3],
    [-2, 1.6, -3],
  ]);
  // WebGPU draws neither a fan nor a loop as it is.
  const blue = maker.material({ color: [0, 0, 0.6], unlit: true });
  const banner = [-1, 2.6, -3, 1, 2.6, -3, 1, 3.2, -3, -1, 3.2, -3];
  for (const mode of [2, 6]) maker.shape({ positions: banner, mode }, blue);
  maker.light("point", [0, 1.6, -3], 1.5, [0, 1, 0]);
  maker.camera("Unlisted", [0, 9, 9]);
  maker.camera("Stalls", [0, 1.6, 1]);
  maker.slide(maker.camera("Dolly", [0, 2, 4]), [
    [0, 2, 4],
    [0, 2, 2],
    [0, 2, 4],
  ]);
  return maker;
}

// Two walls at a right angle and a floor, with shared corners, no normals and mixed winding.
const BARE_OBJ = `mtllib gone.mtl
v -6 0 6\nv 3 0 6\nv 3 0 -4\nv -6 0 -4\nv -6 4 -4\nv 3 4 -4\nv 3 4 6
f 4 3 2 1\nf 4 3 6 5\nf 3 6 7 2`;

const PAINTED_OBJ = `mtllib my paint.mtl
v -6 0 6\nv 6 0 6\nv 6 0 -4\nv -6 0 -4\nv -6 4 -4\nv 6 4 -4
vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
f 1 2 3 4\nusemtl paint\nf 4/1 3/2 6/3 5/4`;

/** Red above and blue below, and taller than a texture can be. */
const twoTone = () =>
  sharp(Uint8Array.of(255, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 255), {
    raw: { width: 1, height: 4, channels: 3 },
  })
    .resize(4, 9000, { fit: "fill", kernel: "nearest" })
    .png()
    .toBuffer();

async function files() {
  const [png, webp] = [await solidImage("png", TEAL), await solidImage("webp", ORANGE)];
  const scenes = ["draco.glb", "meshopt.glb", "loose.gltf", "obj/painted.obj", "court.glb"].map(
    (model) => [`${model.replace(/.*\/|\..*/g, "")}.scene.json`, sceneOf(model, { spawn })],
  );
  return {
    "court.glb": await new ModelMaker().court().glb(),
    "draco.glb": await paintedCourt(webp, png, KHRDracoMeshCompression).glb(),
    "meshopt.glb": await paintedCourt(wideKtx2(16_384, [TEAL]), webp, EXTMeshoptCompression).glb(),
    ...(await paintedCourt(webp, png).gltfFiles("loose")),
    "bare.obj": BARE_OBJ,
    "bare.scene.json": sceneOf("bare.obj", { spawn, sky: { sunHeading: 160 } }),
    "obj/painted.obj": PAINTED_OBJ,
    "obj/my paint.mtl": "newmtl paint\nKd 0.8 0.8 0.8\nmap_Kd 墙 #1.png",
    "obj/墙 #1.png": await twoTone(),
    "survey.glb": await surveyorsCourt().glb(),
    "survey.scene.json": sceneOf("survey.glb", { spawn, environment: { scale: 0.01, up: "z" } }),
    "theatre.glb": await theatre().glb(),
    "theatre.scene.json": sceneOf("theatre.glb", {
      spawn,
      sky: { time: "night" },
      view: "Stalls",
      environment: { cameras: ["Stalls", "Dolly"] },
    }),
    ...Object.fromEntries(scenes),
  };
}

function expectColor(actual, expected) {
  const gaps = actual.map((channel, index) => Math.abs(channel - expected[index]));
  expect({ actual, close: Math.max(...gaps) < 4 }).toEqual({ actual, close: true });
}

function tests(walk, renderer) {
  test.each([
    ["Draco, WebP and PNG", "draco", ORANGE, TEAL],
    ["meshopt, and KTX2 wider than a texture can be", "meshopt", TEAL, ORANGE],
    ["a .gltf with its files beside it", "loose", ORANGE, TEAL],
  ])(
    "%s: decoded from our own origin, and baked colours are kept",
    async (_, name, wall, floor) => {
      if (name !== "draco") await walk.load(`${name}.scene.json`);
      const picture = await walk.picture();
      expectColor(picture.color(...WALL), wall);
      expectColor(picture.color(...FLOOR), floor);
    },
  );

  test("the model's own cameras, lights and animations are used", async () => {
    await walk.load("theatre.scene.json");
    const isRed = ([red, green]) => red > 150 && green < 130;
    const start = await walk.picture(2);
    expect((await walk.state()).camera).toMatchObject({
      id: "Stalls",
      position: [0, expect.closeTo(1.6), 1],
    });
    expect(start.share(isRed, [0, 0, 0.5, 1])).toBeGreaterThan(0.03);
    expect(start.share(isRed, [0.5, 0, 1, 1])).toBe(0);
    expect(start.color(0.5, 0.2)[2]).toBeGreaterThan(150);
    const [red, green] = start.color(0.5, 0.5);
    expect(green).toBeGreaterThan(red + 50);

    const later = await walk.picture(1);
    expect(later.share(isRed, [0, 0, 0.5, 1])).toBe(0);
    expect(later.share(isRed, [0.5, 0, 1, 1])).toBeGreaterThan(0.03);

    await walk.page.keyboard.press("Digit2");
    await walk.advance(2);
    const { camera } = await walk.state();
    expect(camera).toMatchObject({ id: "Dolly", position: [0, 2, expect.closeTo(2)] });
  });

  test("an OBJ's texture is the right way up, whatever its size and its name", async () => {
    await walk.load("painted.scene.json");
    const picture = await walk.picture();
    const [high, low] = [picture.color(0.5, 0.3), picture.color(0.5, 0.63)];
    expect(high[0]).toBeGreaterThan(high[2] + 80);
    expect(low[2]).toBeGreaterThan(low[0] + 80);
  });

  if (renderer === "webgl2") whateverTheRenderer(walk);
}

function whateverTheRenderer(walk) {
  async function walkToTheWall() {
    await walk.hold("KeyW", 6);
    return (await walk.state()).visitor;
  }

  test("a bare model is walkable at once", async () => {
    await walk.load("court.glb");
    const before = (await walk.state()).visitor;
    await walk.hold("KeyW", 1);
    const after = (await walk.state()).visitor;
    expect(after).toMatchObject({
      grounded: true,
      position: [expect.anything(), expect.closeTo(0), expect.anything()],
    });
    const [x, , z] = after.position;
    expect(Math.hypot(x - before.position[0], z - before.position[2])).toBeGreaterThan(1.3);
  });

  test("an OBJ with no normals and no MTL has flat walls, a floor and a warning", async () => {
    await walk.load("bare.scene.json");
    expect(await walk.page.getByRole("status").innerText()).toContain("gone.mtl");
    const picture = await walk.picture();
    const alongWall = [0.25, 0.45, 0.68].map((x) => picture.brightness(x, 0.4));
    expect(Math.max(...alongWall) - Math.min(...alongWall)).toBeLessThan(3);
    expect(Math.abs(picture.brightness(0.9, 0.4) - alongWall[2])).toBeGreaterThan(8);
    expect(picture.brightness(...FLOOR)).toBeGreaterThan(90);
    expect((await walkToTheWall()).grounded).toBe(true);
  });

  test("centimetres and Z up give the same walk once set, and a warning until then", async () => {
    await walk.load("court.scene.json");
    const inMetres = await walkToTheWall();
    expect(inMetres.position[2]).toBeLessThan(-3.5);
    expect(inMetres.position[2]).toBeGreaterThan(-4);

    await walk.load("survey.scene.json");
    expect(await walk.page.getByRole("status").count()).toBe(0);
    expect((await walkToTheWall()).position).toEqual(
      inMetres.position.map((at) => expect.closeTo(at)),
    );

    await walk.load("survey.glb");
    const warning = await walk.page.getByRole("status").innerText();
    expect(warning).toContain('"scale": 0.01');
    expect(warning).toContain('"up": "z"');
  });

  test("a model dropped on the page with its files replaces the scene", async () => {
    const files = await paintedCourt(
      await solidImage("png", ORANGE),
      await solidImage("png", ORANGE),
    ).gltfFiles("new");
    const contents = Object.entries(files).map(([name, content]) => [
      name,
      ArrayBuffer.isView(content) ? [...content] : JSON.stringify(content),
    ]);
    const dataTransfer = await walk.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, content] of entries) {
        transfer.items.add(
          new File([Array.isArray(content) ? new Uint8Array(content) : content], name),
        );
      }
      return transfer;
    }, contents);
    await walk.page.dispatchEvent("canvas", "dragover", { dataTransfer });
    expect(await walk.page.getByText("Drop a model").isVisible()).toBe(true);
    await walk.page.dispatchEvent("canvas", "drop", { dataTransfer });
    await walk.page.getByRole("progressbar").waitFor({ state: "detached" });
    expectColor((await walk.picture()).color(...FLOOR), ORANGE);
    expect((await walk.state()).visitor.grounded).toBe(true);
  });
}

export const models = { files, scene: "draco.scene.json", tests };
