import { STEP_SECONDS } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import type { CameraPose, Gaze } from "../../roam/pose";
import { SceneCamera, type SceneCameraSpec } from "../../roam/scene-camera";
import type { World } from "../world";
import { Flight } from "./flight";
import { findFlightPath } from "./flight-path";

interface Approach {
  via: readonly Vec3[];
  /** 0 is a cut. Default: suits the way. */
  flightSeconds?: number;
}

/** A tour's camera: a flight from the present view to a scene camera, and then that camera. */
export class Shot {
  /** While true it stays where it is. */
  isHeld = false;

  private readonly camera: SceneCamera;
  private readonly flight?: Flight;
  private seconds = 0;
  private previousSeconds = 0;

  /** It is a cut under reduced motion, and where the only way would be through a wall. */
  constructor(
    spec: SceneCameraSpec,
    { via, flightSeconds }: Approach,
    world: Pick<World, "roam" | "site" | "reducedMotion">,
  ) {
    const { roam, site } = world;
    this.camera = new SceneCamera(spec, roam.walker);
    const [from, to] = [roam.cameras.pose(1), this.camera.pose(1)];
    if (world.reducedMotion() || flightSeconds === 0 || from.orthoHalfHeight !== undefined) return;
    const airspace = { world: site.world, navMesh: roam.navMesh };
    const path = findFlightPath(airspace, [from.position, ...via, to.position]);
    this.flight = path && new Flight(from, to, path, flightSeconds);
  }

  get isFlying(): boolean {
    return this.flight !== undefined && this.previousSeconds < this.flight.seconds;
  }

  look(turn: Gaze): void {
    if (!this.isFlying) this.camera.look(turn);
  }

  step(holdStill: boolean): void {
    this.previousSeconds = this.seconds;
    if (!this.isHeld) this.seconds += STEP_SECONDS;
    this.camera.step(holdStill || this.isHeld || this.isFlying);
  }

  pose(fraction: number): CameraPose {
    if (!this.flight || !this.isFlying) return this.camera.pose(fraction);
    const { seconds, previousSeconds } = this;
    return this.flight.poseAt(previousSeconds + (seconds - previousSeconds) * fraction);
  }
}
