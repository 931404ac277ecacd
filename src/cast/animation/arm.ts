import { STEP_SECONDS } from "../../core/clock";
import { clamp, easeFraction, smoothstep } from "../../core/scalar";
import {
  add,
  addScaled,
  cross,
  distance,
  FORWARD,
  length,
  mix,
  scale,
  subtract,
  unit,
  UP,
  type Vector,
} from "../../core/vector";
import type { Humanoid, Limb } from "../../rig/humanoid/humanoid";
import { fingerRoles, type Side } from "../../rig/humanoid/roles";
import { solveTwoBones } from "../../rig/ik/two-bone";
import { rotationOf } from "../../rig/pose";
import type { PosedSkeleton } from "../../rig/posed-skeleton";
import { aboutAxis, angleBetween, between, degrees, invert, multiply } from "../../rig/rotation";
import { NO_ROTATION, rotate, slerp, wrapAngle, type Rotation } from "../../rig/rotation";

/** What an arm is asked to do. Targets are in the world. */
export type ArmTask = { kind: "point" | "reach"; target: Vector } | { kind: "carry" };

/** How straight a pointing arm is, and a reaching one at its furthest. */
const POINTING_LENGTH = 0.97;
const FURTHEST_REACH = 0.99;
/** The back bends for whatever is further than this, which leaves the chest room to turn. */
const EASY_REACH = 0.9;
/** For a left arm, from the shoulder in arm lengths: where a torch is held, and the elbow's side. */
const CARRYING: Vector = [0.22, -0.36, 0.62];
const ELBOW: Vector = [0.5, -1, -0.6];
/** How far an arm goes across the body, and round to the back, from straight ahead. */
const ACROSS = degrees(50);
const AROUND = degrees(115);
const MOST_LEAN = degrees(35);
const FINGER_CURL = degrees(70);
const RAISE_SECONDS = 0.45;
/** In arm lengths a second. */
const FASTEST_HAND = 5;
const AIM_HALF_LIFE = 0.06;

/** Takes one arm over from the clips, to point, to reach or to carry, and hands it back. */
export class Arm {
  /** How far it is through taking the arm over, from 0 to 1. */
  private raised = 0;
  private task: ArmTask | undefined;
  /** How much of the way to a new aim it goes in this step. */
  private ease = 1;
  private kind: ArmTask["kind"] = "point";
  /** Where the hand is going: from the shoulder, in the figure's own axes. */
  private aim: Vector = FORWARD;
  private lean: Rotation = NO_ROTATION;
  private readonly limb: Limb;
  private readonly length: number;
  /** 1 for the left arm and −1 for the right. */
  private readonly outward: number;

  /** @param size Metres in one of the model's units. */
  constructor(
    private readonly humanoid: Humanoid,
    private readonly side: Side,
    size: number,
  ) {
    this.limb = humanoid.arms[side];
    this.length = this.limb.length * size;
    this.outward = side === "left" ? 1 : -1;
  }

  /** Takes up a task or none, and bends the back if it needs that. `move` follows in each step. */
  prepare(posed: PosedSkeleton, task: ArmTask | undefined): void {
    this.ease = this.weight === 0 ? 1 : easeFraction(AIM_HALF_LIFE, STEP_SECONDS);
    this.task = task;
    this.raised = clamp(this.raised + ((task ? 1 : -1) * STEP_SECONDS) / RAISE_SECONDS, 0, 1);
    const { spine } = this.humanoid.roles;
    if (this.weight === 0 || spine === undefined) return;
    const lean = task?.kind === "reach" ? this.leanTo(posed, spine, task.target) : NO_ROTATION;
    this.lean = slerp(this.lean, lean, this.ease);
    posed.turn(spine, slerp(NO_ROTATION, this.lean, this.weight));
  }

