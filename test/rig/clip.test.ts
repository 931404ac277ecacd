import { describe, expect, test } from "@jest/globals";
import { clipNamesFor } from "../../src/rig/clip-names";
import { legsOf } from "../../src/rig/motion/cut-cycle";
import { asHumanoid } from "../../src/rig/humanoid/humanoid";
import { gaitTime, measureGait } from "../../src/rig/motion/gait";
import { blendPose, rotationOf, translationOf } from "../../src/rig/pose";
import { aboutAxis, angleBetween, NO_ROTATION } from "../../src/rig/rotation";
import { Skeleton } from "../../src/rig/skeleton";
import { person, pointsAt, poseAt, STANCE, swingClip, WALK_SPEED, walkClip } from "./bodies";

const lone = new Skeleton([{ name: "a", parent: -1 }], [{ name: "smile", weight: 0.25 }]);

function sampled(path, interpolation, values, time) {
  const times = Float32Array.of(1, 3);
  const track = { target: 0, path, interpolation, times, values: Float32Array.from(values.flat()) };
  return poseAt(lone, { name: "", duration: 3, tracks: [track] }, time);
}

describe("sampling", () => {
  test.each([
    ["linear", 0, 0],
    ["linear", 1.5, 2],
    ["linear", 9, 8],
    ["step", 2.9, 0],
    ["step", 3, 8],
  ])("a %s track at %d s is %d", (interpolation, time, expected) => {
    const pose = sampled("translation", interpolation, [0, 0, 0, 8, 0, 0], time);
    expect(translationOf(pose, 0)).toEqual([expected, 0, 0]);
  });

  test("cubic keys with the slopes of t³ give t³", () => {
    expect(sampled("weight", "cubic", [3, 1, 3, 27, 27, 27], 1.5).at(-1)).toBeCloseTo(1.5 ** 3, 6);
  });

  test("a wide turn goes at an even rate, the shorter way", () => {
    const end = aboutAxis([0, 1, 0], 2.8).map((part) => -part);
    const pose = sampled("rotation", "linear", [NO_ROTATION, end], 1.5);
    expect(angleBetween(rotationOf(pose, 0), aboutAxis([0, 1, 0], 0.7))).toBeLessThan(1e-6);
  });
});

describe("blending", () => {
  test("morph weights rest, follow their tracks and cross-fade", () => {
    const pose = lone.rest.slice();
    blendPose(pose, sampled("weight", "linear", [0, 1], 2.5), 0.5, 1);
    expect(pose.at(-1)).toBe((0.25 + 0.75) / 2);
  });

  test("a layer moves the upper body and leaves the legs", () => {
    const skeleton = person();
    const [arm, leg] = ["leftUpperArm", "leftUpperLeg"].map((name) => skeleton.find(name));
    const layer = poseAt(
      skeleton,
      swingClip(skeleton, "", { leftUpperArm: 1, leftUpperLeg: 1 }),
      0.25,
    );
    const pose = skeleton.rest.slice();
    blendPose(pose, layer, 0.5, skeleton.jointCount, skeleton.maskFrom(skeleton.find("spine")));
    expect(angleBetween(rotationOf(pose, arm), NO_ROTATION)).toBeCloseTo(0.5, 5);
    expect(rotationOf(pose, leg)).toEqual(NO_ROTATION);
  });
});

describe("gaits", () => {
  const skeleton = person();
  const measure = (clip) => measureGait({ skeleton, clip }, legsOf(asHumanoid(skeleton)), "walk");

  test("a walk's speed and stance are found, and two walks are in step at one phase", () => {
    const gaits = [{}, { start: 0.3, cycles: 2 }].map((shape) =>
      measure(walkClip(skeleton, shape)),
    );
    expect(gaits.map(({ cycles }) => cycles)).toEqual([1, 2]);
    for (const gait of gaits) {
      expect(gait.speed).toBeCloseTo(WALK_SPEED, 2);
      expect(gait.feet[0].duty).toBeCloseTo(STANCE, 1);
    }
    for (const phase of [0, 0.3, 0.55, 1.8]) {
      const [one, other] = gaits.map(
        (gait) => pointsAt(skeleton, gait.clip, gaitTime(gait, phase))[skeleton.find("leftFoot")],
      );
      expect(one[2]).toBeCloseTo(other[2], 1);
    }
  });

  test("a clip in which the legs do not move is not a walk", () => {
    expect(measure(swingClip(skeleton, "Walk", { leftUpperArm: 1 }))).toBeUndefined();
  });

  test.each([
    ["walk", ["Walking_Backwards", "Robot_WalkJump", "Walking_A"], "Walking_A"],
    ["idle", ["2H_Melee_Idle", "Jump_Idle", "Idle"], "Idle"],
    ["run", ["Armature|Run_Strafe_Left", "Armature|RunLoop"], "Armature|RunLoop"],
    ["jump", ["Jump_Start", "Jump_Land", "Jump_Idle"], "Jump_Idle"],
    ["run", ["Crunch", "Trunk"], undefined],
  ])("the %s among %j is %s", (use, names, expected) => {
    expect(clipNamesFor(use, names)[0]).toBe(expected);
  });
});
