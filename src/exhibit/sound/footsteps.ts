import { STEP_SECONDS } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import { lerp } from "../../core/scalar";
import { RUN_SPEED, WALK_SPEED, type WalkerState } from "../../roam/walker";

/** Metres from one footfall to the next, and its loudness, at a walk and at a run. */
const WALK = { metres: 0.8, loudness: 0.7 };
const RUN = { metres: 1.35, loudness: 1.1 };
const LANDING_LOUDNESS = 1.5;
/** Leaving the ground for less than this many seconds is a stair, not a fall. */
const FALL_SECONDS = 0.2;
/** The first footfall comes after this share of a pace. */
const FIRST_PACE = 0.4;

/** Says when the visitor's feet strike the ground. */
export class Footsteps {
  /** The share of a pace that is left before the next footfall. */
  private left = FIRST_PACE;
  private airSeconds = 0;

  constructor(private readonly onFootfall: (position: Vec3, loudness: number) => void) {}

  step({ position, velocity, grounded }: WalkerState): void {
    const hasFallen = this.airSeconds > FALL_SECONDS;
    this.airSeconds = grounded ? 0 : this.airSeconds + STEP_SECONDS;
    if (!grounded) return;
    const speed = Math.hypot(velocity[0], velocity[2]);
    const running = Math.max((speed - WALK_SPEED) / (RUN_SPEED - WALK_SPEED), 0);
    if (speed === 0) this.left = FIRST_PACE;
    this.left -= (speed * STEP_SECONDS) / lerp(WALK.metres, RUN.metres, running);
    if (this.left > 0 && !hasFallen) return;
    this.left = 1;
    const loudness = hasFallen ? LANDING_LOUDNESS : lerp(WALK.loudness, RUN.loudness, running);
    this.onFootfall(position, loudness);
  }
}