  /**
   * Aims from wherever the shoulder has been left.
   * @param yaw The figure's own, in radians.
   */
  move(posed: PosedSkeleton, yaw: number): void {
    const { limb, weight, task, ease } = this;
    if (weight === 0) return;
    const facing = aboutAxis(UP, yaw);
    const shoulder = posed.position(limb.upper);
    if (task) {
      this.kind = task.kind;
      const wanted = this.aimFor(task, shoulder, facing);
      const fastest = (FASTEST_HAND * this.length * STEP_SECONDS) / distance(this.aim, wanted);
      this.aim = mix(this.aim, wanted, ease === 1 ? 1 : Math.min(ease, fastest));
    }

    const joints = this.humanoid.skeleton.subtreeOf(limb.upper);
    const animated = joints.map((joint) => rotationOf(posed.local, joint));
    const pole = addScaled(shoulder, rotate(facing, this.onThisSide(ELBOW)), this.length);
    solveTwoBones(posed, limb, add(shoulder, rotate(facing, this.aim)), pole);
    this.shapeHand(posed);
    if (weight === 1) return;
    joints.forEach((joint, index) => {
      posed.setLocalRotation(joint, slerp(animated[index], rotationOf(posed.local, joint), weight));
    });
  }

  private get weight(): number {
    return smoothstep(0, 1, this.raised);
  }

  private aimFor(task: ArmTask, shoulder: Vector, facing: Rotation): Vector {
    if (task.kind === "carry") return scale(this.onThisSide(CARRYING), this.length);
    const [x, y, z] = rotate(invert(facing), subtract(task.target, shoulder));
    // Measured from the middle of the arm's range, so that the nearer end wins for what is behind.
    const middle = (AROUND - ACROSS) / 2;
    const bearing = middle + wrapAngle(Math.atan2(x * this.outward, z) - middle);
    const round = clamp(bearing, -ACROSS, AROUND) * this.outward;
    const level = Math.hypot(x, z);
    const offset: Vector = [Math.sin(round) * level, y, Math.cos(round) * level];
    const reach = Math.min(length(offset), this.length * FURTHEST_REACH);
    return scale(
      unit(offset, FORWARD),
      task.kind === "reach" ? reach : this.length * POINTING_LENGTH,
    );
  }

  /** The least bend of the back that brings the target within the arm's length. */
  private leanTo(posed: PosedSkeleton, spine: number, target: Vector): Rotation {
    const pivot = posed.position(spine);
    const back = subtract(posed.position(this.limb.upper), pivot);
    const toTarget = subtract(target, pivot);
    const reach = this.length * EASY_REACH;
    if (distance(back, toTarget) <= reach) return NO_ROTATION;
    const [a, b] = [length(back), length(toTarget)];
    const allowed = Math.acos(clamp((a * a + b * b - reach * reach) / (2 * a * b || 1), -1, 1));
    const angle = angleBetween(NO_ROTATION, between(back, toTarget)) - allowed;
    // Nobody bends for what is a step or more away.
    const worthwhile = 1 - smoothstep(a + reach * 1.5, a + reach * 3, b);
    return aboutAxis(unit(cross(back, toTarget)), clamp(angle, 0, MOST_LEAN) * worthwhile);
  }

  /** A straight wrist, and fingers that are open to reach, closed to carry, or all but one to point. */
  private shapeHand(posed: PosedSkeleton): void {
    const { skeleton, rest, roles } = this.humanoid;
    const { lower, end } = this.limb;
    posed.setLocalRotation(end, rotationOf(skeleton.rest, end));
    const knuckles = cross(unit(subtract(rest.position(end), rest.position(lower))), FORWARD);
    const palmward = unit(scale(knuckles, this.outward));
    for (const finger of ["Index", "Middle", "Ring", "Little"] as const) {
      const isOpen = this.kind === "reach" || (this.kind === "point" && finger === "Index");
      for (const joint of fingerRoles(this.side, finger).flatMap((role) => roles[role] ?? [])) {
        const bone = subtract(rest.position(joint), rest.position(end));
        const axis = rotate(invert(rest.rotation(joint)), unit(cross(bone, palmward)));
        const curl = aboutAxis(axis, isOpen ? 0 : FINGER_CURL);
        posed.setLocalRotation(joint, multiply(rotationOf(skeleton.rest, joint), curl));
      }
    }
  }

  private onThisSide([x, y, z]: Vector): Vector {
    return [x * this.outward, y, z];
  }
}
