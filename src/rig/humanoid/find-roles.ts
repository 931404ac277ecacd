import { EmberwalkError } from "../../core/error";
import { boundsOf } from "../../core/geometry";
import { suggestName } from "../../core/suggest";
import { FORWARD, UP, type Vector } from "../../core/vector";
import { PosedSkeleton } from "../posed-skeleton";
import { NO_JOINT, type Skeleton } from "../skeleton";
import { allRoles, armRoles, legRoles, requiredRoles, SIDES } from "./roles";
import type { Role, Roles } from "./roles";
import { rolesByName } from "./roles-by-name";
import { rolesByShape } from "./roles-by-shape";

export interface FoundRoles {
  roles: Roles;
  /** True where names did not tell, and the skeleton's shape was used. */
  guessed: boolean;
}

/**
 * Which joint plays which role, as far as can be told. A skeleton that is no humanoid may still
 * have some, such as a head.
 * @param overrides Joint names by role, which win over what is found. Unknown names are errors.
 */
export function findRoles(
  skeleton: Skeleton,
  overrides: Readonly<Record<string, string>> = {},
): FoundRoles {
  const chosen: Roles = {};
  for (const [role, name] of Object.entries(overrides)) chosen[asRole(role)] = skeleton.find(name);
  const complete = (roles: Roles): Roles => withTrunk(skeleton, { ...roles, ...chosen }, chosen);

  const named = complete(rolesByName(skeleton));
  if (missingRoles(named).length === 0) return { roles: named, guessed: false };
  for (const up of likelyUps(skeleton)) {
    const shaped = complete(rolesByShape(skeleton, up));
    if (missingRoles(shaped).length === 0) return { roles: shaped, guessed: true };
  }
  return { roles: named, guessed: false };
}

export function missingRoles(roles: Roles): Role[] {
  return requiredRoles().filter((role) => roles[role] === undefined);
}

/** A role by its name. An unknown name is an error. */
function asRole(name: string): Role {
  const role = allRoles().find((each) => each === name);
  if (role) return role;
  throw new EmberwalkError({
    message: `There is no humanoid role "${name}".`,
    hint: suggestName(name, allRoles()),
  });
}

/**
 * The limb joints that do not hang from the joint before them, such as feet that an animator's IK
 * rig left under the root, each with the parent that it should have.
 */
export function looseLimbJoints(skeleton: Skeleton, roles: Roles): Map<number, number> {
  const loose = new Map<number, number>();
  for (const limb of SIDES.flatMap((side) => [armRoles(side), legRoles(side)])) {
    for (const place of [1, 2]) {
      const [parent, joint] = [roles[limb[place - 1]], roles[limb[place]]];
      if (parent === undefined || joint === undefined) continue;
      const related = skeleton.contains(parent, joint) || skeleton.contains(joint, parent);
      if (!related) loose.set(joint, parent);
    }
  }
  return loose;
}

/** Motion capture is often stored with Z up. The axis along which a body is longer comes first. */
function likelyUps(skeleton: Skeleton): Vector[] {
  const rest = new PosedSkeleton(skeleton);
  const { min, max } = boundsOf(skeleton.names.flatMap((_, joint) => rest.position(joint)));
  return max[1] - min[1] >= max[2] - min[2] ? [UP, FORWARD] : [FORWARD, UP];
}

/** Names for the trunk vary too much to trust, so it is read from the tree: hips to head. */
function withTrunk(skeleton: Skeleton, roles: Roles, chosen: Roles): Roles {
  const { head, leftUpperLeg, rightUpperLeg } = roles;
  if (head === undefined || leftUpperLeg === undefined || rightUpperLeg === undefined) return roles;
  const fork = skeleton.commonAncestor([head, leftUpperLeg, rightUpperLeg]);
  if (fork === NO_JOINT) return roles;
  const hips = roles.hips !== undefined && skeleton.contains(roles.hips, fork) ? roles.hips : fork;

  const line = skeleton.lineBetween(fork, head).slice(0, -1);
  const arm = roles.leftUpperArm ?? head;
  const neck = roles.neck ?? line.find((joint) => !skeleton.contains(joint, arm));
  const back = neck !== undefined && line.includes(neck) ? line.slice(0, line.indexOf(neck)) : line;
  const trunk: Roles = { hips };
  if (neck !== undefined) trunk.neck = neck;
  if (back.length > 0) trunk.spine = back[0];
  if (back.length > 1) trunk.chest = back[Math.floor(back.length / 2)];
  if (back.length > 2) trunk.upperChest = back[back.length - 1];
  const { spine, chest, upperChest, ...others } = roles;
  const isVrm = upperChest !== undefined && chest !== undefined && spine !== undefined;
  return { ...others, ...trunk, ...(isVrm && { spine, chest, upperChest }), ...chosen };
}
