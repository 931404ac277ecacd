import { angleAbout, subtract, unit, UP, type Vector } from "../../core/vector";
import type { JointLimit } from "../ik/limits";
import type { PosedSkeleton } from "../posed-skeleton";
import { degrees, invert, rotate } from "../rotation";
import type { Skeleton } from "../skeleton";
import { asHumanoid, type Limb } from "./humanoid";
import { SIDES, type Role } from "./roles";

/** Degrees by which an elbow or a knee closes. */
const MOST_BEND = 150;

/** The degrees that each joint swings from rest, and twists either way. */
const TRUNK_RANGES: [Role, number, number][] = [
  ["spine", 30, 25],
  ["chest", 25, 25],
  ["upperChest", 20, 20],
  ["neck", 35, 40],
  ["head", 40, 45],
];
const SIDE_RANGES = [
  ["Shoulder", 25, 10],
  ["UpperArm", 135, 90],
  ["Hand", 75, 80],
  ["UpperLeg", 110, 45],
  ["Foot", 45, 25],
] as const;

/**
 * Roughly how far a person's joints turn: elbows and knees are hinges, and the rest are cones.
 * @throws EmberwalkError if the skeleton is no humanoid.
 */
export function humanLimits(skeleton: Skeleton): Map<number, JointLimit> {
  const body = asHumanoid(skeleton);
  const limits = new Map<number, JointLimit>();
  const ranges = SIDES.flatMap((side) =>
    SIDE_RANGES.map(([part, swing, twist]) => [`${side}${part}`, swing, twist] as const),
  );
  for (const [role, swing, twist] of [...TRUNK_RANGES, ...ranges]) {
    const joint = body.roles[role];
    if (joint === undefined) continue;
    const [axis, max] = [boneAxisOf(body.rest, joint), degrees(twist)];
    limits.set(joint, { kind: "swing-twist", axis, swing: degrees(swing), min: -max, max });
  }
  for (const limb of SIDES.flatMap((side) => [body.arms[side], body.legs[side]])) {
    limits.set(limb.lower, hingeOf(body.rest, limb));
  }
  return limits;
}

/** The way that a joint's bone runs, in its own space: to its largest branch, or on from its parent. */
export function boneAxisOf(rest: PosedSkeleton, joint: number): Vector {
  const { skeleton } = rest;
  const sizeOf = (child: number): number => skeleton.subtreeOf(child).length;
  const child = skeleton
    .childrenOf(joint)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .at(0);
  const before = skeleton.lineOf(joint).at(-2) ?? joint;
  const [from, to] = child === undefined ? [before, joint] : [joint, child];
  const bone = subtract(rest.position(to), rest.position(from));
  return unit(rotate(invert(rest.rotation(joint)), bone), UP);
}

/** From straight to closed, however bent the limb is at rest. */
function hingeOf(rest: PosedSkeleton, { upper, lower, end, hinge }: Limb): JointLimit {
  const inWorld = rotate(rest.rotation(upper), hinge);
  const [top, middle, tip] = [upper, lower, end].map((joint) => rest.position(joint));
  const bent = angleAbout(inWorld, subtract(middle, top), subtract(tip, middle));
  const axis = rotate(invert(rest.rotation(lower)), inWorld);
  return { kind: "hinge", axis, min: Math.min(0, -bent), max: degrees(MOST_BEND) - bent };
}
