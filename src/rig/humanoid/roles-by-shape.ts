import {
  add,
  cross,
  distance,
  dot,
  flatten,
  FORWARD,
  subtract,
  unit,
  UP,
  type Vector,
} from "../../core/vector";
import { PosedSkeleton } from "../posed-skeleton";
import type { Skeleton } from "../skeleton";
import { armRoles, legRoles, SIDES, type Roles } from "./roles";

/** Joints from a branching point out to a tip. */
type Branch = number[];

/** A leg falls through at least this share of the skeleton's height. */
const LEAST_LEG_DROP = 0.15;

/**
 * The roles that a standing skeleton's shape gives away: two branches that reach down are the
 * legs, the top is the head, and the two longest branches on the way to it are the arms. Left is
 * told from right by the way the toes and knees point. Empty where there is no such shape.
 */
export function rolesByShape(skeleton: Skeleton, up: Vector = UP): Roles {
  const rest = new PosedSkeleton(skeleton);
  const height = (joint: number): number => dot(rest.position(joint), up);
  const fork = findLegs(skeleton, height);
  if (!fork) return {};

  const legJoints = fork.legs.flatMap((leg) => skeleton.subtreeOf(leg[0]));
  const upper = skeleton.subtreeOf(fork.hips).filter((joint) => !legJoints.includes(joint));
  const spine = skeleton.lineBetween(fork.hips, best(upper, height));
  const armBranches = spine
    .flatMap((joint) => skeleton.childrenOf(joint))
    .filter((joint) => !spine.includes(joint))
    .map((joint) => longestBranch(rest, joint))
    .filter((branch) => branch.length >= 3)
    .sort((a, b) => lengthOf(rest, b) - lengthOf(rest, a))
    .slice(0, 2);
  if (armBranches.length < 2) return {};

  const shoulders = skeleton.parents[armBranches[0][0]];
  const aboveShoulders = spine.slice(spine.indexOf(shoulders) + 1);
  const roles: Roles = { hips: fork.hips, head: aboveShoulders[1] ?? aboveShoulders[0] };
  const legs = fork.legs.map((leg) => leg.slice(limbStart(rest, leg)));
  const arms = armBranches.map((arm) => arm.slice(limbStart(rest, arm)));
  const left = cross(up, facingOf(rest, legs, up));
  const leftFirst = (a: Branch, b: Branch): number =>
    dot(subtract(rest.position(b[1]), rest.position(a[1])), left);
  legs.sort(leftFirst);
  arms.sort(leftFirst);
  SIDES.forEach((side, index) => {
    legRoles(side).forEach((role, place) => (roles[role] = legs[index][place]));
    armRoles(side).forEach((role, place) => (roles[role] = arms[index][place]));
    if (legs[index].length > 3) roles[`${side}Toes`] = legs[index][3];
    const collar = skeleton.parents[arms[index][0]];
    if (!spine.includes(collar)) roles[`${side}Shoulder`] = collar;
  });
  return roles;
}

function findLegs(
  skeleton: Skeleton,
  height: (joint: number) => number,
): { hips: number; legs: Branch[] } | undefined {
  const heights = skeleton.names.map((_, joint) => height(joint));
  const floor = Math.min(...heights);
  const size = Math.max(...heights) - floor;
  const drop = (leg: Branch): number => height(leg[0]) - height(leg[leg.length - 1]);
  const forks = skeleton.names.flatMap((_, hips) => {
    const legs = skeleton
      .childrenOf(hips)
      .map((child) => best(skeleton.subtreeOf(child), (joint) => -height(joint)))
      .filter((lowest) => height(lowest) < floor + size * LEAST_LEG_DROP)
      .map((lowest) => skeleton.lineBetween(hips, lowest))
      .filter((leg) => leg.length >= 3 && drop(leg) > size * LEAST_LEG_DROP)
      .sort((a, b) => drop(b) - drop(a))
      .slice(0, 2);
    return legs.length === 2 ? [{ hips, legs }] : [];
  });
  return forks.length > 0 ? best(forks, (fork) => drop(fork.legs[1])) : undefined;
}

function longestBranch(rest: PosedSkeleton, start: number): Branch {
  const { skeleton } = rest;
  const branches = skeleton
    .subtreeOf(start)
    .map((tip) => skeleton.lineBetween(skeleton.parents[start], tip));
  return best(branches, (branch) => lengthOf(rest, branch));
}

function lengthOf(rest: PosedSkeleton, branch: Branch): number {
  const bones = branch.slice(1).map((joint, index) => [branch[index], joint]);
  return bones.reduce((sum, [a, b]) => sum + distance(rest.position(a), rest.position(b)), 0);
}

/** Where in a branch its two long bones start. */
function limbStart(rest: PosedSkeleton, branch: Branch): number {
  const bone = (index: number): number => lengthOf(rest, branch.slice(index, index + 2));
  const starts = branch.slice(2).map((_, index) => index);
  return best(starts, (start) => bone(start) * bone(start + 1));
}

function facingOf(rest: PosedSkeleton, legs: readonly Branch[], up: Vector): Vector {
  const pointers = legs.map((leg) => {
    const [, knee, ankle, toes] = leg.map((joint) => rest.position(joint));
    return flatten(subtract(leg.length > 3 ? toes : knee, ankle), up);
  });
  return unit(add(pointers[0], pointers[1]), FORWARD);
}

/** The first of the items with the highest score. There must be some. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((leader, item) => (score(item) > score(leader) ? item : leader));
}
