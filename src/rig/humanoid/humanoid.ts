import { EmberwalkError } from "../../core/error";
import type { Quat, Vec3 } from "../../core/geometry";
import {
  cross,
  distance,
  dot,
  flatten,
  mix,
  nearestAxis,
  scale,
  subtract,
  unit,
} from "../../core/vector";
import { PosedSkeleton } from "../posed-skeleton";
import { degrees, invert, matrixToRotation, rotate } from "../rotation";
import type { Skeleton } from "../skeleton";
import { findRoles, missingRoles } from "./find-roles";
import { armRoles, legRoles, type Role, type Roles, type Side } from "./roles";

/** An arm or a leg. */
export interface Limb {
  upper: number;
  lower: number;
  end: number;
  /** Of its two bones together, in the skeleton's units. */
  length: number;
  /** The axis about which the elbow or knee closes, in the upper joint's world rotation. */
  hinge: Vec3;
}

/** A skeleton that stands on two legs, measured at rest. */
export interface Humanoid {
  skeleton: Skeleton;
  roles: Roles;
  hips: number;
  head: number;
  arms: Record<Side, Limb>;
  legs: Record<Side, Limb>;
  /** Not to be changed. */
  rest: PosedSkeleton;
  /** How it stands at rest: this turns +Y to its up and +Z to its front. */
  stance: Quat;
}

/** A trunk that leans further than this from the line of the legs is a quadruped's. */
const MOST_LEAN = degrees(50);
/** Hips this close to an axis are taken to lie along it, as their author meant. */
const SQUARE = degrees(10);

const NAME_THE_JOINTS = 'If it is one, name its joints under "roles" in the scene file.';

/** Measures a humanoid. A skeleton that is none is an error, which names the joint it lacks. */
export function asHumanoid(skeleton: Skeleton, roles = findRoles(skeleton).roles): Humanoid {
  const missing = missingRoles(roles);
  if (missing.length > 0) {
    throw notHumanoid(`no joint was found for ${missing.map((role) => `"${role}"`).join(", ")}`);
  }
  const rest = new PosedSkeleton(skeleton);
  const jointOf = (role: Role): number => roles[role] as number;
  const at = (role: Role): Vec3 => rest.position(jointOf(role));
  const middle = (part: "Foot" | "UpperLeg" | "UpperArm"): Vec3 =>
    mix(at(`left${part}`), at(`right${part}`), 0.5);

  const trunk = unit(subtract(middle("UpperArm"), middle("UpperLeg")));
  if (dot(trunk, unit(subtract(middle("UpperLeg"), middle("Foot")))) < Math.cos(MOST_LEAN)) {
    const head = skeleton.names[jointOf("head")];
    throw notHumanoid(`its head, "${head}", does not stand above its legs`);
  }
  const up = nearestAxis(subtract(at("head"), middle("Foot")));
  const across = unit(flatten(subtract(at("leftUpperLeg"), at("rightUpperLeg")), up));
  if (dot(across, across) === 0) throw notHumanoid("its two legs start at one point");
  const left = dot(across, nearestAxis(across)) > Math.cos(SQUARE) ? nearestAxis(across) : across;
  const forward = cross(left, up);

  const limb = (limbRoles: readonly Role[], closesTowards: Vec3): Limb => {
    const [upper, lower, end] = limbRoles.map(jointOf);
    const [top, bend, tip] = limbRoles.map(at);
    if (distance(top, bend) * distance(bend, tip) === 0) {
      throw notHumanoid(`a bone at "${skeleton.names[lower]}" has no length`);
    }
    const axis = unit(cross(subtract(bend, top), closesTowards), left);
    const hinge = rotate(invert(rest.rotation(upper)), axis);
    return { upper, lower, end, length: distance(top, bend) + distance(bend, tip), hinge };
  };
  const backward = scale(forward, -1);
  return {
    skeleton,
    roles,
    hips: jointOf("hips"),
    head: jointOf("head"),
    arms: { left: limb(armRoles("left"), forward), right: limb(armRoles("right"), forward) },
    legs: { left: limb(legRoles("left"), backward), right: limb(legRoles("right"), backward) },
    rest,
    stance: matrixToRotation([...left, ...up, ...forward]),
  };
}

/** The point between the hip sockets, which rigs agree on better than on the "hips" joint. */
export function pelvisOf({ legs }: Humanoid, posed: PosedSkeleton): Vec3 {
  return mix(posed.position(legs.left.upper), posed.position(legs.right.upper), 0.5);
}

/** The radians about +Y from facing +Z to the way that the hips face. */
export function facingOf({ legs }: Humanoid, posed: PosedSkeleton): number {
  const left = subtract(posed.position(legs.left.upper), posed.position(legs.right.upper));
  return Math.atan2(-left[2], left[0]);
}

function notHumanoid(reason: string): EmberwalkError {
  return new EmberwalkError({
    message: `The rig is not a humanoid: ${reason}.`,
    hint: NAME_THE_JOINTS,
  });
}
