import {
  add,
  cross,
  distance,
  dot,
  flatten,
  ORIGIN,
  scale,
  subtract,
  TINY,
  type Vector,
} from "../../core/vector";
import { rotationOf } from "../pose";
import type { PosedSkeleton } from "../posed-skeleton";
import { aboutAxis, between, fromRotationVector, multiply, NO_ROTATION } from "../rotation";
import { rotate, type Rotation } from "../rotation";
import { effectorOf, type Chain } from "./chain";
import { applyLimit, type JointLimit } from "./limits";

/** Where the end of a chain should be. */
export interface Goal {
  chain: Chain;
  /** In the world. */
  target: Vector;
  /**
   * A point of the world that the chain's middle joint turns towards, as far as limits and other
   * goals allow. Default: it stays on its side.
   */
  pole?: Vector;
}

/** A point that a joint carries, and where it should go; both in the world. */
interface Pull {
  from: Vector;
  to: Vector;
}

/** Passes that `Task.turnTowards` makes to settle between several pulls. */
const SETTLING_PASSES = 12;

/** Goals on one skeleton, with what every solver needs to work on them. */
export class Task {
  /** The joints that may turn, parents first. */
  readonly joints: readonly number[];

  constructor(
    readonly posed: PosedSkeleton,
    readonly goals: readonly Goal[],
    readonly limits: ReadonlyMap<number, JointLimit>,
  ) {
    const turning = new Set(goals.flatMap((goal) => goal.chain.slice(0, -1)));
    this.joints = [...turning].sort((a, b) => a - b);
  }

  /** Each effector, pulled to its target. */
  pulls(goals = this.goals): Pull[] {
    return goals.map(({ chain, target }) => ({
      from: this.posed.position(effectorOf(chain)),
      to: target,
    }));
  }

  /** How far each effector is from its target. */
  misses(): number[] {
    return this.pulls().map(({ from, to }) => distance(from, to));
  }

  /** The sum of the squares of the misses, which every solver tries to lower. */
  cost(): number {
    return this.misses().reduce((sum, miss) => sum + miss * miss, 0);
  }

  /** The length of a chain, pulled straight. */
  reachOf(chain: Chain): number {
    return this.bonesOf(chain).reduce((sum, bone) => sum + bone, 0);
  }

  /** By how much a target is further than its chain can stretch, or nearer than it can fold. */
  shortfallOf({ chain, target }: Goal): number {
    const [reach, gap] = [this.reachOf(chain), distance(this.posed.position(chain[0]), target)];
    return Math.max(gap - reach, 2 * Math.max(...this.bonesOf(chain)) - reach - gap, 0);
  }

  /** The local rotation of each of `joints`. */
  save(): Rotation[] {
    return this.joints.map((joint) => rotationOf(this.posed.local, joint));
  }

  /** Sets the local rotation of each of `joints`, within its limit. */
  restore(rotations: readonly Rotation[]): void {
    this.joints.forEach((joint, index) => this.setLimited(joint, rotations[index]));
  }

  /** Turns a joint by a rotation given in the world, as far as its limit allows. */
  turn(joint: number, rotation: Rotation): void {
    this.posed.turn(joint, rotation);
    if (this.limits.has(joint)) this.setLimited(joint, rotationOf(this.posed.local, joint));
  }

  /** The world axis of a joint that is a hinge. */
  hingeOf(joint: number): Vector | undefined {
    const limit = this.limits.get(joint);
    return limit?.kind === "hinge" ? this.posed.axisToWorld(joint, limit.axis) : undefined;
  }

  /** Turns one joint so that the points it carries come as near as they can to their places. */
  turnTowards(joint: number, pulls: readonly Pull[]): void {
    const pivot = this.posed.position(joint);
    const arms = pulls.map(({ from, to }) => ({
      from: subtract(from, pivot),
      to: subtract(to, pivot),
    }));
    const hinge = this.hingeOf(joint);
    this.turn(joint, hinge ? bestHingeTurn(hinge, arms) : bestTurn(arms));
  }

  private bonesOf(chain: Chain): number[] {
    const points = chain.map((joint) => this.posed.position(joint));
    return points.slice(1).map((point, index) => distance(point, points[index]));
  }

  private setLimited(joint: number, rotation: Rotation): void {
    const limit = this.limits.get(joint);
    const rest = rotationOf(this.posed.skeleton.rest, joint);
    this.posed.setLocalRotation(joint, limit ? applyLimit(limit, rest, rotation) : rotation);
  }
}

function bestHingeTurn(axis: Vector, arms: readonly Pull[]): Rotation {
  let sine = 0;
  let cosine = 0;
  for (const { from, to } of arms) {
    sine += dot(axis, cross(from, to));
    cosine += dot(flatten(from, axis), to);
  }
  return Math.hypot(sine, cosine) > TINY * TINY
    ? aboutAxis(axis, Math.atan2(sine, cosine))
    : NO_ROTATION;
}

/** Follows the torque of the pulls until it is spent (Müller and others, 2016). */
function bestTurn(arms: readonly Pull[]): Rotation {
  let rotation = between(arms[0].from, arms[0].to);
  for (let pass = 0; arms.length > 1 && pass < SETTLING_PASSES; pass++) {
    let torque = ORIGIN;
    let stiffness = TINY * TINY;
    for (const { from, to } of arms) {
      torque = add(torque, cross(rotate(rotation, from), to));
      stiffness += Math.sqrt(dot(from, from) * dot(to, to));
    }
    rotation = multiply(fromRotationVector(scale(torque, 1 / stiffness)), rotation);
  }
  return rotation;
}
