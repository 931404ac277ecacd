import { STEP_SECONDS } from "../../core/clock";
import { clamp, easeFraction, lerp, smoothstep } from "../../core/scalar";
import { mix, scale } from "../../core/vector";
import type { Footfall, Gait } from "../../rig/motion/gait";

/** Slower than this, in heights a second, a figure stands. */
const STANDING_SPEED = 0.05;
/** The speed at which a figure 1.7 m tall starts to break into a run, in metres a second. */
const HUMAN_TOP_WALK = 2;
const HUMAN_HEIGHT = 1.7;
/** No walk is hurried to more than this many times its own speed. */
const MOST_HURRY = 2.2;
/** The run has taken over at this many times the top walking speed. */
const FULL_RUN = 1.5;
/** The bounds of a stride, as shares of the clip's own. */
const SHORTEST_STRIDE = 0.3;
const LONGEST_STRIDE = 1.2;
/** As a share of the clip's own. A run that is slowed down hangs in the air. */
const SLOWEST_CADENCE = { walk: 0.6, run: 1 };
/** The most that one step rises or falls, in leg lengths, and the most cycles a second for that. */
const MOST_CLIMB = 0.32;
const QUICKEST_CADENCE = 2.5;
const BLEND_HALF_LIFE = 0.06;

/** The walk and the run as one cycle, kept in phase with each other and in step with a speed. */
export class Stride {
  /** Counts cycles; see `Gait`. */
  phase: number;
  /** Cycles a second. */
  cadence = 0;
  isMoving = false;
  /** How much of the pose comes from the cycle rather than from standing, from 0 to 1. */
  weight = 0;
  /** How much of the cycle is the run, from 0 to 1. */
  running = 0;
  /** The stride as a share of the clips' own. */
  private stretch = 1;
  private readonly topWalk: number;

  /**
   * @param size Metres in one of the clips' units.
   * @param build The figure's height and the length of its legs, in metres.
   */
  constructor(
    readonly walk: Gait,
    readonly run: Gait,
    private readonly size: number,
    private readonly build: { height: number; legLength: number },
    phase = 0,
  ) {
    this.phase = phase;
    const own = walk.speed * size;
    // Animals of all sizes change gait at about the same ratio of speed² to height.
    this.topWalk = clamp(
      HUMAN_TOP_WALK * Math.sqrt(build.height / HUMAN_HEIGHT),
      own,
      own * MOST_HURRY,
    );
  }

  /**
   * @param speed Metres a second over the ground.
   * @param gradient Rise over run, where feet are planted and so can take shorter steps. Undefined
   * where they are not, and only the cadence can match the speed.
   */
  step(speed: number, gradient: number | undefined): void {
    const ease = easeFraction(BLEND_HALF_LIFE, STEP_SECONDS);
    const wasStill = !this.isMoving && this.weight < 0.1;
    this.isMoving = speed > this.build.height * STANDING_SPEED;
    // The pose halfway through a stance is the one most like standing.
    if (wasStill && this.isMoving) this.phase = Math.round(this.phase * 2) / 2;
    if (this.isMoving) {
      const running = smoothstep(this.topWalk, this.topWalk * FULL_RUN, speed);
      this.running = settle(this.running, running, ease);
    }

    const ownSpeed = lerp(this.walk.speed, this.run.speed, this.running) * this.size;
    const ownCadence = lerp(cadenceOf(this.walk), cadenceOf(this.run), this.running);
    const pace = speed / ownSpeed;
    const level = clamp(Math.sqrt(pace), SHORTEST_STRIDE, LONGEST_STRIDE);
    const headroom = lerp(this.walk.headroom, this.run.headroom, this.running);
    // On stairs the steps shorten until each climbs no more than a leg can, or they would blur.
    const ownClimb = ((gradient ?? 0) * ownSpeed) / ownCadence / 2;
    const climbable = Math.max(
      (this.build.legLength * MOST_CLIMB) / (ownClimb || Number.MIN_VALUE),
      (pace * ownCadence) / QUICKEST_CADENCE,
    );
    const stretch = Math.min(level, gradient === undefined ? 1 : headroom, climbable);
    const slowest = lerp(SLOWEST_CADENCE.walk, SLOWEST_CADENCE.run, this.running);
    const hurry = Math.max(pace / stretch, slowest);
    this.stretch = pace / hurry;
    this.cadence = ownCadence * hurry;
    this.weight = settle(this.weight, this.isMoving ? Math.min(level, 1) : 0, ease);
    if (this.weight > 0) this.phase += this.cadence * STEP_SECONDS;
  }

  /** One foot's part in the present blend, in metres from the figure's feet. */
  footfall(foot: number): Footfall {
    const [walk, run] = [this.walk.feet[foot], this.run.feet[foot]];
    return {
      strike: lerp(walk.strike, run.strike, this.running),
      duty: lerp(walk.duty, run.duty, this.running),
      centre: scale(mix(walk.centre, run.centre, this.running), this.size),
      lead: lerp(walk.lead, run.lead, this.running) * this.size * this.stretch,
      halfway: lerp(walk.halfway, run.halfway, this.running),
    };
  }
}

/** Eases a weight, and lands it on its goal, so that a clip that has faded out costs nothing. */
export function settle(weight: number, goal: number, ease: number): number {
  return Math.abs(goal - weight) < 0.005 ? goal : lerp(weight, goal, ease);
}

function cadenceOf(gait: Gait): number {
  return gait.cycles / gait.clip.duration;
}
