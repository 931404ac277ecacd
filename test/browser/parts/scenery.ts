import { expect, test } from "@jest/globals";
import { AT, sceneryFiles } from "../scenery-scene";

const dominant = (channel) => (pixel) =>
  pixel.every((value, other) => other === channel || pixel[channel] > 1.8 * value + 15);
const [isRed, isGreen] = [dominant(0), dominant(1)];
const isBlue = ([red, green, blue]) => blue > 3 * Math.max(red, green) + 15;
const isFlag = (pixel) => isRed(pixel) || isGreen(pixel) || isBlue(pixel);
const isYellow = ([red, green, blue]) => red > 200 && green > 200 && blue < 130;

function tests(walk) {
  async function from(camera, seconds = 0) {
    await walk.call("setCamera", camera);
    return walk.picture(seconds);
  }

  test("an impostor looks as its model does, from the side and from above", async () => {
    for (const view of ["", " above"]) {
      const [mesh, impostor] = [await from(`mesh${view}`), await from(`impostor${view}`)];
      expect(mesh.share(isRed)).toBeGreaterThan(0.05);
      expect(impostor.difference(mesh)).toBeLessThan(2.5);
    }
  });

  test("an impostor has depth, and stands out of a screen that hides a billboard", async () => {
    const [impostor, billboard] = [await from("impostor"), await from("billboard")];
    const screen = [0.45, 0.64, 0.55, 0.8];
    expect(impostor.share(isRed, screen)).toBeGreaterThan(0.9);
    expect(billboard.share(isBlue, screen)).toBeGreaterThan(0.9);
    expect(billboard.share(isGreen)).toBeGreaterThan(0.004);
  });

  test("a simpler model takes over at its distance", async () => {
    const [near, far] = [await from("levels"), await from("levels far")];
    expect(near.share(isGreen)).toBeGreaterThan(0.004);
    expect(far.share(isGreen)).toBe(0);
    expect(far.share(isRed)).toBeGreaterThan(0.002);
  });

  test("a level of detail fades away over half a second", async () => {
    // It is first seen from near, since at the boundary it stays as it was.
    await from("fading");
    await walk.call("teleport", [AT.fading, 0, 9], 0);
    const whole = (await from("first-person")).color(0.5, 0.6);
    await walk.call("teleport", [AT.fading, 0, 12], 0);
    const [halfway, gone] = [await walk.picture(0.25), await walk.picture(0.3)];
    expect(isRed(whole)).toBe(true);
    expect(gone.share(isRed)).toBe(0);
    const [grey, between] = [gone.color(0.5, 0.6)[1], halfway.color(0.5, 0.6)[1]];
    expect(between).toBeGreaterThan(whole[1] + 15);
    expect(between).toBeLessThan(grey - 15);
  });

  test("a solid prop and a tree's trunk stop the visitor, and routes go round", async () => {
    await walk.call("teleport", [AT.solid, 0, 3], 0);
    await walk.hold("w", 2);
    expect((await walk.state()).visitor.position[2]).toBeCloseTo(1.5, 0);
    expect(await walk.call("walkTo", [AT.solid, 0, -2.5])).toBe(true);
    await walk.advance(8);
    expect((await walk.state()).visitor.position[2]).toBeCloseTo(-2.5, 0);
    await walk.call("teleport", [AT.tree, 0, 0], 0);
    const [x, , z] = (await walk.state()).visitor.position;
    expect(Math.hypot(x - AT.tree, z)).toBeGreaterThan(0.15);
  });

  test("a plant bends downwind from its foot, or as its _SWAY says, and its shadow moves", async () => {
    const [top, foot] = [0.2, 0.8].map((y) => [0.49, y - 0.01, 0.51, y + 0.01]);
    const shares = async (camera) => {
      const pictures = [await from(camera, 1), await walk.picture(2)];
      const least = (box) => Math.min(...pictures.map((each) => each.share(isRed, box)));
      return [least(top), least(foot)];
    };
    expect(await shares("pole")).toEqual([0, 1]);
    expect(await shares("named")).toEqual([0, 1]);
    expect(await shares("reed")).toEqual([1, 0]);

    const shadowTip = (picture) =>
      [0.4, 0.45, 0.5, 0.55, 0.6].map((x) => picture.brightness(x, 0.17, 0.01));
    const before = shadowTip(await from("pole above"));
    const after = shadowTip(await walk.picture(2));
    expect(Math.max(...before.map((level, n) => Math.abs(level - after[n])))).toBeGreaterThan(15);
  });

  test("a tree wears the author's leaves, and is as full from afar as from near", async () => {
    const near = (await from("tree near")).share(isBlue);
    const far = (await from("tree far")).share(isBlue);
    expect(near).toBeGreaterThan(0.03);
    expect((far * 4 ** 2) / near).toBeGreaterThan(0.7);
    expect((far * 4 ** 2) / near).toBeLessThan(1.5);
  });

  test("sprites turn as their billboard says", async () => {
    const [left, middle, right] = [0.2, 0.45, 0.7].map((x) => [x, 0.3, x + 0.1, 0.7]);
    const front = await from("sprites");
    for (const x of [0.25, 0.5, 0.75]) {
      expect(isRed(front.color(x - 0.03, 0.45, 0.01))).toBe(true);
      expect(isBlue(front.color(x, 0.56, 0.01))).toBe(true);
    }
    // From behind, the fixed one is on the left and is seen mirrored.
    const behind = await from("sprites aside");
    expect(isGreen(behind.color(0.22, 0.45, 0.01))).toBe(true);
    expect(isRed(behind.color(0.72, 0.45, 0.01))).toBe(true);
    const above = await from("sprites above");
    expect(above.share(isFlag, middle)).toBeGreaterThan(0.4);
    expect(above.share(isFlag, left)).toBeLessThan(0.15);
    expect(above.share(isFlag, right)).toBeLessThan(0.1);
  });

  test("at the view's edge, a sprite lies in the screen's plane or turns to the eye", async () => {
    const picture = await from("facing wide");
    const [left, right] = [0, 0.5].map((x) => picture.share(isFlag, [x, 0, x + 0.5, 1]));
    expect(right / left).toBeCloseTo(Math.SQRT2, 0);
    expect(right / left).toBeGreaterThan(1.25);
    // The flag's blue foot is at the bottom of the screen, or away from its axis.
    expect(isBlue(picture.color(0.165, 0.55, 0.01))).toBe(true);
    expect(picture.share(isBlue, [0.5, 0, 0.83, 0.5])).toBeGreaterThan(0.02);
    expect(picture.share(isBlue, [0.85, 0, 1, 1])).toBe(0);
  });

  test("a prop can be one node of a file with Z up", async () => {
    const picture = await from("node");
    expect(picture.share(isRed, [0.49, 0.2, 0.51, 0.8])).toBe(1);
    expect(picture.share(isGreen)).toBe(0);
  });

  test("an animated sprite shows its frames in turn", async () => {
    const channelOf = (picture) =>
      [isRed, isGreen, isBlue].findIndex((is) => is(picture.color(0.5, 0.5)));
    const first = channelOf(await from("film", 0.1));
    expect(first).toBeGreaterThanOrEqual(0);
    expect(channelOf(await walk.picture(1))).toBe((first + 1) % 3);
  });

  test("water reflects scenery", async () => {
    const picture = await from("pond");
    // The flag's blue foot, upside down, against the sky that the water beside it shows.
    const [flag, sky] = [picture.color(0.5, 0.95), picture.color(0.3, 0.95)];
    expect(flag[1]).toBeLessThan(sky[1] - 40);
    expect(flag[2]).toBeGreaterThan(flag[1] + 60);
  });

  test("a nearer backdrop covers a farther one, which shows where it is clear", async () => {
    const picture = await from("backdrops");
    expect(isRed(picture.color(0.3, 0.5))).toBe(true);
    expect(isGreen(picture.color(0.7, 0.5))).toBe(true);
    expect(isGreen(picture.color(0.3, 0.05))).toBe(true);
  });

  test("an impostor follows the time of day, and its window still glows", async () => {
    const day = await from("impostor");
    await walk.call("setSky", { time: "night" });
    const [night, mesh] = [await walk.picture(3), await from("mesh")];
    expect(night.color(0.45, 0.7)[0]).toBeLessThan(day.color(0.45, 0.7)[0] / 2);
    expect(night.share(isYellow)).toBeGreaterThan(0.002);
    expect(night.difference(mesh)).toBeLessThan(2);
  });

  test("opening the scene again leaves no texture behind", async () => {
    const { textures } = (await walk.state()).stats;
    await walk.load("plain.scene.json");
    expect((await walk.state()).stats.textures).toBeLessThanOrEqual(textures);
  });
}

export const scenery = {
  files: () => sceneryFiles(),
  scene: "plain.scene.json",
  size: { width: 192, height: 108 },
  // A change of camera is then a cut.
  reducedMotion: "reduce",
  tests,
};
