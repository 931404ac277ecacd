import { STEP_SECONDS } from "../core/clock";
import { directionToHeading, type Vec3, wrapDegrees } from "../core/geometry";
import { clamp, easeFraction, lerp } from "../core/scalar";
import { addScaled, distance, length, mix, scale, subtract } from "../core/vector";
import type { CollisionWorld } from "../navigation/collision-world";
import { findFooting } from "../navigation/footing";
import { advance, pushClear, slideFreely, slideLevel } from "./slide";
import { stride } from "./stride";

/** Metres a second. */
export const WALK_SPEED = 1.6;
export const RUN_SPEED = 4;

/** What the walker is asked to do for one step. */
export interface WalkCommand {
  /** The level velocity wanted, in world metres a second. */
  velocity: Vec3;
  jump?: boolean;
  /** The heading to hold, in degrees. Default: turn towards the way it goes. */
  heading?: number;
}

export interface WalkerState {
  /** The feet, on the ground itself. */
  position: Vec3;
  /** The feet's height with stairs smoothed into a ramp: what eyes and hips follow. */
  smoothHeight: number;
  heading: number;
  /** Metres a second really covered, so 0 against a wall. Its height is 0 on the ground. */
  velocity: Vec3;
  grounded: boolean;
}

/** Metres a second squared. Stronger than Earth's, under which a jump on a screen floats. */
const GRAVITY = 15;
const GROUND_ACCELERATION = 24;
const AIR_ACCELERATION = 8;
/** Metres a second. The jump is about 0.55 m high. */
const JUMP_SPEED = 4.2;
const TERMINAL_SPEED = 40;

/** Seconds for which a jump is still allowed after a brink, or remembered before landing. */
const JUMP_GRACE = 0.1;
const TURN_HALF_LIFE = 0.06;
const STAIR_HALF_LIFE = 0.045;
const MOST_STAIR_LAG = 0.85;

/** A fall that has nothing beneath it is ended after this many seconds. */
const VOID_SECONDS = 0.9;
/** The place to return to trails the walker by at least this many metres, clear of the brink. */
const SAFE_DISTANCE = 0.5;
/** A fall that makes less than this share of its way is wedged, which counts as standing. */
const WEDGED_SHARE = 0.02;

/** The visitor's body: a capsule held a step above the ground, moved in fixed steps. */
export class Walker {
  /** After the latest step. */
  current: WalkerState;
  /** Before the latest step. */
  previous: WalkerState;

  private drive: Vec3 = [0, 0, 0];
  private verticalSpeed = 0;
  private airSeconds = 0;
  /** The world never moves, so a walker at rest on firm ground need not look at it again. */
  private isOnFirmGround = false;
  private hasJumped = false;
  private jumpWantedSeconds = 0;
  /** How far the smoothed height is from the feet, after one easing and after a second. */
  private stairLag = [0, 0];
  private safeGround: Vec3;
  private nextSafeGround: Vec3;

  /** @param position Somewhere to stand, such as a site's spawn. */
  constructor(
    private readonly world: CollisionWorld,
    position: Vec3,
    heading: number,
  ) {
    this.current = this.previous = this.standing(position, heading);
    this.safeGround = this.nextSafeGround = this.current.position;
  }

  /** Puts the walker down at rest, with nothing to interpolate from. */
  place(position: Vec3, heading = this.current.heading): void {
    this.current = this.previous = this.standing(position, heading);
    this.safeGround = this.nextSafeGround = this.current.position;
    this.drive = [0, 0, 0];
    this.stairLag = [0, 0];
    this.verticalSpeed = 0;
    this.airSeconds = 0;
    this.isOnFirmGround = false;
    this.jumpWantedSeconds = 0;
  }

  /** The state at a fraction of the way from the previous step to the latest. */
  at(fraction: number): WalkerState {
    const { previous, current } = this;
    const turn = wrapDegrees(current.heading - previous.heading);
    return {
      position: mix(previous.position, current.position, fraction),
      smoothHeight: lerp(previous.smoothHeight, current.smoothHeight, fraction),
      heading: wrapDegrees(previous.heading + turn * fraction),
      velocity: mix(previous.velocity, current.velocity, fraction),
      grounded: current.grounded,
    };
  }

