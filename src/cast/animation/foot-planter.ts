import { STEP_SECONDS } from "../../core/clock";
import { easeFraction, lerp } from "../../core/scalar";
import { add, addScaled, ORIGIN, scale, subtract, UP, type Vector } from "../../core/vector";
import type { Humanoid } from "../../rig/humanoid/humanoid";
import { SIDES } from "../../rig/humanoid/roles";
import type { PosedSkeleton } from "../../rig/posed-skeleton";
import type { Body, Ground } from "../body";
import type { Animator } from "./animator";
import { gradientAround, probe } from "./foothold";
import { Leg } from "./leg";
import { Pelvis, type Burden } from "./pelvis";
import { Stepper, type StepContext } from "./stepper";

type Mode = "stepping" | "following" | "flying";

interface Side {
  leg: Leg;
  stepper: Stepper;
  /** From where the clips had the ankle to where it was put, in the latest step. */
  offset: Vector;
  /** What remains of the jolt that a change of mode would have given. */
  slack: Vector;
}

const RECOVERY_HALF_LIFE = 0.05;
const GRADIENT_HALF_LIFE = { rising: 0.06, falling: 0.2 };
const STEPS_BETWEEN_SURVEYS = 6;

/** Puts a humanoid's feet on the ground and holds them there, lowering its pelvis to let them. */
export class FootPlanter {
  /** Rise over run of the ground that it is crossing. */
  gradient = 0;
  private readonly sides: Side[];
  private readonly pelvis: Pelvis;
  private mode: Mode | undefined;
  private steps = 0;
  private surveyed = 0;
  /** Metres a second, in the latest step in the air. */
  private fallSpeed = 0;

  /** @param size Metres in one of the model's units. */
  constructor(
    private readonly humanoid: Humanoid,
    size: number,
  ) {
    this.pelvis = new Pelvis(humanoid.legs.left.length * size);
    this.sides = SIDES.map((side, index) => {
      const leg = new Leg(humanoid, side, size);
      return { leg, stepper: new Stepper(index, leg.shape), offset: ORIGIN, slack: ORIGIN };
    });
  }

  /** Forgets where the feet were, as after a teleport. */
  reset(): void {
    this.mode = undefined;
    this.gradient = 0;
  }

  /** @param posed As the clips have it, placed on a level floor at the height `floor`. */
  step(posed: PosedSkeleton, floor: number, body: Body, animator: Animator, ground?: Ground): void {
    const { sides, pelvis } = this;
    const before = this.mode;
    const onGround = animator.feetAreFree ? "stepping" : "following";
    const mode = (this.mode = animator.isInFlight ? "flying" : onGround);
    const stride = animator.stride?.isMoving ? animator.stride : undefined;

    const burdens = sides.map((side, index): Burden => {
      const { leg, stepper } = side;
      const animated = leg.readFoot(posed, floor);
      const hip = leg.hip(posed);
      const otherFootIsDown = sides[1 - index].stepper.foot.progress === undefined;
      const carriedHip = addScaled(hip, UP, pelvis.offset);
      const context = { body, ground, stride, animated, hip: carriedHip, otherFootIsDown };
      const ankle = this.moveFoot(side, before, context, floor);
      const { footing } = stepper;
      return { hip, ankle, reach: leg.reach(posed), tiptoe: leg.tiptoe(animated), footing };
    });

    const support = (sides[0].stepper.foot.support + sides[1].stepper.foot.support) / 2 - floor;
    if (!before) pelvis.reset(support);
    if (mode === "flying") this.fallSpeed = -body.velocity[1];
    else if (before === "flying") pelvis.land(this.fallSpeed);
    pelvis.step(support, burdens, body.velocity, mode === "stepping");
    const { hips } = this.humanoid;
    posed.setPosition(hips, addScaled(posed.position(hips), UP, pelvis.offset));
    sides.forEach(({ leg, stepper }, index) => {
      leg.bend(posed, burdens[index].ankle, stepper.foot.turn);
    });
    this.survey(body, stride && ground);
  }

  /** @returns Where the ankle goes. */
  private moveFoot(
    side: Side,
    before: Mode | undefined,
    context: StepContext,
    floor: number,
  ): Vector {
    const { mode } = this;
    const { foot } = side.stepper;
    const { animated, ground, body } = context;
    if (!before || (mode === "stepping" && before !== mode)) side.stepper.reset(context);
    if (mode === "stepping") side.stepper.step(context);
    else {
      const [x, , z] = animated.ankle;
      const under = mode === "following" ? probe(ground, [x, body.position[1], z]) : undefined;
      if (mode === "flying") foot.support = floor;
      foot.follow(animated, under ?? { point: [x, floor, z], normal: UP }, floor);
    }

    const offset = subtract(foot.ankle, animated.ankle);
    if (mode !== before) side.slack = before ? subtract(side.offset, offset) : ORIGIN;
    side.slack = scale(side.slack, 1 - easeFraction(RECOVERY_HALF_LIFE, STEP_SECONDS));
    side.offset = add(offset, side.slack);
    return add(animated.ankle, side.offset);
  }

  private survey(body: Body, ground: Ground | undefined): void {
    if (this.steps++ % STEPS_BETWEEN_SURVEYS === 0) this.surveyed = gradientAround(ground, body);
    const halfLife = GRADIENT_HALF_LIFE[this.surveyed > this.gradient ? "rising" : "falling"];
    this.gradient = lerp(this.gradient, this.surveyed, easeFraction(halfLife, STEP_SECONDS));
  }
}
