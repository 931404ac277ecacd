import { STEP_SECONDS } from "../../core/clock";
import { clamp, easeFraction, lerp, smoothstep } from "../../core/scalar";
import type { Humanoid, Limb } from "../../rig/humanoid/humanoid";
import { SIDES } from "../../rig/humanoid/roles";
import { ballOf, soleOf, type Sole } from "../../rig/humanoid/sole";
import { solveTwoBones } from "../../rig/ik/two-bone";
import type { PosedSkeleton } from "../../rig/posed-skeleton";
import { invert, multiply, rotate } from "../../rig/rotation";
import { add, addScaled, distance, LEFT, levelDistance, ORIGIN, scale } from "../../rig/vector";
import { subtract, unit, UP, type Vector } from "../../rig/vector";
import type { Body, Ground } from "../body";
import type { Animator } from "./animator";
import type { AnimatedFoot } from "./foot";
import { heightTowards, probe } from "./foothold";
import { Stepper, type StepContext } from "./stepper";

type Mode = "stepping" | "following" | "flying";

interface Leg {
  limb: Limb;
  sole: Sole;
  /** The figure's left, in the foot's world rotation. */
  across: Vector;
  stepper: Stepper;
  /** From where the clips had the ankle to where it was put, in the latest step. */
  offset: Vector;
  /** What remains of the jolt that a change of mode would have given. */
  slack: Vector;
}

/** In leg lengths: the straightest leg, the deepest crouch, and the highest step under a hip. */
const STRAIGHTEST = 0.995;
const DEEPEST_DROP = 0.5;
const LEAST_HIP_HEIGHT = 0.2;
/** The pelvis does not sink for a foot that is further out than this share of its reach. */
const WIDEST_SPREAD = 0.75;
/** From this share of a swing on, the pelvis makes ready for the landing. */
const ANTICIPATION = 0.35;
const RISING_HALF_LIFE = 0.03;
/** The pelvis follows the feet to within this many metres of the body's own height. */
const MOST_SUPPORT_GAP = 0.4;
const RECOVERY_HALF_LIFE = 0.05;
const GRADIENT_HALF_LIFE = { rising: 0.06, falling: 0.3 };
/** The ground is surveyed this many metres ahead, so that steps shorten before the stairs. */
const SURVEY_DISTANCE = 1.1;
const STEPS_BETWEEN_SURVEYS = 4;

/** Puts a humanoid's feet on the ground and holds them there, lowering its pelvis to let them. */
export class FootPlanter {
  /** Rise over run of the ground that it is crossing. */
  gradient = 0;
  private readonly legs: Leg[];
  private readonly legLength: number;
  private mode: Mode | undefined;
  private steps = 0;
  private gradientAhead = 0;
  private drop = 0;
  private easedNeed = 0;
  /** Of the floor that the pelvis was last held above. */
  private height = 0;
  private rise = 0;
  private riseSlack = 0;

  /** @param size Metres in one of the model's units. */
  constructor(
    private readonly humanoid: Humanoid,
    private readonly size: number,
  ) {
    this.legLength = humanoid.legs.left.length * size;
    this.legs = SIDES.map((side, index) => {
      const sole = soleOf(humanoid, side);
      const shape = {
        ankleHeight: sole.ankleHeight * size,
        ballHeight: sole.ballHeight * size,
        legLength: this.legLength,
      };
      const stepper = new Stepper(index, shape, Math.max(sole.length * size, this.legLength / 10));
      const across = rotate(invert(humanoid.rest.rotation(sole.ankle)), LEFT);
      return { limb: humanoid.legs[side], sole, across, stepper, offset: ORIGIN, slack: ORIGIN };
    });
  }

  /** Forgets where the feet were, as after a teleport. */
  reset(): void {
    this.mode = undefined;
    this.gradient = 0;
    this.drop = this.easedNeed = 0;
  }

