import { STEP_SECONDS } from "../../core/clock";
import { clamp, easeFraction, lerp, smoothstep } from "../../core/scalar";
import { add, mix, ORIGIN, scale, subtract, unit, UP, type Vector } from "../../core/vector";
import { aboutAxis, between, degrees, multiply, rotate, wrapAngle } from "../../rig/rotation";
import type { Rotation } from "../../rig/rotation";
import { heightOn, type Foothold } from "./foothold";

/** A foot as the clips have it, over level ground. Metres, in the world. */
export interface AnimatedFoot {
  ankle: Vector;
  /** From the ankle to the ball. */
  toBall: Vector;
  /** How far the heel and the ball are above where they are when the foot stands flat. */
  heelLift: number;
  ballLift: number;
  /** Radians about +Y. */
  yaw: number;
}

/** The proportions of a foot and its leg, in metres. */
export interface FootShape {
  ankleHeight: number;
  ballHeight: number;
  /** From the ankle to the ball, level. */
  footLength: number;
  legLength: number;
}

/** A planted foot keeps its direction until the leg has turned this far from it. */
const MOST_TWIST = degrees(40);
/** A swinging foot clears the ground by these metres, kept within these shares of its leg's length. */
const LEAST_LIFT = { metres: 0.045, min: 0.055, max: 0.17 };
/** No ankle comes nearer than this many leg lengths to the height of its hip. */
export const LEAST_HIP_HEIGHT = 0.2;
/** The share of a swing at each end in which the clip's own lift fades. */
const LIFT_FADE = 0.15;
/** The share of a swing in which a foot rises to a higher tread, or is held above a lower one. */
const RISE = 0.7;
/** Where that share starts: a rising foot leaves at speed, since the next riser is right before it. */
const RISE_START = { up: -0.15, down: 0.25 };
/** A step that rises or falls by less than this many metres has nothing to climb over. */
const LEVEL = 0.02;
/** The most of a swing for which a foot on stairs moves mostly up or down. */
const MOST_WAIT = 0.15;
const FOLLOW_HALF_LIFE = 0.05;

/**
 * The path of one foot. The clips say how it is turned and how high it is lifted; this says where
 * it is: held to a foothold, or on its way from one to the next.
 */
export class Foot {
  ankle: Vector = ORIGIN;
  /** The turn, in the world, from how the clips hold it. */
  turn: Rotation = [0, 0, 0, 1];
  /** The height of the ground that it counts as standing on, which is a ramp during a swing. */
  support = 0;
  /** From 0 to 1 through a swing; undefined while it is planted. */
  progress: number | undefined;
  /** Where it stands, or last stood. */
  hold: Foothold = { point: ORIGIN, normal: UP };

  private ball: Vector = ORIGIN;
  private plantedYaw = 0;
  private twist = 0;
  /** During a swing: the height of the ground that it is lifted above. */
  private level = 0;

  constructor(private readonly shape: FootShape) {}

  /** Whether the leg has turned as far from the planted foot as it can. */
  get isTwisted(): boolean {
    return Math.abs(this.twist) >= MOST_TWIST;
  }

  plant(hold: Foothold, animated: AnimatedFoot): void {
    this.hold = hold;
    this.progress = undefined;
    this.plantedYaw = animated.yaw;
    this.orient(0, hold.normal);
    this.ankle = hold.point;
    this.ball = add(hold.point, rotate(this.turn, animated.toBall));
    this.stand(animated);
  }

  /** Keeps the lower of the heel and the ball where it is, and lets the foot roll about it. */
  stand(animated: AnimatedFoot): void {
    const twist = clamp(wrapAngle(this.plantedYaw - animated.yaw), -MOST_TWIST, MOST_TWIST);
    this.plantedYaw = animated.yaw + twist;
    this.orient(twist, this.hold.normal);
    const toBall = rotate(this.turn, animated.toBall);
    const { ankleHeight, ballHeight } = this.shape;
    const over = (point: Vector, height: number): Vector => [
      point[0],
      heightOn(this.hold, point) + height / this.hold.normal[1],
      point[2],
    ];
    this.ankle =
      animated.ballLift < animated.heelLift
        ? subtract(over(this.ball, ballHeight), toBall)
        : over(this.ankle, ankleHeight);
    this.ball = add(this.ankle, toBall);
    this.support = this.hold.point[1];
  }

  lift(): void {
    this.progress = 0;
    this.level = heightOn(this.hold, this.ankle);
  }

