import { STEP_SECONDS } from "../../core/clock";
import { clamp, easeFraction, lerp, smoothstep } from "../../core/scalar";
import { FORWARD, LEFT, subtract, UP, type Vector } from "../../core/vector";
import type { Role, Roles } from "../../rig/humanoid/roles";
import { PosedSkeleton } from "../../rig/posed-skeleton";
import { aboutAxis, degrees, invert, multiply, NO_ROTATION, rotate } from "../../rig/rotation";
import { slerp, wrapAngle, type Rotation } from "../../rig/rotation";
import type { Skeleton } from "../../rig/skeleton";
import { settle } from "./stride";

/** A direction from a figure's front: radians to its left, and up. */
interface Bearing {
  yaw: number;
  pitch: number;
}

/** Each joint takes this share of the turn that those before it have left. */
const SHARES: [Role, number][] = [
  ["chest", 0.2],
  ["neck", 0.4],
  ["head", 1],
];
const HEAD_RANGE = { yaw: degrees(80), up: degrees(55), down: degrees(40) };
const EYE_RANGE = { yaw: degrees(22), up: degrees(15), down: degrees(15) };
/** Interest fades between these angles from the front: nobody looks over their own back. */
const BEHIND = [degrees(110), degrees(140)];
const HEAD_HALF_LIFE = 0.12;
const INTEREST_HALF_LIFE = 0.15;

/** Turns the chest, neck and head towards something; the eyes get there first. */
export class Gaze {
  private weight = 0;
  private head: Bearing = { yaw: 0, pitch: 0 };
  private eyes: Bearing = { yaw: 0, pitch: 0 };
  /** The way that the face points, in the head's world rotation. */
  private readonly face: Vector;

  constructor(
    skeleton: Skeleton,
    private readonly roles: Roles & { head: number },
  ) {
    this.face = rotate(invert(new PosedSkeleton(skeleton).rotation(roles.head)), FORWARD);
  }

  /** @param yaw The figure's own, in radians. */
  step(posed: PosedSkeleton, yaw: number, target: Vector | undefined): void {
    const { roles } = this;
    if (target) {
      const eye = posed.position(roles.leftEye ?? roles.head);
      const [x, , z] = posed.position(roles.head);
      this.eyes = bearingOf(subtract(target, [x, eye[1], z]), yaw);
    }
    const interest = target ? 1 - smoothstep(BEHIND[0], BEHIND[1], Math.abs(this.eyes.yaw)) : 0;
    this.weight = settle(this.weight, interest, easeFraction(INTEREST_HALF_LIFE, STEP_SECONDS));
    if (this.weight === 0) return;

    const wanted = within(this.eyes, HEAD_RANGE);
    const ease = easeFraction(HEAD_HALF_LIFE, STEP_SECONDS);
    this.head = blend(this.head, wanted, ease);
    const facing = (): Bearing => bearingOf(rotate(posed.rotation(roles.head), this.face), yaw);
    const goal = blend(facing(), this.head, this.weight);
    for (const [role, share] of SHARES) {
      const joint = roles[role];
      if (joint === undefined) continue;
      posed.turn(joint, slerp(NO_ROTATION, turnBetween(facing(), goal, yaw), share));
    }

    const rest = { yaw: this.eyes.yaw - goal.yaw, pitch: this.eyes.pitch - goal.pitch };
    const glance = blend({ yaw: 0, pitch: 0 }, within(rest, EYE_RANGE), this.weight);
    const seen = { yaw: goal.yaw + glance.yaw, pitch: goal.pitch + glance.pitch };
    for (const eye of [roles.leftEye, roles.rightEye]) {
      if (eye !== undefined) posed.turn(eye, turnBetween(goal, seen, yaw));
    }
  }
}

function bearingOf([x, y, z]: Vector, bodyYaw: number): Bearing {
  return { yaw: wrapAngle(Math.atan2(x, z) - bodyYaw), pitch: Math.atan2(y, Math.hypot(x, z)) };
}

function within({ yaw, pitch }: Bearing, range: typeof HEAD_RANGE): Bearing {
  return { yaw: clamp(yaw, -range.yaw, range.yaw), pitch: clamp(pitch, -range.down, range.up) };
}

function blend(from: Bearing, to: Bearing, fraction: number): Bearing {
  return { yaw: lerp(from.yaw, to.yaw, fraction), pitch: lerp(from.pitch, to.pitch, fraction) };
}

/** Unlike the least turn between the two directions, this one does not tip the head sideways. */
function turnBetween(from: Bearing, to: Bearing, bodyYaw: number): Rotation {
  const rotationOf = ({ yaw, pitch }: Bearing): Rotation =>
    multiply(aboutAxis(UP, bodyYaw + yaw), aboutAxis(LEFT, -pitch));
  return multiply(rotationOf(to), invert(rotationOf(from)));
}
