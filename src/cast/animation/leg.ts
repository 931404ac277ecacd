import { clamp } from "../../core/scalar";
import {
  add,
  cross,
  distance,
  dot,
  LEFT,
  length,
  subtract,
  unit,
  type Vector,
} from "../../core/vector";
import type { Humanoid, Limb } from "../../rig/humanoid/humanoid";
import type { Side } from "../../rig/humanoid/roles";
import { ballOf, soleOf, type Sole } from "../../rig/humanoid/sole";
import { solveTwoBones } from "../../rig/ik/two-bone";
import type { PosedSkeleton } from "../../rig/posed-skeleton";
import { aboutAxis, degrees, invert, multiply, rotate, type Rotation } from "../../rig/rotation";
import type { AnimatedFoot, FootShape } from "./foot";

/** The straightest leg, as a share of its length. */
const STRAIGHTEST = 0.995;
/** The steepest that a foot on tiptoe slopes from its ankle down to its ball. */
const STEEPEST_FOOT = degrees(75);
/** The pelvis counts on this share of the height that a tiptoe gives. */
const TIPTOE_SHARE = 0.6;
const TIPTOE_PASSES = 3;
/** A foot is taken to be at least this many leg lengths long. */
const SHORTEST_FOOT = 0.1;

/** The bones of one leg: it reads where the clips have the foot, and bends to put it elsewhere. */
export class Leg {
  readonly shape: FootShape;
  private readonly limb: Limb;
  private readonly sole: Sole;
  private readonly toes: number | undefined;
  /** The figure's left, in the foot's world rotation. */
  private readonly across: Vector;

  /** @param size Metres in one of the model's units. */
  constructor(humanoid: Humanoid, side: Side, size: number) {
    this.limb = humanoid.legs[side];
    this.sole = soleOf(humanoid, side);
    this.toes = humanoid.roles[`${side}Toes`];
    this.across = rotate(invert(humanoid.rest.rotation(this.sole.ankle)), LEFT);
    this.shape = {
      ankleHeight: this.sole.ankleHeight * size,
      ballHeight: this.sole.ballHeight * size,
      footLength: Math.max(this.sole.length, this.limb.length * SHORTEST_FOOT) * size,
      legLength: this.limb.length * size,
    };
  }

  hip(posed: PosedSkeleton): Vector {
    return posed.position(this.limb.upper);
  }

  /** Metres from hip to ankle at the most. Only a clip may lock the knee. */
  reach(posed: PosedSkeleton): number {
    const animated = distance(this.hip(posed), posed.position(this.limb.end));
    return Math.max(this.shape.legLength * STRAIGHTEST, animated);
  }

  /** @param floor The height of the level floor that `posed` is placed on. */
  readFoot(posed: PosedSkeleton, floor: number): AnimatedFoot {
    const { sole, shape } = this;
    const ankle = posed.position(sole.ankle);
    const ball = ballOf(sole, posed);
    const left = rotate(posed.rotation(sole.ankle), this.across);
    return {
      ankle,
      toBall: subtract(ball, ankle),
      heelLift: ankle[1] - floor - shape.ankleHeight,
      ballLift: ball[1] - floor - shape.ballHeight,
      yaw: Math.atan2(-left[2], left[0]),
    };
  }

  /** The metres by which the ankle of such a foot could still rise, with its ball left down. */
  tiptoe({ toBall }: AnimatedFoot): number {
    return Math.max(length(toBall) * Math.sin(STEEPEST_FOOT) + toBall[1], 0) * TIPTOE_SHARE;
  }

  /**
   * Puts the ankle in a place. Where that is out of reach the heel lifts, so the ball is in its.
   * @param turn Of the foot, in the world, from how the clips hold it.
   */
  bend(posed: PosedSkeleton, ankle: Vector, turn: Rotation): void {
    const { limb, sole, toes } = this;
    const [hip, reach] = [this.hip(posed), this.reach(posed)];
    const rotation = multiply(turn, posed.rotation(limb.end));
    const toesRotation = toes === undefined ? undefined : multiply(turn, posed.rotation(toes));
    const toAnkle = rotate(turn, subtract(posed.position(limb.end), ballOf(sole, posed)));
    const ball = subtract(ankle, toAnkle);
    const axis = rotate(rotation, this.across);
    const lift = heelLiftFor(subtract(hip, ball), toAnkle, axis, reach);
    const tipping = aboutAxis(axis, lift);
    solveTwoBones(posed, limb, add(ball, rotate(tipping, toAnkle)));
    posed.setRotation(limb.end, multiply(tipping, rotation));
    if (lift > 0 && toes !== undefined && toesRotation) posed.setRotation(toes, toesRotation);
  }
}

/** The radians about `axis` that bring an ankle within reach of a hip, both measured from the ball. */
function heelLiftFor(hip: Vector, ankle: Vector, axis: Vector, reach: number): number {
  const most = Math.max(STEEPEST_FOOT - Math.asin(unit(ankle)[1]), 0);
  let angle = 0;
  for (let pass = 0; pass < TIPTOE_PASSES; pass++) {
    const lifted = rotate(aboutAxis(axis, angle), ankle);
    const excess = distance(hip, lifted) - reach;
    const gain = dot(cross(axis, lifted), unit(subtract(hip, lifted)));
    if (excess <= 0 || gain <= 0) break;
    angle = clamp(angle + excess / gain, 0, most);
  }
  return angle;
}
