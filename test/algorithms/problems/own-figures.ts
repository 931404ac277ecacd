import { beforeAll, describe, expect, test } from "@jest/globals";
import { readCharacterFile } from "../../../src/cli/convert";
import { distance, dot, subtract, unit } from "../../../src/core/vector";
import { expectSeamsToHold, expectWeightsToSumToOne, run } from "./dolls";
import { expectToWalkAsAvatar } from "./walking";
import { pointsAt } from "../../rig/bodies";

describe("fusing our own figures", () => {
  let visitor;
  let child;
  beforeAll(async () => {
    const open = async (name) => (await readCharacterFile(`assets/${name}.glb`)).character;
    [visitor, child] = [await open("figure"), await open("child")];
  });

  test("the child's head on the visitor's body walks as the avatar, with its seam shut", async () => {
    const { character, figures, warnings } = await run("fuse.joint", [visitor, child]);
    expect([figures.stitched, warnings]).toEqual([true, []]);
    expectWeightsToSumToOne(character);
    expectSeamsToHold(
      character,
      character.clips.find(({ name }) => name === "walk"),
      1.2,
    );
    await expectToWalkAsAvatar(character);
  });

  test("a new arm moves as the old one did", async () => {
    const { character } = await run("fuse.joint", [visitor, child], { joint: "leftUpperArm" });
    const [before, after] = [visitor, character].map(({ skeleton, clips }) => {
      const points = pointsAt(
        skeleton,
        clips.find(({ name }) => name === "clap"),
        0.6,
      );
      return ["leftLowerArm", "leftHand"].map((name) => points[skeleton.find(name)]);
    });
    const forearm = ([elbow, wrist]) => unit(subtract(wrist, elbow));
    expect(dot(forearm(before), forearm(after))).toBeGreaterThan(0.98);
    expect(distance(before[1], after[1])).toBeLessThan(0.15);
  });
});
