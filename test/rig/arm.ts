import { Random } from "../../src/core/random";
import { angleAbout, distance, dot } from "../../src/core/vector";
import { cutChain } from "../../src/rig/ik/chain";
import { solveIk } from "../../src/rig/ik/solve";
import { rotationOf, setRotation } from "../../src/rig/pose";
import { PosedSkeleton } from "../../src/rig/posed-skeleton";
import { aboutAxis, degrees, invert, multiply, rotate } from "../../src/rig/rotation";
import { Skeleton } from "../../src/rig/skeleton";
import { worldPoints, worstStretch } from "./bodies";

const [X, Y] = [
  [1, 0, 0],
  [0, 1, 0],
];

/** Shoulder, elbow, wrist and fingertip, along +X from the origin. */
export function straightArm(elbowRest = undefined) {
  return new Skeleton([
    { name: "shoulder", parent: -1 },
    { name: "elbow", parent: 0, translation: [0.3, 0, 0], rotation: elbowRest },
    { name: "wrist", parent: 1, translation: [0.25, 0, 0] },
    { name: "tip", parent: 2, translation: [0.1, 0, 0] },
  ]);
}

export const ARM_LIMITS = new Map([
  [0, { kind: "swing-twist", axis: X, swing: degrees(100), min: degrees(-80), max: degrees(70) }],
  [1, { kind: "hinge", axis: Y, min: degrees(-145), max: 0 }],
  [2, { kind: "swing-twist", axis: X, swing: degrees(60), min: degrees(-80), max: degrees(80) }],
]);

/** The radians by which a pose breaks its limits, found by where the joints' own axes point. */
export function breach(skeleton, pose, limits) {
  const breaches = [...limits].map(([joint, { axis, swing = 0, min, max }]) => {
    const turn = multiply(invert(rotationOf(skeleton.rest, joint)), rotationOf(pose, joint));
    const swung = Math.acos(Math.min(dot(rotate(turn, axis), axis), 1));
    const across = [0, 0, 1];
    // The least turn back to the axis leaves only the twist.
    const [bone, marker] = [axis, across].map((vector) => rotate(turn, vector));
    const share = dot(marker, axis) / (1 + dot(bone, axis));
    const untipped = marker.map((value, at) => value - share * (bone[at] + axis[at]));
    const twist = angleAbout(axis, across, untipped);
    return Math.max(swung - swing, min - twist, twist - max, 0);
  });
  return Math.max(...breaches);
}

/** Solves from rest for targets that allowed poses reach, and checks each by forward kinematics. */
export function reachAtRandom(method, count) {
  const skeleton = straightArm();
  const random = new Random("targets");
  const chain = cutChain(skeleton, "shoulder", method === "two-bone" ? "wrist" : "tip");
  const end = chain.at(-1);
  const verdict = { reached: 0, breach: 0, stretch: 0, misreport: 0 };
  for (let round = 0; round < count; round++) {
    const pose = skeleton.rest.slice();
    for (const [joint, { axis, swing = 0, min, max }] of ARM_LIMITS) {
      const bearing = random.between(0, 2 * Math.PI);
      const tip = aboutAxis(
        [0, Math.cos(bearing), Math.sin(bearing)],
        swing * Math.sqrt(random.next()),
      );
      setRotation(pose, joint, multiply(tip, aboutAxis(axis, random.between(min, max))));
    }
    const target = worldPoints(skeleton, pose)[end];
    const posed = new PosedSkeleton(skeleton);
    const { residual } = solveIk(posed, [{ chain, target }], { method, limits: ARM_LIMITS });

    const points = worldPoints(skeleton, posed.local);
    const miss = distance(points[end], target);
    verdict.reached += Number(miss < 0.001) / count;
    verdict.breach = Math.max(verdict.breach, breach(skeleton, posed.local, ARM_LIMITS));
    verdict.stretch = Math.max(verdict.stretch, worstStretch(skeleton, points));
    verdict.misreport = Math.max(verdict.misreport, Math.abs(miss - residual));
  }
  return verdict;
}