  step(command: WalkCommand): void {
    const before = this.current;
    this.accelerate(command.velocity);
    this.considerJump(command.jump ?? false);

    const motion = scale(this.drive, STEP_SECONDS);
    const isWalking = before.grounded && this.verticalSpeed <= 0;
    const { feet, grounded } = isWalking ? this.walk(motion) : this.fly(motion);
    this.airSeconds = grounded ? 0 : this.airSeconds + STEP_SECONDS;
    if (grounded) {
      this.verticalSpeed = 0;
      this.hasJumped = false;
    }

    const [vx, , vz] = scale(subtract(feet, before.position), 1 / STEP_SECONDS);
    this.previous = before;
    this.current = {
      position: feet,
      smoothHeight: feet[1] + this.easeStairLag(),
      heading: command.heading ?? this.turnTowards(command.velocity),
      velocity: [vx, this.verticalSpeed, vz],
      grounded,
    };
    if (this.isLost()) this.place(this.safeGround);
  }

  private standing(position: Vec3, heading: number): WalkerState {
    const feet = pushClear(this.world, [...position]);
    return {
      position: feet,
      smoothHeight: feet[1],
      heading: wrapDegrees(heading),
      velocity: [0, 0, 0],
      grounded: true,
    };
  }

  private accelerate(wanted: Vec3): void {
    const change = subtract(wanted, this.drive);
    const most = (this.current.grounded ? GROUND_ACCELERATION : AIR_ACCELERATION) * STEP_SECONDS;
    this.drive = addScaled(this.drive, change, Math.min(most / length(change), 1));
  }

  private considerJump(pressed: boolean): void {
    this.jumpWantedSeconds = pressed ? JUMP_GRACE : this.jumpWantedSeconds - STEP_SECONDS;
    if (this.jumpWantedSeconds > 0 && !this.hasJumped && this.airSeconds < JUMP_GRACE) {
      this.verticalSpeed = JUMP_SPEED;
      this.hasJumped = true;
      this.jumpWantedSeconds = 0;
    }
  }

  private walk(motion: Vec3): { feet: Vec3; grounded: boolean } {
    const from = this.current.position;
    if (this.isOnFirmGround && length(motion) === 0) return { feet: from, grounded: true };
    const { feet, footing } = stride(this.world, from, motion);
    this.isOnFirmGround = footing.firm;
    if (footing.height === undefined) return this.fall(feet);
    this.addStairLag(from[1] - feet[1]);
    if (footing.firm && distance(feet, this.nextSafeGround) > SAFE_DISTANCE) {
      this.safeGround = this.nextSafeGround;
      this.nextSafeGround = feet;
    }
    return { feet, grounded: true };
  }

  private fly(motion: Vec3): { feet: Vec3; grounded: boolean } {
    this.isOnFirmGround = false;
    const moved = slideLevel(this.world, this.current.position, motion);
    return this.fall(pushClear(this.world, moved));
  }

  /** The upright part of a step in the air. */
  private fall(from: Vec3): { feet: Vec3; grounded: boolean } {
    this.verticalSpeed = Math.max(this.verticalSpeed - GRAVITY * STEP_SECONDS, -TERMINAL_SPEED);
    const rise = this.verticalSpeed * STEP_SECONDS;
    if (rise >= 0) {
      const { feet, normal } = advance(this.world, from, [0, rise, 0]);
      if (normal) this.verticalSpeed = 0;
      return { feet, grounded: false };
    }

    const { height } = findFooting(this.world, from, -rise);
    if (height !== undefined) {
      const { feet } = advance(this.world, from, [0, height - from[1], 0]);
      this.addStairLag(Math.min(from[1] - feet[1], 0));
      return { feet, grounded: true };
    }
    const feet = slideFreely(this.world, from, [0, rise, 0]);
    return { feet, grounded: (feet[1] - from[1]) / rise < WEDGED_SHARE };
  }

  private addStairLag(metres: number): void {
    this.stairLag = this.stairLag.map((lag) =>
      clamp(lag + metres, -MOST_STAIR_LAG, MOST_STAIR_LAG),
    );
  }

  /** Easing twice over leaves no kink at the edge of a step. */
  private easeStairLag(): number {
    const ease = easeFraction(STAIR_HALF_LIFE, STEP_SECONDS);
    const once = lerp(this.stairLag[0], 0, ease);
    const twice = lerp(this.stairLag[1], once, ease);
    this.stairLag = [once, twice];
    return twice;
  }

  private turnTowards(velocity: Vec3): number {
    const { heading } = this.current;
    if (length(velocity) === 0) return heading;
    const turn = wrapDegrees(directionToHeading(velocity[0], velocity[2]) - heading);
    return wrapDegrees(heading + turn * easeFraction(TURN_HALF_LIFE, STEP_SECONDS));
  }

  private isLost(): boolean {
    return this.airSeconds > VOID_SECONDS && !this.world.groundBelow(this.current.position);
  }
}
