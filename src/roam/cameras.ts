import { STEP_SECONDS } from "../core/clock";
import { EmberwalkError } from "../core/error";
import { clamp, lerp, smoothstep } from "../core/scalar";
import { suggestName } from "../core/suggest";
import { distance } from "../core/vector";
import type { CollisionWorld } from "../navigation/collision-world";
import { blendPoses, type CameraPose, type Gaze, headingOf } from "./pose";
import { SceneCamera, type SceneCameraSpec } from "./scene-camera";
import { VisitorCamera } from "./visitor-camera";
import type { Walker } from "./walker";

export const FIRST_PERSON = "first-person";
export const THIRD_PERSON = "third-person";

const SWAP_SECONDS = 0.35;
const FLIGHT_SECONDS = 0.8;

/** Every camera of a scene, which of them is chosen, and the move from one to the next. */
export class Cameras {
  /** The chosen camera, from the moment of choosing. */
  id: string = FIRST_PERSON;
  /** Whichever of the visitor's two views was chosen last. */
  visitorView: string = FIRST_PERSON;
  /** The scene's cameras, in the order of the number keys. */
  specs: readonly SceneCameraSpec[] = [];

  readonly visitor: VisitorCamera;
  private sceneCamera?: SceneCamera;
  /** From 0 in first person to 1 in third. */
  private extension = { previous: 0, current: 0 };
  private flight?: { from: CameraPose; seconds: number };

  /** @param fov Of the visitor's views: vertical, in degrees. */
  constructor(
    world: CollisionWorld,
    private readonly walker: Walker,
    fov?: number,
  ) {
    this.visitor = new VisitorCamera(world, walker, fov);
  }

  /** The heading in which "forward" leads. */
  get heading(): number {
    return this.sceneCamera ? headingOf(this.sceneCamera.pose(1)) : this.visitor.gaze.heading;
  }

  /** @param from The pose on screen, to fly from. Without it the change is a cut. */
  choose(id: string, from?: CameraPose): void {
    const isVisitor = id === FIRST_PERSON || id === THIRD_PERSON;
    const sceneCamera = isVisitor ? undefined : new SceneCamera(this.specOf(id), this.walker);
    // Between the visitor's views the boom runs in or out, which keeps it clear of walls.
    const isSwap = from && isVisitor && !this.sceneCamera;
    this.id = id;
    this.sceneCamera = sceneCamera;
    if (isVisitor) this.visitorView = id;
    if (isSwap) return;
    const extension = this.visitorView === THIRD_PERSON ? 1 : 0;
    this.extension = { previous: extension, current: extension };
    this.flight = from && { from, seconds: 0 };
  }

  /** Turns the chosen camera, in degrees. */
  look(turn: Gaze): void {
    (this.sceneCamera ?? this.visitor).look(turn);
  }

  /** Multiplies the distance of the third-person camera, when that is the chosen one. */
  zoom(factor: number): void {
    if (this.id === THIRD_PERSON) this.visitor.zoom(factor);
  }

  /** @param holdStill Pauses an orbiting or tracking camera. */
  step(holdStill = false): void {
    const change = (this.visitorView === THIRD_PERSON ? 1 : -1) * (STEP_SECONDS / SWAP_SECONDS);
    const { current } = this.extension;
    this.extension = { previous: current, current: clamp(current + change, 0, 1) };
    this.visitor.step(this.extension.current > 0);
    this.sceneCamera?.step(holdStill);
    if (this.flight) {
      this.flight.seconds += STEP_SECONDS;
      if (this.flight.seconds > FLIGHT_SECONDS + STEP_SECONDS) this.flight = undefined;
    }
  }

  pose(fraction: number): CameraPose {
    const extension = lerp(this.extension.previous, this.extension.current, fraction);
    const pose =
      this.sceneCamera?.pose(fraction) ?? this.visitor.pose(fraction, smoothstep(0, 1, extension));
    if (!this.flight) return pose;
    const seconds = this.flight.seconds - (1 - fraction) * STEP_SECONDS;
    return blendPoses(this.flight.from, pose, smoothstep(0, FLIGHT_SECONDS, seconds));
  }

  /** Metres from a pose to the visitor's eyes. */
  distanceToHead(pose: CameraPose, fraction: number): number {
    return distance(pose.position, this.visitor.head(fraction));
  }

  private specOf(id: string): SceneCameraSpec {
    const spec = this.specs.find((each) => each.id === id);
    if (spec) return spec;
    const ids = [FIRST_PERSON, THIRD_PERSON, ...this.specs.map((each) => each.id)];
    throw new EmberwalkError({
      message: `There is no camera "${id}".`,
      hint: suggestName(id, ids),
    });
  }
}
