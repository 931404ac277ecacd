import { describe, expect, test } from "@jest/globals";
import { distance, dot, flatten, scale, unit } from "../../src/core/vector";
import { cutChain } from "../../src/rig/ik/chain";
import { IK_METHODS, solveIk } from "../../src/rig/ik/solve";
import { JOINT_STRIDE, rotationOf } from "../../src/rig/pose";
import { PosedSkeleton } from "../../src/rig/posed-skeleton";
import { aboutAxis, angleBetween, between, degrees, multiply } from "../../src/rig/rotation";
import { Skeleton } from "../../src/rig/skeleton";
import { breach, straightArm } from "./arm";
import { furthestApart, person, worldPoints, worstStretch } from "./bodies";

const AXES = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];
const ARM = [0, 1, 2];

function solved(skeleton, goals, options) {
  const posed = new PosedSkeleton(skeleton);
  const result = solveIk(posed, goals, options);
  return { ...result, pose: posed.local, points: worldPoints(skeleton, posed.local) };
}

describe.each(IK_METHODS)("%s", (method) => {
  test("poses one arm alike however it was authored, with the elbow on the pole's side", () => {
    const [target, pole] = [
      [0.2, 0.1, 0.3],
      [0, -1, 0],
    ];
    const answers = AXES.flatMap((axis) =>
      [
        [0, 1],
        [2, 1],
        [1, -1],
      ].map(([roll, mirror]) => {
        const rotation = multiply(
          aboutAxis([1, 0, 0], roll),
          between(scale(axis, mirror), [1, 0, 0]),
        );
        const skeleton = new Skeleton([
          { name: "shoulder", parent: -1, rotation, scale: [mirror, mirror, mirror] },
          { name: "elbow", parent: 0, translation: scale(axis, 0.3) },
          { name: "wrist", parent: 1, translation: scale(axis, 0.25) },
        ]);
        return solved(skeleton, [{ chain: ARM, target, pole }], { method }).points;
      }),
    );
    for (const points of answers) {
      expect(distance(points[2], target)).toBeLessThan(0.001);
      expect(furthestApart(points, answers[0])).toBeLessThan(0.002);
    }
    const sideOf = (point) => unit(flatten(point, unit(target)));
    expect(dot(sideOf(answers[0][1]), sideOf(pole))).toBeCloseTo(1, 4);
  });

  test.each([
    ["at the root", [0, 0, 0], "out-of-reach", 0.05],
    ["out of reach", [0, 2, 0], "out-of-reach", 1.45],
    ["far behind", [-2, 0, 0], "out-of-reach", 1.45],
    ["straight behind", [-0.4, 0, 0], "reached", 0],
    ["on the straight arm", [0.4, 0, 0], "reached", 0],
  ])("a target %s gives a status and a true residual", (_, target, status, residual) => {
    const result = solved(straightArm(), [{ chain: ARM, target }], { method });
    expect(result.pose.every(Number.isFinite)).toBe(true);
    expect(result.status).toBe(status);
    expect(result.residual).toBeCloseTo(residual, 1);
    expect(distance(result.points[2], target)).toBeCloseTo(result.residual, 9);
  });

  test.each([0.4, 0.9])("no joint jumps as a target circles behind at %d m", (radius) => {
    const posed = new PosedSkeleton(straightArm());
    let worst = 0;
    for (let angle = 0; angle <= 360; angle++) {
      const before = posed.local.slice();
      const target = [radius * Math.cos(degrees(angle)), 0.05, radius * Math.sin(degrees(angle))];
      solveIk(posed, [{ chain: ARM, target, pole: [0, -1, 0] }], { method });
      const turns = ARM.map((joint) =>
        angleBetween(rotationOf(before, joint), rotationOf(posed.local, joint)),
      );
      if (angle > 0) worst = Math.max(worst, ...turns);
    }
    expect(worst).toBeLessThan(degrees(10));
  });

  test.each([
    ["a negative range", undefined, -120, -20],
    ["a rest near 180°", aboutAxis([0, 1, 0], degrees(178)), -60, 40],
    ["a range across 180° from rest", aboutAxis([1, 0, 0], degrees(-179)), 20, 170],
  ])("a hinge with %s holds on both sides", (_, rest, min, max) => {
    const skeleton = straightArm(rest);
    const limits = new Map([
      [1, { kind: "hinge", axis: [0, 1, 0], min: degrees(min), max: degrees(max) }],
    ]);
    for (const target of [
      [0.01, 0.01, 0],
      [0, 0.3, 0.1],
      [0.3, 0, -0.46],
      [0, 0, 3],
    ]) {
      const { pose } = solved(skeleton, [{ chain: ARM, target }], { method, limits, restarts: 1 });
      expect(breach(skeleton, pose, limits)).toBeLessThan(1e-6);
    }
  });
});

describe.each(IK_METHODS.filter((method) => method !== "two-bone"))("%s on a body", (method) => {
  const skeleton = person({ rolls: 3, armDrop: 0.6 });

  test("brings both hands to their targets through one spine, and leaves the rest", () => {
    const goals = [
      { chain: cutChain(skeleton, "spine", "leftHand"), target: [0.35, 1.1, 0.6] },
      { chain: cutChain(skeleton, "spine", "rightHand"), target: [-0.2, 1.3, 0.65] },
    ];
    const { status, pose, points } = solved(skeleton, goals, { method });
    expect(status).toBe("reached");
    for (const { chain, target } of goals) {
      expect(distance(points[chain.at(-1)], target)).toBeLessThan(0.001);
    }
    expect(worstStretch(skeleton, points)).toBeLessThan(0.001);
    const turning = goals.flatMap(({ chain }) => chain.slice(0, -1));
    const outside = (values) =>
      values.filter((_, at) => !turning.includes(Math.floor(at / JOINT_STRIDE)));
    expect(outside(pose)).toEqual(outside(skeleton.rest));
  });
});

test("`maxTurn` spreads a flip over several solves", () => {
  const posed = new PosedSkeleton(straightArm());
  const solve = () => solveIk(posed, [{ chain: ARM, target: [-0.3, 0.2, 0] }], { maxTurn: 0.1 });
  expect(solve().status).toBe("blocked");
  expect(angleBetween(rotationOf(posed.local, 0), [0, 0, 0, 1])).toBeLessThan(0.1001);
  expect(Array.from({ length: 60 }, solve).at(-1).status).toBe("reached");
});

test("a chain that is none, and a target that is no point, are refused by the joint's name", () => {
  const skeleton = person();
  const solve = (base, target, method) =>
    solved(skeleton, [{ chain: cutChain(skeleton, base, "leftHand"), target }], { method });
  expect(() => solve("head", [0, 0, 0])).toThrow('"leftHand" does not lie below "head"');
  expect(() => solve("hips", [0, NaN, 0])).toThrow(/"leftHand" is not a finite point/);
  expect(() => solve("hips", [0, 0, 0], "two-bone")).toThrow(/"leftHand" is not two bones/);
});
