import { STEP_SECONDS } from "../core/clock";
import { EmberwalkError } from "../core/error";
import { boundsOf } from "../core/geometry";
import { clamp, easeFraction, lerp, smoothstep } from "../core/scalar";
import { suggestName } from "../core/suggest";
import { distance, length } from "../core/vector";
import type { Site } from "../navigation/site";
import { isCovered } from "../navigation/standing";
import { OverheadCamera } from "./overhead-camera";
import { blendPoses, type CameraPose, type Gaze, headingOf, magnify } from "./pose";
import { SceneCamera, type SceneCameraSpec } from "./scene-camera";
import { VisitorCamera } from "./visitor-camera";
import type { Walker } from "./walker";

export const FIRST_PERSON = "first-person";
export const THIRD_PERSON = "third-person";
/** The whole scene from above, unless the scene has a camera of its own with this id. */
export const OVERHEAD = "overhead";

const SWAP_SECONDS = 0.35;
const FLIGHT_SECONDS = 0.8;
const MOST_MAGNIFICATION = 4;
/** Seconds in which a magnified view goes half of the way back while the visitor walks. */
const UNZOOM_HALF_LIFE = 0.35;

/** A camera that is not the visitor's own. */
export interface CameraRig {
  /** The visitor turns it, by some degrees. */
  look(turn: Gaze): void;
  /** @param holdStill Pauses its own motion. */
  step(holdStill: boolean): void;
  pose(fraction: number): CameraPose;
  /** Multiplies the span of its view. Default: its picture is magnified. */
  zoom?(factor: number): void;
}

/** Every camera of a scene, which of them is chosen, and the move from one to the next. */
export class Cameras {
  /** The chosen camera, from the moment of choosing. */
  id: string = FIRST_PERSON;
  /** Whichever of the visitor's two views was chosen last. */
  visitorView: string = FIRST_PERSON;
  /** The scene's cameras, in the order of the number keys. */
  specs: readonly SceneCameraSpec[] = [];
  /** While this is set it is the view, whichever camera is chosen. An editor flies with it. */
  held?: CameraPose;

  readonly visitor: VisitorCamera;
  /** The chosen camera, unless that is one of the visitor's two views. */
  rig?: CameraRig;
  /** Of the lens, for the cameras that zoom without moving. */
  private magnification = 1;
  /** From 0 in first person to 1 in third. */
  private extension = { previous: 0, current: 0 };
  private flight?: { from: CameraPose; seconds: number };

  /** @param aspect The width of the canvas over its height. */
  constructor(
    private readonly site: Site,
    private readonly walker: Walker,
    private readonly aspect: () => number,
  ) {
    this.visitor = new VisitorCamera(site.world, walker);
  }

  /** All that can be chosen. */
  get ids(): string[] {
    return [FIRST_PERSON, THIRD_PERSON, ...this.specs.map(({ id }) => id), OVERHEAD];
  }

  /** The heading in which "forward" leads. */
  get heading(): number {
    return this.rig ? headingOf(this.rig.pose(1)) : this.visitor.gaze.heading;
  }

  /**
   * @param from The pose on screen, to fly from. Without it the change is a cut.
   * @param given A camera of the caller's own, which the id then only names.
   */
  choose(id: string, from?: CameraPose, given?: CameraRig): void {
    const isVisitor = id === FIRST_PERSON || id === THIRD_PERSON;
    const rig = given ?? (isVisitor ? undefined : this.create(id));
    // Between the visitor's views the boom runs in or out, which keeps it clear of walls.
    const isSwap = from && isVisitor && !this.rig;
    this.id = id;
    this.magnification = 1;
    this.rig = rig;
    if (isVisitor) this.visitorView = id;
    if (isSwap) return;
    const extension = this.visitorView === THIRD_PERSON ? 1 : 0;
    this.extension = { previous: extension, current: extension };
    this.flight = from && { from, seconds: 0 };
  }

  /** The share of its usual speed at which the view should turn, which is less when magnified. */
  get turnRate(): number {
    return 1 / this.magnification;
  }

  /** Turns the chosen camera, in degrees. */
  look(turn: Gaze): void {
    (this.rig ?? this.visitor).look(turn);
  }

  /** Like `look`, for one step's worth of a steady turn. */
  turn({ heading, pitch }: Gaze): void {
    if (this.rig) return this.rig.look({ heading, pitch });
    this.visitor.turnBy(heading);
    this.visitor.look({ heading: 0, pitch });
  }

  /** Multiplies the span of the view: by moving in third person and overhead, else by the lens. */
  zoom(factor: number): void {
    if (this.id === THIRD_PERSON) this.visitor.zoom(factor);
    else if (this.rig?.zoom) this.rig.zoom(factor);
    else this.magnification = clamp(this.magnification / factor, 1, MOST_MAGNIFICATION);
  }

  /** @param holdStill Pauses an orbiting or tracking camera. */
  step(holdStill = false): void {
    const change = (this.visitorView === THIRD_PERSON ? 1 : -1) * (STEP_SECONDS / SWAP_SECONDS);
    const { current } = this.extension;
    this.extension = { previous: current, current: clamp(current + change, 0, 1) };
    this.visitor.step(this.extension.current > 0);
    this.rig?.step(holdStill);
    if (this.id === FIRST_PERSON && length(this.walker.current.velocity) > 0) {
      const ease = easeFraction(UNZOOM_HALF_LIFE, STEP_SECONDS);
      this.magnification = lerp(this.magnification, 1, ease);
    }
    if (this.flight) {
      this.flight.seconds += STEP_SECONDS;
      if (this.flight.seconds > FLIGHT_SECONDS + STEP_SECONDS) this.flight = undefined;
    }
  }

  pose(fraction: number): CameraPose {
    if (this.held) return this.held;
    const extension = lerp(this.extension.previous, this.extension.current, fraction);
    const plain =
      this.rig?.pose(fraction) ?? this.visitor.pose(fraction, smoothstep(0, 1, extension));
    const pose = magnify(plain, this.magnification);
    if (!this.flight) return pose;
    const seconds = this.flight.seconds - (1 - fraction) * STEP_SECONDS;
    return blendPoses(this.flight.from, pose, smoothstep(0, FLIGHT_SECONDS, seconds));
  }

  /** Metres from a pose to the visitor's eyes. */
  distanceToHead(pose: CameraPose, fraction: number): number {
    return distance(pose.position, this.visitor.head(fraction));
  }

  private create(id: string): CameraRig {
    const { site, walker } = this;
    const spec = this.specs.find((each) => each.id === id);
    if (spec) return new SceneCamera(spec, walker);
    if (id === OVERHEAD) {
      const feet = walker.current.position;
      const area = boundsOf([...site.focus.min, ...site.focus.max, ...feet]);
      return new OverheadCamera(area, walker, this.aspect, isCovered(site.world, feet));
    }
    throw new EmberwalkError({
      message: `There is no camera "${id}".`,
      hint: suggestName(id, this.ids),
    });
  }
}
