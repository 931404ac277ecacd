import { STEP_SECONDS } from "../../core/clock";
import { easeFraction } from "../../core/scalar";
import {
  addScaled,
  cross,
  length,
  mix,
  ORIGIN,
  subtract,
  unit,
  UP,
  type Vector,
} from "../../core/vector";
import type { Roles } from "../../rig/humanoid/roles";
import type { PosedSkeleton } from "../../rig/posed-skeleton";
import { aboutAxis, degrees } from "../../rig/rotation";

/** For each metre a second that the trunk has yet to catch up with, and that it climbs. */
const LEAN_PER_LAG = degrees(7);
const LEAN_PER_CLIMB = degrees(11);
const MOST_LEAN = degrees(14);
const UNNOTICED = degrees(0.05);
const LAG_HALF_LIFE = 0.12;
const LEAN_HALF_LIFE = 0.07;
/** The head takes back this share of the lean, to keep the eyes level. */
const HEAD_SHARE = 0.6;

/** Leans the trunk into a start, a turn and a climb, and back from a stop. */
export class Lean {
  private lagging: Vector = ORIGIN;
  /** The way that the trunk leans, as long as the radians by which it does. */
  private lean: Vector = ORIGIN;

  constructor(private readonly roles: Roles) {}

  reset([x, , z]: Vector): void {
    this.lagging = [x, 0, z];
    this.lean = ORIGIN;
  }

  /** @param climb Metres a second that it gains in height on foot. */
  step(posed: PosedSkeleton, [x, , z]: Vector, climb: number): void {
    const velocity: Vector = [x, 0, z];
    this.lagging = mix(this.lagging, velocity, easeFraction(LAG_HALF_LIFE, STEP_SECONDS));
    const uphill = addScaled(ORIGIN, unit(velocity), Math.max(climb, 0) * LEAN_PER_CLIMB);
    const wanted = addScaled(uphill, subtract(velocity, this.lagging), LEAN_PER_LAG);
    this.lean = mix(this.lean, wanted, easeFraction(LEAN_HALF_LIFE, STEP_SECONDS));

    const { spine, head } = this.roles;
    const angle = MOST_LEAN * Math.tanh(length(this.lean) / MOST_LEAN);
    if (angle < UNNOTICED || spine === undefined || head === undefined) return;
    const axis = unit(cross(UP, this.lean));
    posed.turn(spine, aboutAxis(axis, angle));
    posed.turn(head, aboutAxis(axis, -angle * HEAD_SHARE));
  }
}
