import { STEP_SECONDS } from "../../core/clock";
import { headingToDirection, wrapDegrees } from "../../core/geometry";
import { lerp } from "../../core/scalar";
import {
  add,
  addScaled,
  distance,
  dot,
  levelDistance,
  ORIGIN,
  scale,
  subtract,
  unit,
  UP,
  type Vector,
} from "../../core/vector";
import { aboutAxis, rotate } from "../../rig/rotation";
import { yawOf, type Body, type Ground } from "../body";
import { Foot, type AnimatedFoot, type FootShape } from "./foot";
import { findFoothold, heightTowards, highestUnder, type Foothold } from "./foothold";
import type { Stride } from "./stride";

/** What a foot needs to know to decide on a step. */
export interface StepContext {
  body: Body;
  ground: Ground | undefined;
  /** Undefined while the figure stands. */
  stride: Stride | undefined;
  animated: AnimatedFoot;
  /** Where its hip was left in the latest step, carried on by the body. */
  hip: Vector;
  otherFootIsDown: boolean;
}

/** Where and when a foot will next bear weight. */
export interface Footing {
  /** Both undefined for one that is down. */
  ankle?: Vector;
  progress?: number;
  seconds: number;
  /** The metres by which its support has yet to rise. */
  climb: number;
}

interface Swing {
  /** Until it lands, from the end of the latest step. */
  seconds: number;
  /** For a swing that the stride times: the share of the cycle that was left at the latest step. */
  phaseLeft?: number;
  hasSwerved?: boolean;
  wish?: Vector;
  landing?: Foothold;
}

/** Seconds for a step that tidies a stance, and for one that saves a leg from being left behind. */
const TIDY_SECONDS = 0.26;
const HASTY_SECONDS = 0.16;
/** A foot that is to come down elsewhere after all goes back to this share of a swing this long. */
const SWERVE_PROGRESS = 0.5;
const SWERVE_SECONDS = 0.13;
/** No swing is begun with less time than this, as a share of the whole swing. */
const LEAST_SWING = 0.25;
/** A foot may leave the ground early by this share of its stance. */
const EARLIEST_LIFT = 0.35;
/** In leg lengths: how far a standing foot may be from its place, and a planted one from its hip. */
const UNTIDY = 0.1;
const LEFT_BEHIND = 0.62;
/** A trailing leg that is this straight pushes off, rather than drag the pelvis down. */
const PUSHING_OFF = 0.985;
/** Past this share of a swing its landing is settled, unless that is so many leg lengths astray. */
const COMMITTED = 0.7;
const ASTRAY = 0.2;
/** Past this share it is too near the ground to swerve. */
const TOUCHING_DOWN = 0.9;
/** A landing is looked for again once the wish for it has moved these metres, or the body turned. */
const REPLAN = { level: 0.02, stairs: 0.15, degrees: 10 };

/** Decides when one foot leaves the ground and where it comes down. */
export class Stepper {
  readonly foot: Foot;

  private swing: Swing | undefined;
  /** Where it wanted to stand, before the ground had its say. */
  private wish: Vector = ORIGIN;
  /** The body's, when the latest landing was chosen. */
  private heading = 0;

  /** @param index Its place among a gait's feet. */
  constructor(
    private readonly index: number,
    private readonly shape: FootShape,
  ) {
    this.foot = new Foot(shape);
  }

  get footing(): Footing {
    const { swing, foot, shape } = this;
    if (!swing?.landing || foot.progress === undefined) return { seconds: 0, climb: 0 };
    const { point } = swing.landing;
    return {
      ankle: addScaled(point, UP, shape.ankleHeight),
      progress: foot.progress,
      seconds: swing.seconds,
      climb: point[1] - foot.support,
    };
  }

  /** Puts the foot down under where the clips have it. */
  reset(context: StepContext): void {
    const [x, , z] = context.animated.ankle;
    this.swing = undefined;

    this.wish = [x, context.body.position[1], z];
    this.foot.plant(this.footholdNear(this.wish, context), context.animated);
  }

  step(context: StepContext): void {
    const { foot } = this;
    if (this.swing) this.countDown(this.swing, context.stride);
    else {
      foot.stand(context.animated);
      this.swing = this.considerSwing(context);
      if (!this.swing) return;
      foot.lift();
    }

    const { swing } = this;
    const landing = this.aim(swing, context);
    const halfway = context.stride?.footfall(this.index).halfway ?? 0.5;
    foot.swing(context.animated, landing, swing.seconds, halfway, context.hip[1], (place, ahead) =>
      highestUnder(context.ground, place, context.animated.toBall, ahead),
    );
    if (foot.progress === undefined) this.swing = undefined;
  }