  /**
   * One step of a swing that ends on `landing` in `secondsLeft` from the end of this step. Each step
   * covers its share of what is left, so a landing that moves bends the path and never breaks it.
   * @param halfway The share of its way that it has come at half time; see `Footfall`.
   * @param obstacle The highest ground under a foot at some place, and just ahead of it.
   */
  swing(
    animated: AnimatedFoot,
    landing: Foothold,
    secondsLeft: number,
    halfway: number,
    hipHeight: number,
    obstacle: (place: Vector, ahead: Vector) => number,
  ): void {
    if (secondsLeft < STEP_SECONDS / 2) {
      this.plant(landing, animated);
      return;
    }
    const before = this.progress ?? 0;
    const progress = lerp(before, 1, STEP_SECONDS / (secondsLeft + STEP_SECONDS));
    const shareOf = (curve: (at: number) => number): number =>
      curve(before) < 1 ? (curve(progress) - curve(before)) / (1 - curve(before)) : 1;
    const [, to] = landing.point;
    // On stairs a foot first rises clear of the next tread, or is over its own before it comes down.
    const wait = clamp((to - this.hold.point[1]) / this.shape.legLength, -MOST_WAIT, MOST_WAIT);
    const lateness = Math.log2(1 / inverseSmoothstep(halfway));
    const travel = shareOf((at) => {
      const waiting = smoothstep(Math.max(wait, 0), 1 + Math.min(wait, 0), at ** lateness);
      return lerp(waiting, at, Math.abs(wait));
    });
    const [x, , z] = mix(this.ankle, landing.point, travel);
    const start = to > this.level ? RISE_START.up : RISE_START.down;
    const climb = shareOf((at) => smoothstep(start, start + RISE, at));
    this.level = lerp(this.level, to, climb);

    const ownLift = Math.min(animated.heelLift, animated.ballLift);
    const fade = smoothstep(0, LIFT_FADE, Math.min(progress, 1 - progress));
    const { legLength, ankleHeight } = this.shape;
    const arch = clamp(LEAST_LIFT.metres, legLength * LEAST_LIFT.min, legLength * LEAST_LIFT.max);
    const least = arch * Math.sqrt(Math.sin(Math.PI * progress));
    const evenShare = (progress - before) / (1 - before);
    this.support = lerp(this.support, to, evenShare);
    const ankleAboveSole = ankleHeight + animated.heelLift - ownLift;
    // A clip's high kick gives way to the hip, which would else be pushed off the other foot.
    const highest = hipHeight - legLength * LEAST_HIP_HEIGHT - ankleAboveSole;
    const kicked = Math.min(Math.min(this.support, this.level) + ownLift * fade, highest);
    let sole = Math.max(this.level + least, kicked);
    if (this.climbsTo(landing)) {
      const place: Vector = [x, this.level, z];
      const ahead = scale(subtract(landing.point, place), travel);
      const slopeUnderFoot = heightOn(landing, add(landing.point, animated.toBall)) - to;
      const clear = obstacle(place, [ahead[0], 0, ahead[2]]) - Math.max(slopeUnderFoot, 0) + least;
      this.level += Math.max(clear - sole, 0);
      sole = Math.max(sole, clear);
    }

    this.progress = progress;
    this.ankle = [x, sole + ankleAboveSole, z];
    const normal = unit(mix(this.hold.normal, landing.normal, progress));
    this.orient(this.twist * (1 - evenShare), normal);
  }

  /** Goes where the clip has it, raised or lowered to the ground that is there. */
  follow(animated: AnimatedFoot, ground: Foothold, floor: number): void {
    const ease = easeFraction(FOLLOW_HALF_LIFE, STEP_SECONDS);
    const normal = unit(mix(this.hold.normal, ground.normal, ease));
    this.progress = undefined;
    this.support = lerp(this.support, ground.point[1], ease);
    this.hold = { point: ground.point, normal };
    this.ankle = add(animated.ankle, [0, this.support - floor, 0]);
    this.orient(this.twist * (1 - ease), normal);
  }

  /** Whether a landing is higher or lower than where it stood. */
  climbsTo(landing: Foothold): boolean {
    return Math.abs(landing.point[1] - this.hold.point[1]) > LEVEL;
  }

  private orient(twist: number, normal: Vector): void {
    this.twist = twist;
    this.turn = multiply(between(UP, normal), aboutAxis(UP, twist));
  }
}

function inverseSmoothstep(value: number): number {
  return 0.5 - Math.sin(Math.asin(1 - 2 * value) / 3);
}
