import { expect, test } from "@jest/globals";
import sharp from "sharp";
import { ModelMaker } from "../../support/model-maker";
import { sceneOf } from "../../support/walkthrough";

const spawn = { position: [0, 0, 2], heading: 0 };
const SKY = [0.75, 0.2];
const FLOOR = [0.75, 0.9];
const [WIDTH, HEIGHT] = [64, 32];

/** Open ground, and a black tower 30 m ahead. */
function plain() {
  const maker = new ModelMaker();
  maker.box([0, -0.1, 0], [80, 0.2, 80]);
  maker.box([0, 8, -28], [6, 16, 1], maker.material({ color: [0, 0, 0], unlit: true }));
  return maker;
}

/** Red in the middle half, which faces −Z, and green behind. */
const isAhead = (pixel) => Math.abs((pixel % WIDTH) + 0.5 - WIDTH / 2) < WIDTH / 4;
const pixels = Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => pixel);

function pngSky() {
  const bytes = pixels.flatMap((pixel) => (isAhead(pixel) ? [200, 40, 40] : [40, 120, 40]));
  const raw = { width: WIDTH, height: HEIGHT, channels: 3 };
  return sharp(Uint8Array.from(bytes), { raw })
    .resize(2560, 1280, { kernel: "nearest" })
    .png()
    .toBuffer();
}

/** Linear 0.5 red ahead and 0.125 green behind, with each row run-length coded as literals. */
function radianceSky() {
  const row = pixels.slice(0, WIDTH).map((x) => (isAhead(x) ? [128, 0, 0, 128] : [0, 32, 0, 128]));
  const planes = [0, 1, 2, 3].flatMap((channel) => [WIDTH, ...row.map((each) => each[channel])]);
  const rows = Array.from({ length: HEIGHT }, () => [2, 2, 0, WIDTH, ...planes]).flat();
  const header = `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${HEIGHT} +X ${WIDTH}\n`;
  return Buffer.concat([Buffer.from(header), Buffer.from(rows)]);
}

async function files() {
  const scene = (sky) => sceneOf("plain.glb", { spawn, sky });
  return {
    "open.scene.json": scene({ clouds: 0, choices: { times: ["night"], weathers: ["rain"] } }),
    "fog.scene.json": scene({ heightFog: { density: 0.05, thickness: 1.5 } }),
    "png.scene.json": scene({ image: "sky.png" }),
    "hdr.scene.json": scene({ image: "sky.hdr", sunHeading: 180 }),
    "plain.glb": await plain().glb(),
    "sky.png": await pngSky(),
    "sky.hdr": radianceSky(),
  };
}

function tests(walk) {
  const press = (name) => walk.choose("Sky", name);

  test("a visitor fades day into night, and is offered only what the author allows", async () => {
    const day = await walk.picture();
    await walk.page.getByRole("button", { name: "Sky", exact: true }).click();
    const offered = await walk.page.locator(".ew-popup button").allTextContents();
    expect(offered).toEqual(["Day", "Night", "Clear", "Rain"]);
    await press("Night");
    const [between, night] = [await walk.picture(1.5), await walk.picture(1.5)];
    for (const place of [SKY, FLOOR]) {
      expect(between.brightness(...place)).toBeLessThan(day.brightness(...place) - 20);
      expect(night.brightness(...place)).toBeLessThan(between.brightness(...place) - 20);
    }
    await press("Day");
    expect((await walk.picture(3)).difference(day)).toBeLessThan(0.1);
  });

  test("rain greys the sky, falls round the visitor wherever they go, and ends", async () => {
    await press("Rain");
    await walk.call("teleport", [25, 0, 25], 0);
    const [red, , blue] = (await walk.picture(3)).color(...SKY);
    expect(blue - red).toBeLessThan(35);
    const { sky, effects } = await walk.state();
    expect(sky).toEqual({ time: "day", weather: "rain" });
    const drops = await walk.call("effects.sample", effects[0].id);
    const near = drops.filter(([x, y, z]) => Math.hypot(x - 25, y - 1.6, z - 25) < 3);
    expect(near.length).toBeGreaterThan(15);

    await walk.call("setSky", { weather: "clear" });
    await walk.advance(4);
    expect((await walk.state()).stats.particles).toBe(0);
    await expect(walk.call("setSky", { time: "noon" })).rejects.toThrow("time");
  });

  test("height fog hides the foot of a tower and not its top", async () => {
    await walk.load("fog.scene.json");
    expect(await walk.page.getByRole("button", { name: "Sky" }).count()).toBe(0);
    const picture = await walk.picture();
    expect(picture.brightness(0.5, 0.52, 0.01)).toBeGreaterThan(picture.brightness(0.5, 0.13) + 70);
  });

  test("the author's image is the sky, in its own colours, and lights the ground", async () => {
    await walk.load("png.scene.json");
    const ahead = await walk.picture();
    ahead.color(...SKY).forEach((level, channel) => {
      expect(Math.abs(level - [200, 40, 40][channel])).toBeLessThan(4);
    });
    expect(ahead.color(...FLOOR)[0]).toBeGreaterThan(ahead.color(...FLOOR)[2] + 15);
    await walk.call("teleport", spawn.position, 180);
    expect((await walk.picture()).color(...SKY)[1]).toBeCloseTo(120, -1);
  });

  test("a Radiance image turns its bright side to the sun's heading", async () => {
    await walk.load("hdr.scene.json");
    expect((await walk.picture()).color(...SKY)[1]).toBeCloseTo(99, -1);
    await walk.call("teleport", spawn.position, 180);
    expect((await walk.picture()).color(...SKY)[0]).toBeCloseTo(188, -1);
  });
}

export const sky = { files, scene: "open.scene.json", tests };
