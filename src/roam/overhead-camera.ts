import { STEP_SECONDS } from "../core/clock";
import { type Bounds, RADIANS_PER_DEGREE, type Vec3, wrapDegrees } from "../core/geometry";
import { clamp, easeFraction, lerp } from "../core/scalar";
import { addScaled, mix, subtract } from "../core/vector";
import { type CameraPose, type Gaze, poseFromGaze, SLIMMEST_VIEW } from "./pose";
import type { Walker } from "./walker";

const FOV = 42;
const PITCH = { initial: -52, steepest: -85, flattest: -25 };
/** Room round the scene's detail: a factor, and metres besides for the walls round a room. */
const MARGIN = { factor: 1.25, metres: 1.5 };
/** Metres from the middle of the closest view to its top. */
const LEAST_HALF_SPAN = 4;
/** Whatever is more than this many metres above the visitor's feet is cut away indoors. */
const CUT_HEIGHT = 2;
const ZOOM_HALF_LIFE = 0.08;

/**
 * The whole scene from above. It turns round the scene, and zooms in on the visitor. Indoors it
 * looks straight down, and its near plane takes off the roof and the storeys above.
 */
export class OverheadCamera {
  private readonly gaze: Gaze;
  /** From 0 for the whole scene to 1 for the visitor's surroundings. */
  private closeness = { previous: 0, current: 0, wanted: 0 };

  /** @param aspect The width of the canvas over its height. */
  constructor(
    private readonly area: Bounds,
    private readonly walker: Walker,
    private readonly aspect: () => number,
    private readonly isIndoors: boolean,
  ) {
    this.gaze = { heading: 0, pitch: isIndoors ? -90 : PITCH.initial };
  }

  look(turn: Gaze): void {
    const { gaze } = this;
    gaze.heading = wrapDegrees(gaze.heading + turn.heading);
    if (this.isIndoors) return;
    gaze.pitch = clamp(gaze.pitch + turn.pitch, PITCH.steepest, PITCH.flattest);
  }

  /** Multiplies the span of the view. */
  zoom(factor: number): void {
    const range = Math.max(Math.log(this.wholeSpan() / LEAST_HALF_SPAN), Number.EPSILON);
    this.closeness.wanted = clamp(this.closeness.wanted - Math.log(factor) / range, 0, 1);
  }

  step(): void {
    const { current, wanted } = this.closeness;
    const eased = lerp(current, wanted, easeFraction(ZOOM_HALF_LIFE, STEP_SECONDS));
    this.closeness = { previous: current, current: eased, wanted };
  }

  pose(fraction: number): CameraPose {
    const { position, smoothHeight } = this.walker.at(fraction);
    const whole = this.wholeSpan();
    const closeness = lerp(this.closeness.previous, this.closeness.current, fraction);
    const share = (LEAST_HALF_SPAN / whole) ** closeness;
    const [x, , z] = mix(position, mix(this.area.min, this.area.max, 1 / 2), share);
    const target: Vec3 = [x, smoothHeight, z];
    const range = (whole * share) / Math.tan((FOV / 2) * RADIANS_PER_DEGREE);
    const pose = poseFromGaze(target, this.gaze, FOV);
    pose.position = addScaled(target, pose.forward, -range);
    if (this.isIndoors) pose.near = range - CUT_HEIGHT;
    return pose;
  }

  /** Metres from the middle of the view to its top, when it holds the whole scene. */
  private wholeSpan(): number {
    const [width, , depth] = subtract(this.area.max, this.area.min);
    const tallest = Math.max(depth, width / Math.max(this.aspect(), SLIMMEST_VIEW));
    return Math.max((tallest / 2) * MARGIN.factor + MARGIN.metres, LEAST_HALF_SPAN);
  }
}
