import { vec3 } from "gl-matrix";
import { STEPS_PER_SECOND } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import type { PlacedEffect } from "../placing/placed-effect";
import { vectorOf } from "../step-vector";
import type { Surroundings } from "../surroundings";
import type { Claim } from "./budget";
import type { Sighting } from "./viewer";

/** An effect sleeps once it has been out of every view for this long. */
const STEPS_BEFORE_SLEEP = 2 * STEPS_PER_SECOND;
/** An effect that a program samples is in use, seen or not, and stays awake this long. */
const STEPS_AWAKE_WHEN_SAMPLED = 10 * STEPS_PER_SECOND;
/** The sphere is widened by this, so that an effect wakes just before it comes into view. */
const SPHERE_MARGIN = 1.1;

/** Keeps an eye on one effect: whether it is seen, and whether it may sleep. */
export class Watch implements Claim {
  readonly sighting: Sighting = {
    centre: vectorOf(),
    radius: NaN,
    plunge: NaN,
    seen: true,
    coverage: NaN,
  };
  wanted = 0;
  granted = 1;
  /** The author has been told that it is thinned. */
  warned = false;
  /** It gave up its particles in its sleep, and needs new ones when it wakes. */
  evicted = false;

  private stepsUntilSleep = STEPS_BEFORE_SLEEP;
  private readonly offset = vectorOf();
  private radius = 0;
  /** A show goes on behind the visitor's back, and what ends must get to its end. */
  private readonly mayRest: boolean;

  constructor(readonly effect: PlacedEffect) {
    const { emitSeconds, layers } = effect.plan;
    this.mayRest = emitSeconds === Infinity && !layers.some(({ signals }) => signals);
    this.measure();
  }

  /** Whether it can stop where it is and, when next seen, be as if it had run all along. */
  get drowsy(): boolean {
    const { effect } = this;
    const steady = effect.calmSteps >= effect.settleSteps && !effect.retiring;
    return this.mayRest && this.stepsUntilSleep <= 0 && steady;
  }

  /** Takes the size of the effect again, after its settings have changed. */
  measure(): void {
    const { pose, plan } = this.effect;
    const { min, max } = plan.reach;
    vec3.copy(this.offset, pose.offset(vec3.lerp([0, 0, 0], min, max, 0.5) as Vec3));
    this.radius = vec3.distance(pose.sized(min), pose.sized(max)) / 2;
    this.sighting.plunge = plan.reach.plunge * pose.scale;
  }

  keepAwake(): void {
    this.stepsUntilSleep = STEPS_AWAKE_WHEN_SAMPLED;
  }

  /** Looks for the effect in every view. With no view, everything counts as seen and near. */
  look({ views, strongestWind }: Surroundings, steps: number): void {
    const { sighting, effect } = this;
    const blown = strongestWind * effect.plan.reach.windSeconds * effect.pose.timeScale;
    for (let axis = 0; axis < 3; axis++) {
      sighting.centre[axis] = effect.position[axis] + this.offset[axis];
    }
    sighting.radius = (this.radius + blown) * SPHERE_MARGIN;
    sighting.seen = views.length === 0;
    sighting.coverage = Number(sighting.seen);
    for (let index = 0; index < views.length; index++) views[index].observe(sighting);
    const least = sighting.seen ? STEPS_BEFORE_SLEEP : 0;
    this.stepsUntilSleep = Math.max(this.stepsUntilSleep - steps, least);
  }
}
