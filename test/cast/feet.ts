import { beforeAll, describe, expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { floor, ramp, stairs } from "../navigation/shapes";
import { useSites } from "../navigation/sites";
import { person, swingClip } from "../rig/bodies";
import { drive, judge, legStretch, soleHeights } from "./footwork";
import { puppetGlb } from "./puppet";
import { castsFrom, play, standing } from "./stage";

const STILL = [0, 0, 0];
const ahead = (speed) => [0, 0, -speed];

describe("feet", () => {
  const siteOf = useSites();
  let castOf;
  beforeAll(async () => {
    const loose = person({ looseFeet: true });
    castOf = await castsFrom({
      "bare.glb": puppetGlb(person({ rolls: 1, armDrop: 0.7, unit: 0.01 })),
      "stubby.glb": puppetGlb(person({ legs: 0.15 })),
      "short.glb": puppetGlb(person({ legs: 0.25 })),
      "loose.glb": puppetGlb(loose, [swingClip(loose, "Idle", { head: 0.1 })]),
    });
  });

  /** One cast for each model, which walks on whatever ground was built last. */
  const walkers = new Map();
  let lastBuilt;
  const ground = { groundBelow: (from, reach) => lastBuilt.groundBelow(from, reach) };

  async function walk(model, shapes, start, stages) {
    lastBuilt = (await siteOf([floor(), ...shapes], [0, 0, 5])).world;
    if (!walkers.has(model)) {
      const cast = castOf({ avatar: { model } }, { ground });
      walkers.set(model, { cast, heights: soleHeights(cast) });
    }
    const { cast, heights } = walkers.get(model);
    const frames = drive(cast, lastBuilt, start, stages);
    return { ...judge(frames, lastBuilt, heights), frames };
  }

  describe.each([
    ["the built-in figure", undefined],
    ["a figure that borrows its clips", "bare.glb"],
  ])("of %s stay within 2 cm of the ground, and slide under 2 cm", (_, model) => {
    const flight = (riser, tread) => [stairs({ riser, tread, steps: 8 })];
    test.each([
      ["at a stroll", [], [0, 0, 1], ahead(0.7)],
      ["at a walk", [], [0, 0, 1], ahead(1.6)],
      ["at a run", [], [0, 0, 1], ahead(4)],
      ["up stairs", flight(0.17, 0.28), [0, 0, 1], ahead(1.6)],
      ["down stairs", flight(0.17, 0.28), [0, 1.36, -3], ahead(-1.6)],
      ["up steep stairs at an angle", flight(0.3, 0.3), [0, 0, 1], [0.8, 0, -1.3]],
      ["down narrow stairs", flight(0.2, 0.25), [0, 1.6, -3], ahead(-1.6)],
      ["down shallow stairs, turning round", flight(0.12, 0.35), [-2, 0.96, -3.6], ahead(-1.6)],
      ["up a slope", [ramp(15)], [0, 0, 1], ahead(1.6)],
    ])("%s", async (__, shapes, start, velocity) => {
      const result = await walk(model, shapes, start, [
        [3, velocity],
        [0.5, STILL],
      ]);
      expect(result.footfalls).toBeGreaterThanOrEqual(4);
      expect(Math.max(result.gap, result.sinking)).toBeLessThan(0.02);
      expect(result.slide).toBeLessThan(0.02);
      expect(legStretch(result.frames)).toBeLessThan(0.001);
    });
  });

  test("on short legs, take stairs in short steps, and slide under 2 cm", async () => {
    const result = await walk("short.glb", [stairs({ riser: 0.17 })], [0, 0, 1], [[3, ahead(1.6)]]);
    expect(result.footfalls).toBeGreaterThanOrEqual(14);
    expect(Math.max(result.sinking, result.slide)).toBeLessThan(0.02);
  });

  test("across a stair, each stands on its own tread, with the pelvis lowered", async () => {
    const { world } = await siteOf([floor(), stairs({ riser: 0.2, tread: 2 })], [0, 0, 5]);
    const cast = castOf({}, { ground: world, visitor: standing([0, 0, 5]) });
    const level = ["leftFoot", "hips"].map((role) => cast.joint("visitor", role)[1]);
    play(cast, 1, () => {}, standing([0, 0.2, 0], 90));
    expect(cast.joint("visitor", "leftFoot")[1] - level[0]).toBeCloseTo(0, 2);
    expect(cast.joint("visitor", "rightFoot")[1] - level[0]).toBeCloseTo(0.2, 2);
    expect(cast.joint("visitor", "hips")[1] - level[1]).toBeLessThan(0.05);
  });

  test("sudden turns never make a lunge", async () => {
    const random = new Random(1);
    const stages = Array.from({ length: 15 }, () => {
      const angle = random.between(0, 2 * Math.PI);
      return [random.between(0.3, 0.9), [1.6 * Math.sin(angle), 0, 1.6 * Math.cos(angle)]];
    });
    const { frames, sinking } = await walk(undefined, [], STILL, [[0.1, STILL], ...stages]);
    const heights = frames.map(({ hips }) => hips[1]);
    expect(heights[0] - Math.min(...heights)).toBeLessThan(0.17);
    expect(sinking).toBeLessThan(0.01);
  });

  test("the clip follows the speed, and the knees take up a landing", async () => {
    const { world } = await siteOf([floor(100)], [0, 0, 5]);
    const cast = castOf({}, { ground: world });
    const clips = [];
    const stages = [
      [0.5, STILL],
      [1, ahead(1.6)],
      [1, ahead(4)],
      [1, STILL],
      [1.5, STILL, true],
    ];
    const frames = drive(cast, world, STILL, stages, () => {
      const { clipName } = cast.avatar.figure.animator;
      if (clips.at(-1) !== clipName) clips.push(clipName);
    });
    expect(clips.join(" ")).toMatch(/^idle walk run (walk )?idle jump idle$/);
    const heights = frames.slice(-60).map(({ hips }) => hips[1]);
    expect(heights.at(-1) - Math.min(...heights)).toBeGreaterThan(0.05);
  });

  test.each([
    ["that hang from the root stay with the legs", "loose.glb"],
    ["on legs shorter than a riser climb without stretching", "stubby.glb"],
  ])("%s", async (_, model) => {
    const { frames } = await walk(
      model,
      [stairs({ riser: 0.3 })],
      [0, 0, 1],
      [
        [3, ahead(1.6)],
        [1, STILL],
      ],
    );
    expect(legStretch(frames)).toBeLessThan(0.001);
    for (const [, , ankle] of frames.at(-1).legs)
      expect(Math.abs(ankle[1] - 2.5)).toBeLessThan(0.1);
  });
});
