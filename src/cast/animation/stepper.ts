import { STEP_SECONDS } from "../../core/clock";
import { aboutAxis, rotate } from "../../rig/rotation";
import { add, addScaled, FORWARD, levelDistance, ORIGIN, scale, unit, UP } from "../../rig/vector";
import type { Vector } from "../../rig/vector";
import { yawOf, type Body, type Ground } from "../body";
import { Foot, type AnimatedFoot, type FootShape } from "./foot";
import { findFoothold, probe, type Foothold } from "./foothold";
import type { Stride } from "./stride";

/** What a foot needs to know to decide on a step. */
export interface StepContext {
  body: Body;
  ground: Ground | undefined;
  /** Undefined while the figure stands. */
  stride: Stride | undefined;
  animated: AnimatedFoot;
  hip: Vector;
  otherFootIsDown: boolean;
}

interface Swing {
  /** Until it lands, from the end of the latest step. */
  seconds: number;
  /** For a swing that the stride times: the share of the cycle that was left at the latest step. */
  phaseLeft?: number;
  wish?: Vector;
  landing?: Foothold;
}

/** Seconds for a step that tidies a stance, and for one that saves a leg from being left behind. */
const TIDY_SECONDS = 0.26;
const HASTY_SECONDS = 0.14;
/** No swing is begun with less time than this, as a share of the whole swing. */
const LEAST_SWING = 0.25;
/** In leg lengths: how far a standing foot may be from its place, and a planted one from its hip. */
const UNTIDY = 0.1;
const LEFT_BEHIND = 0.8;
/** Past this share of a swing its landing is settled. */
const COMMITTED = 0.7;
/** A landing is looked for again once the wish for it has moved this many metres. */
const REPLAN = 0.02;
/** Metres between the probes that follow the ground from the body out to a landing. */
const PROBE_SPACING = 0.3;

/** Decides when one foot leaves the ground and where it comes down. */
export class Stepper {
  readonly foot: Foot;
  /** Rise over run of its latest step. */
  gradient = 0;
  private swing: Swing | undefined;
  /** Where it wanted to stand, before the ground had its say. */
  private wish: Vector = ORIGIN;

  /**
   * @param index Its place among a gait's feet.
   * @param footLength From the ankle to the ball, in metres.
   */
  constructor(
    private readonly index: number,
    private readonly shape: FootShape,
    private readonly footLength: number,
  ) {
    this.foot = new Foot(shape);
  }

  /** Puts the foot down under where the clips have it. */
  reset(context: StepContext): void {
    const [x, , z] = context.animated.ankle;
    this.swing = undefined;
    this.gradient = 0;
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
    const wish = this.wishFor(swing.seconds, context);
    const hasMoved = !swing.wish || levelDistance(wish, swing.wish) > REPLAN;
    if (!swing.landing || (hasMoved && (foot.progress ?? 0) < COMMITTED)) {
      swing.wish = this.wish = wish;
      swing.landing = this.footholdNear(wish, context);
      this.gradient = foot.gradientTo(swing.landing);
    }
    foot.swing(context.animated, swing.landing, swing.seconds);
    if (foot.progress === undefined) this.swing = undefined;
  }

  private considerSwing({
    stride,
    animated,
    hip,
    otherFootIsDown,
  }: StepContext): Swing | undefined {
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
    const isNearlyDue = phaseLeft > wholeSwing && phaseLeft < (1 + wholeSwing) / 2;
    if (isDue || (isLeftBehind && isNearlyDue)) {
      return { seconds: phaseLeft / stride.cadence, phaseLeft };
    }
    return isLeftBehind && phaseLeft > wholeSwing ? { seconds: HASTY_SECONDS } : undefined;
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

  /** Feels its way out from the body, so that it climbs a flight of stairs but not a table. */
  private footholdNear(wish: Vector, { body, ground }: StepContext): Foothold {
    const from = body.position;
    const probes = Math.floor(levelDistance(from, wish) / PROBE_SPACING);
    let [, height] = from;
    for (let count = 1; count <= probes; count++) {
      const share = count / (probes + 1);
      const [x, z] = [0, 2].map((axis) => from[axis] + (wish[axis] - from[axis]) * share);
      height = probe(ground, [x, height, z])?.point[1] ?? height;
    }
    const toBall = scale(rotate(aboutAxis(UP, yawOf(body.heading)), FORWARD), this.footLength);
    return findFoothold(ground, [wish[0], height, wish[2]], toBall);
  }
}