  /** Keeps a swing's landing where the body is going. A late change of course costs it more time. */
  private aim(swing: Swing, context: StepContext): Foothold {
    const { foot, shape } = this;
    if (swing.wish && swing.landing) {
      const moved = levelDistance(this.wishFor(swing.seconds, context), swing.wish);
      const slack = foot.climbsTo(swing.landing) ? REPLAN.stairs : REPLAN.level;
      const { progress = 0 } = foot;
      const turned = Math.abs(wrapDegrees(context.body.heading - this.heading));
      if (moved <= slack && turned <= REPLAN.degrees) return swing.landing;
      if (progress >= COMMITTED) {
        const canSwerve = !swing.hasSwerved && progress < TOUCHING_DOWN;
        if (!canSwerve || moved < shape.legLength * ASTRAY) return swing.landing;
        Object.assign(swing, { seconds: SWERVE_SECONDS, phaseLeft: undefined, hasSwerved: true });
        foot.progress = SWERVE_PROGRESS;
      }
    }
    this.heading = context.body.heading;
    swing.wish = this.wish = this.wishFor(swing.seconds, context);
    swing.landing = this.footholdNear(swing.wish, context);
    return swing.landing;
  }

  private considerSwing(context: StepContext): Swing | undefined {
    const { stride, animated, hip, body, otherFootIsDown } = context;
    const { foot, shape } = this;
    const isLeftBehind = levelDistance(hip, foot.ankle) > shape.legLength * LEFT_BEHIND;
    if (!stride) {
      const isUntidy = levelDistance(this.wish, animated.ankle) > shape.legLength * UNTIDY;
      const steps = isLeftBehind || (otherFootIsDown && (isUntidy || foot.isTwisted));
      return steps ? { seconds: TIDY_SECONDS } : undefined;
    }
    const phaseLeft = this.phaseLeft(stride);
    const wholeSwing = 1 - stride.footfall(this.index).duty;
    const isDue = phaseLeft <= wholeSwing && phaseLeft > wholeSwing * LEAST_SWING;
    const trails = dot(subtract(hip, foot.ankle), [body.velocity[0], 0, body.velocity[2]]) > 0;
    const isSpent = isLeftBehind || distance(hip, foot.ankle) > shape.legLength * PUSHING_OFF;
    const isNearlyDue = phaseLeft > wholeSwing && phaseLeft < lerp(wholeSwing, 1, EARLIEST_LIFT);
    if (isDue || (trails && isSpent && isNearlyDue)) {
      return { seconds: phaseLeft / stride.cadence, phaseLeft };
    }
    return trails && isLeftBehind ? { seconds: HASTY_SECONDS } : undefined;
  }

  private countDown(swing: Swing, stride: Stride | undefined): void {
    if (stride && swing.phaseLeft !== undefined) {
      const phaseLeft = this.phaseLeft(stride);
      swing.phaseLeft = phaseLeft > swing.phaseLeft + 0.5 ? 0 : phaseLeft;
      swing.seconds = swing.phaseLeft / stride.cadence;
    } else {
      swing.phaseLeft = undefined;
      swing.seconds = Math.min(swing.seconds - STEP_SECONDS, TIDY_SECONDS);
    }
  }

  /** The share of a cycle until this foot is next due to land. */
  private phaseLeft(stride: Stride): number {
    const sinceStrike = stride.phase - stride.footfall(this.index).strike;
    return Math.ceil(sinceStrike) - sinceStrike;
  }

  /** Where the ankle should be in `seconds`, if the body keeps going as it is. */
  private wishFor(seconds: number, { body, stride, animated }: StepContext): Vector {
    const [, floor] = body.position;
    if (!stride) return [animated.ankle[0], floor, animated.ankle[2]];
    const { centre, lead } = stride.footfall(this.index);
    const velocity: Vector = [body.velocity[0], 0, body.velocity[2]];
    const underHip = rotate(aboutAxis(UP, yawOf(body.heading)), [centre[0], 0, centre[2]]);
    const bodyThen = addScaled(body.position, velocity, seconds);
    return addScaled(add(bodyThen, underHip), unit(velocity), lead);
  }

  private footholdNear(wish: Vector, { body, ground }: StepContext): Foothold {
    const height = heightTowards(ground, body.position, wish);
    const toBall = scale(headingToDirection(body.heading), this.shape.footLength);
    return findFoothold(ground, [wish[0], height, wish[2]], toBall);
  }
}
