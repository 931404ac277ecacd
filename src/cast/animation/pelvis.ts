import { STEP_SECONDS } from "../../core/clock";
import { clamp, easeFraction, lerp, smoothstep } from "../../core/scalar";
import { addScaled, dot, levelDistance, subtract, unit, type Vector } from "../../core/vector";
import { LEAST_HIP_HEIGHT } from "./foot";
import type { Footing } from "./stepper";

/** One leg, as the pelvis has to allow for it. Metres, in the world. */
export interface Burden {
  /** Where the clips have its hip, over a level floor. */
  hip: Vector;
  /** Where its ankle is now. */
  ankle: Vector;
  /** From hip to ankle at its straightest. */
  reach: number;
  /** How much higher the ankle can go by standing on tiptoe. */
  tiptoe: number;
  footing: Footing;
}

/** In leg lengths: the deepest crouch, and the deepest landing. */
const DEEPEST_DROP = 0.5;
const DEEPEST_DIP = 0.22;
/** The pelvis does not sink for a foot that is further out than this share of its reach. */
const WIDEST_SPREAD = 0.65;
/** A foot this many leg lengths behind its hip would rather lift its heel than pull the pelvis down. */
const TRAILING = 0.3;
/** From this share of a swing on, the pelvis makes ready for the landing. */
const ANTICIPATION = 0.3;
const RISING_HALF_LIFE = 0.03;
const SUPPORT_HALF_LIFE = 0.04;
/** The pelvis follows the feet to within this many metres of the body's own height. */
const MOST_SUPPORT_GAP = 0.4;
/** The knees have given most this long after a landing. */
const DIP_SECONDS = 0.08;

/** How high a humanoid carries its pelvis: over its feet, and low enough for both to reach. */
export class Pelvis {
  /** Metres above where the clips have it. */
  offset = 0;
  private rise = 0;
  private drop = 0;
  private easedNeed = 0;
  private landing = { speed: 0, seconds: 0 };

  /** @param legLength In metres. */
  constructor(private readonly legLength: number) {}

  /** @param support See `step`. */
  reset(support: number): void {
    this.offset = this.rise = clamp(support, -MOST_SUPPORT_GAP, MOST_SUPPORT_GAP);
    this.drop = this.easedNeed = this.landing.speed = 0;
  }

  /** Has the knees take up a fall of so many metres a second. */
  land(speed: number): void {
    const fastest = (this.legLength * DEEPEST_DIP * Math.E) / DIP_SECONDS;
    this.landing = { speed: clamp(speed, 0, fastest), seconds: 0 };
  }

  /**
   * A leg that is too short for a step leaves that foot hanging: it is never stretched.
   * @param support How far the ground that the feet count as standing on is above the body's floor.
   * @param isStepping Whether the feet are being led, rather than left to a clip.
   */
  step(support: number, legs: readonly Burden[], velocity: Vector, isStepping: boolean): void {
    const { legLength, landing } = this;
    const wanted = clamp(support, -MOST_SUPPORT_GAP, MOST_SUPPORT_GAP);
    this.rise = lerp(this.rise, wanted, easeFraction(SUPPORT_HALF_LIFE, STEP_SECONDS));
    landing.seconds += STEP_SECONDS;
    const dip = landing.speed * landing.seconds * Math.exp(-landing.seconds / DIP_SECONDS);
    const needed = Math.max(dip, ...legs.map((leg) => this.dropFor(leg, velocity)));
    const room = Math.min(
      legLength * DEEPEST_DROP,
      ...(isStepping ? legs : []).map(
        ({ hip, ankle }) => hip[1] + this.rise - ankle[1] - legLength * LEAST_HIP_HEIGHT,
      ),
    );
    // Eased twice, the pelvis rises again with no kink; it sinks as fast as it must.
    const ease = easeFraction(RISING_HALF_LIFE, STEP_SECONDS);
    this.easedNeed = Math.max(needed, lerp(this.easedNeed, needed, ease));
    this.drop = Math.min(Math.max(needed, lerp(this.drop, this.easedNeed, ease)), room);
    this.offset = this.rise - this.drop;
  }

  /** The metres to sink for a foot that is down, or that soon will be. */
  private dropFor({ hip, ankle, reach, tiptoe, footing }: Burden, velocity: Vector): number {
    const { progress = 1, seconds, climb } = footing;
    const foot = footing.ankle ?? ankle;
    const hipThen = addScaled(hip, velocity, seconds);
    const spread = Math.min(levelDistance(hipThen, foot), reach * WIDEST_SPREAD);
    const behind = dot(subtract(hipThen, foot), unit([velocity[0], 0, velocity[2]]));
    const heel = tiptoe * smoothstep(0, this.legLength * TRAILING, behind);
    const above = hip[1] + this.rise + climb / 2 - foot[1] - heel;
    return (above - Math.sqrt(reach ** 2 - spread ** 2)) * smoothstep(ANTICIPATION, 1, progress);
  }
}
