import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Frustum } from "@babylonjs/core/Maths/math.frustum.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";

/** The first pass that needs a copy. Each later pass draws what the earlier ones do, and more. */
export const AUDIENCES = ["view", "mirror", "shadow"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** Distances of detail hold for a field of view of 55°, and grow as it narrows. */
const USUAL_SPREAD = Math.tan((55 / 2) * RADIANS_PER_DEGREE);
/** A camera that moves this far between frames has cut to another view. */
const CUT_METRES = 8;

/** What the camera sees in this frame, and how large. */
export class Sight {
  readonly eye: Vec3 = [Infinity, Infinity, Infinity];
  /** Since the last frame. It is infinite after a cut, so that nothing is seen changing. */
  seconds = Infinity;
  time = 0;
  private readonly viewProjection = Matrix.Identity();
  private readonly planes = Frustum.GetPlanes(this.viewProjection);
  private zoom = 1;
  private parallelDistance?: number;

  /** @param mirrorLevels The heights of the water that reflects the scene. */
  constructor(
    private readonly camera: Camera,
    private readonly mirrorLevels: readonly number[],
  ) {}

  update(time: number): void {
    const { camera } = this;
    const { x, y, z } = camera.position;
    const moved = Math.hypot(x - this.eye[0], y - this.eye[1], z - this.eye[2]);
    this.seconds = moved > CUT_METRES ? Infinity : time - this.time;
    this.time = time;
    camera.position.toArray(this.eye);
    camera.getViewMatrix().multiplyToRef(camera.getProjectionMatrix(), this.viewProjection);
    Frustum.GetPlanesToRef(this.viewProjection, this.planes);
    this.zoom = USUAL_SPREAD / Math.tan(camera.fov / 2);
    const isParallel = camera.mode === Camera.ORTHOGRAPHIC_CAMERA;
    this.parallelDistance = isParallel ? (camera.orthoTop ?? 0) / USUAL_SPREAD : undefined;
  }

  /** The distance from which a point would look as it does now, through the usual lens. */
  distanceTo(point: Readonly<Vec3>): number {
    const { eye } = this;
    const squared = (point[0] - eye[0]) ** 2 + (point[1] - eye[1]) ** 2 + (point[2] - eye[2]) ** 2;
    return this.parallelDistance ?? Math.sqrt(squared) / this.zoom;
  }

  /** Who needs what lies within a sphere, if anyone does. */
  audienceOf(centre: Readonly<Vec3>, radius: number, castsShadow: boolean): Audience | undefined {
    if (this.sees(centre[0], centre[1], centre[2], radius)) return "view";
    for (const level of this.mirrorLevels) {
      if (this.sees(centre[0], 2 * level - centre[1], centre[2], radius)) return "mirror";
    }
    return castsShadow ? "shadow" : undefined;
  }

  private sees(x: number, y: number, z: number, radius: number): boolean {
    for (const { normal, d } of this.planes) {
      if (normal.x * x + normal.y * y + normal.z * z + d < -radius) return false;
    }
    return true;
  }
}
