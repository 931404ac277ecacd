import type { Vec3 } from "../../core/geometry";
import { addScaled, dot, FORWARD, levelDistance, UP, type Vector } from "../../core/vector";
import type { PosedSkeleton } from "../posed-skeleton";
import { rotate } from "../rotation";
import type { Humanoid } from "./humanoid";
import type { Side } from "./roles";

/** The two points on which a foot stands and rolls: under the ankle, and under the ball. */
export interface Sole {
  /** The foot joint. */
  ankle: number;
  /** The ball of the foot, in the foot joint's space. */
  ball: Vector;
  /** How high each is while the foot stands flat, in the skeleton's units. */
  ankleHeight: number;
  ballHeight: number;
  /** From the ankle to the ball, as seen from above. */
  length: number;
}

/** Where a foot without a toe joint is taken to bend, as a share of the leg's length. */
const BALL_AHEAD = 0.17;

/** Measures a foot at rest, on a floor through the origin. */
export function soleOf(body: Humanoid, side: Side): Sole {
  const { rest, legs, stance } = body;
  const up = rotate(stance, UP);
  const ankle = rest.position(legs[side].end);
  const toes = body.roles[`${side}Toes`];
  const onFloor = addScaled(ankle, up, -dot(ankle, up));
  const ball =
    toes === undefined
      ? addScaled(onFloor, rotate(stance, FORWARD), legs[side].length * BALL_AHEAD)
      : rest.position(toes);
  return {
    ankle: legs[side].end,
    ball: rest.pointToLocal(legs[side].end, ball),
    ankleHeight: dot(ankle, up),
    ballHeight: dot(ball, up),
    length: levelDistance(ankle, ball),
  };
}

export function ballOf(sole: Sole, posed: PosedSkeleton): Vec3 {
  return posed.pointToWorld(sole.ankle, sole.ball);
}

/** How far the lowest part of a foot is above y = 0, for a skeleton at its own size. */
export function clearanceOf(sole: Sole, posed: PosedSkeleton): number {
  const heel = posed.position(sole.ankle)[1] - sole.ankleHeight;
  return Math.min(heel, ballOf(sole, posed)[1] - sole.ballHeight);
}