  /** @param posed As the clips have it, placed on a level floor at the height `floor`. */
  step(posed: PosedSkeleton, floor: number, body: Body, animator: Animator, ground?: Ground): void {
    const onGround = animator.feetAreFree ? "stepping" : "following";
    const mode: Mode = animator.isInFlight ? "flying" : onGround;
    const before = this.mode;
    const keep = 1 - easeFraction(RECOVERY_HALF_LIFE, STEP_SECONDS);
    const stride = animator.stride?.isMoving ? animator.stride : undefined;
    this.mode = mode;

    const ankles = this.legs.map((leg, index) => {
      const animated = this.readFoot(posed, leg, floor);
      const hip = addScaled(posed.position(leg.limb.upper), UP, before ? this.height - floor : 0);
      const otherFootIsDown = this.legs[1 - index].stepper.foot.progress === undefined;
      const context = { body, ground, stride, animated, hip, otherFootIsDown };
      if (!before || (mode === "stepping" && before !== mode)) leg.stepper.reset(context);
      this.moveFoot(leg.stepper, mode, context, floor);

      const offset = subtract(leg.stepper.foot.ankle, animated.ankle);
      if (mode !== before) leg.slack = before ? subtract(leg.offset, offset) : ORIGIN;
      leg.slack = scale(leg.slack, keep);
      leg.offset = add(offset, leg.slack);
      return add(animated.ankle, leg.offset);
    });

    const [left, right] = this.legs.map((leg) => leg.stepper);
    const support = (left.foot.support + right.foot.support) / 2 - floor;
    const rise = clamp(support, -MOST_SUPPORT_GAP, MOST_SUPPORT_GAP);
    if (mode !== before) this.riseSlack = before ? this.rise - rise : 0;
    this.riseSlack *= keep;
    this.rise = rise + this.riseSlack;
    this.placePelvis(posed, body, ankles);
    this.height = floor + this.rise - this.drop;
    this.legs.forEach((leg, index) => this.bendLeg(posed, leg, ankles[index]));

    if (this.steps++ % STEPS_BETWEEN_SURVEYS === 0) {
      this.gradientAhead = stride ? gradientAhead(body, ground) : 0;
    }
    const halfLife = GRADIENT_HALF_LIFE[this.gradientAhead > this.gradient ? "rising" : "falling"];
    this.gradient = lerp(this.gradient, this.gradientAhead, easeFraction(halfLife, STEP_SECONDS));
  }

  private moveFoot(stepper: Stepper, mode: Mode, context: StepContext, floor: number): void {
    if (mode === "stepping") {
      stepper.step(context);
      return;
    }
    const { animated, ground, body } = context;
    const [x, , z] = animated.ankle;
    const under = mode === "following" ? probe(ground, [x, body.position[1], z]) : undefined;
    if (mode === "flying") stepper.foot.support = floor;
    stepper.foot.follow(animated, under ?? { point: [x, floor, z], normal: UP }, floor);
  }

  private readFoot(posed: PosedSkeleton, { sole, across }: Leg, floor: number): AnimatedFoot {
    const ankle = posed.position(sole.ankle);
    const ball = ballOf(sole, posed);
    const left = rotate(posed.rotation(sole.ankle), across);
    return {
      ankle,
      toBall: subtract(ball, ankle),
      heelLift: ankle[1] - floor - sole.ankleHeight * this.size,
      ballLift: ball[1] - floor - sole.ballHeight * this.size,
      yaw: Math.atan2(-left[2], left[0]),
    };
  }

  /**
   * As low as the lower foot needs, or will need when it lands. A leg that is too short for a step
   * leaves that foot hanging: it is never stretched.
   */
  private placePelvis(posed: PosedSkeleton, body: Body, ankles: readonly Vector[]): void {
    const { legLength } = this;
    let needed = 0;
    let room = legLength * DEEPEST_DROP;
    this.legs.forEach(({ limb, stepper }, index) => {
      const { progress } = stepper.foot;
      const { support, seconds, ...footing } = stepper.footing;
      const ankle = progress === undefined ? ankles[index] : footing.ankle;
      const riseThen = this.rise + (support - stepper.foot.support) / 2;
      const hip = posed.position(limb.upper);
      const reach = Math.max(legLength * STRAIGHTEST, distance(hip, posed.position(limb.end)));
      const spread = levelDistance(addScaled(hip, body.velocity, seconds), ankle);
      const above = hip[1] + riseThen - ankle[1];
      const highest = Math.sqrt(reach ** 2 - Math.min(spread, reach * WIDEST_SPREAD) ** 2);
      const share = smoothstep(ANTICIPATION, 1, progress ?? 1);
      needed = Math.max(needed, (above - highest) * share);
      if (this.mode !== "stepping") return;
      const aboveNow = hip[1] + this.rise - ankles[index][1];
      room = Math.min(room, aboveNow - legLength * LEAST_HIP_HEIGHT);
    });
    // Eased twice, the pelvis rises again with no kink; it sinks as fast as it must.
    const ease = easeFraction(RISING_HALF_LIFE, STEP_SECONDS);
    this.easedNeed = Math.max(needed, lerp(this.easedNeed, needed, ease));
    this.drop = Math.min(Math.max(needed, lerp(this.drop, this.easedNeed, ease)), room);
    const { hips } = this.humanoid;
    posed.setPosition(hips, addScaled(posed.position(hips), UP, this.rise - this.drop));
  }

  private bendLeg(posed: PosedSkeleton, { limb, stepper }: Leg, ankle: Vector): void {
    const rotation = multiply(stepper.foot.turn, posed.rotation(limb.end));
    solveTwoBones(posed, limb, ankle);
    posed.setRotation(limb.end, rotation);
  }
}

function gradientAhead({ position, velocity }: Body, ground: Ground | undefined): number {
  const ahead = addScaled(position, unit([velocity[0], 0, velocity[2]]), SURVEY_DISTANCE);
  return Math.abs(heightTowards(ground, position, ahead) - position[1]) / SURVEY_DISTANCE;
}
