import { STEP_SECONDS } from "../core/clock";
import { type Vec3, wrapDegrees } from "../core/geometry";
import { clamp, easeFraction, lerp } from "../core/scalar";
import { addScaled, distance, flatten, length, mix, subtract, unit } from "../core/vector";
import { CHEST_HEIGHT } from "../navigation/body";
import { type CameraPose, type Gaze, gazeAlong, poseFromGaze, turnPose } from "./pose";
import type { Walker } from "./walker";

/** A camera that an author placed, in the scene file or in the model. It is read afresh for every pose. */
export interface SceneCameraSpec {
  id: string;
  /** `orbit` circles the target, starting from the position; `track` turns to the visitor. Default `fixed`. */
  type?: "fixed" | "orbit" | "track";
  position: Vec3;
  /** What it looks at. Default: the visitor, wherever they are when the camera is chosen. */
  target?: Vec3;
  /** The top of a fixed camera's picture. Default: a level horizon. */
  up?: Vec3;
  /** Vertical, in degrees. Default 60. */
  fov?: number;
  /** Makes the camera orthographic, with this many metres from the middle of the view to its top. */
  orthoHalfHeight?: number;
  /** Degrees a second of an orbit, anticlockwise from above. Default 6. */
  speed?: number;
}

const DEFAULT_ORBIT_SPEED = 6;
const TRACK_HALF_LIFE = 0.15;
const STEEPEST_PITCH = 85;
/** An `up` with less than this across the line of sight gives no direction. */
const LEAST_UP = 1e-4;

/** A scene camera while it is the chosen one. The visitor can look around from it. */
export class SceneCamera {
  private turn: Gaze = { heading: 0, pitch: 0 };
  /** The point of the visitor that is looked at when the spec's target is not. */
  private subject: Vec3;
  private previousSubject: Vec3;
  private orbitAngle = 0;
  private previousOrbitAngle = 0;

  constructor(
    private readonly spec: SceneCameraSpec,
    private readonly walker: Walker,
  ) {
    this.subject = this.previousSubject = this.visitorChest();
  }

  look(turn: Gaze): void {
    const { pitch } = gazeAlong(subtract(this.target(1), this.spec.position));
    const lowest = Math.min(-STEEPEST_PITCH - pitch, 0);
    // An orbit that looked up would swing under the ground.
    const highest = Math.max((this.spec.type === "orbit" ? 0 : STEEPEST_PITCH) - pitch, 0);
    this.turn = {
      heading: wrapDegrees(this.turn.heading + turn.heading),
      pitch: clamp(this.turn.pitch + turn.pitch, lowest, highest),
    };
  }

  /** @param holdStill Pauses the camera's own motion. */
  step(holdStill: boolean): void {
    this.previousSubject = this.subject;
    this.previousOrbitAngle = this.orbitAngle;
    if (holdStill) return;
    if (this.spec.type === "orbit") {
      this.orbitAngle += (this.spec.speed ?? DEFAULT_ORBIT_SPEED) * STEP_SECONDS;
    } else if (this.spec.type === "track") {
      const ease = easeFraction(TRACK_HALF_LIFE, STEP_SECONDS);
      this.subject = mix(this.subject, this.visitorChest(), ease);
    }
  }

  pose(fraction: number): CameraPose {
    const { type, position, up, fov, orthoHalfHeight } = this.spec;
    const target = this.target(fraction);
    const aimed = poseFromGaze([...position], gazeAlong(subtract(target, position)), fov);
    if (orthoHalfHeight !== undefined) aimed.orthoHalfHeight = orthoHalfHeight;

    if (type === "orbit") {
      const angle = lerp(this.previousOrbitAngle, this.orbitAngle, fraction);
      const pose = turnPose(aimed, { ...this.turn, heading: this.turn.heading + angle });
      return { ...pose, position: addScaled(target, pose.forward, -distance(position, target)) };
    }
    const across = up && flatten(up, aimed.forward);
    if (across && length(across) > LEAST_UP) aimed.up = unit(across);
    return turnPose(aimed, this.turn);
  }

  private target(fraction: number): Vec3 {
    const given = this.spec.type === "track" ? undefined : this.spec.target;
    return given ?? mix(this.previousSubject, this.subject, fraction);
  }

  private visitorChest(): Vec3 {
    const { position, smoothHeight } = this.walker.current;
    return [position[0], smoothHeight + CHEST_HEIGHT, position[2]];
  }
}
