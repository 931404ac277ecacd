import { vec3 } from "gl-matrix";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import type { StepVector } from "../step-vector";
import { VIEW_PLANES } from "../world";

/** A perspective camera, of either handedness. */
export interface Viewer {
  position: Vec3;
  /** Unit vectors. */
  forward: Vec3;
  up: Vec3;
  /** The vertical field of view, in degrees. */
  fov: number;
  /** Width over height. */
  aspect: number;
}

export interface Sphere {
  centre: Vec3;
  radius: number;
}

/** What one viewer can see. */
export class Frustum {
  /** Each side's inward unit normal and its offset. */
  readonly planes = new Float32Array(VIEW_PLANES * 4);
  private readonly position: Vec3 = [0, 0, 0];
  /** The area of the picture, held one metre from the eye. */
  private area = 1;

  set({ position, forward, up, fov, aspect }: Viewer): void {
    const halfHeight = Math.tan((fov * RADIANS_PER_DEGREE) / 2);
    const right = vec3.cross([0, 0, 0], forward, up);
    vec3.normalize(right, right);
    const upright = vec3.cross([0, 0, 0], right, forward);
    for (let side = 0; side < VIEW_PLANES; side++) {
      const level = side < 2;
      const normal = vec3.scale([0, 0, 0], level ? right : upright, side % 2 ? 1 : -1);
      vec3.scaleAndAdd(normal, normal, forward, halfHeight * (level ? aspect : 1));
      this.planes.set(vec3.normalize(normal, normal), side * 4);
      this.planes[side * 4 + 3] = -vec3.dot(normal, position);
    }
    vec3.copy(this.position, position);
    this.area = 4 * halfHeight * halfHeight * aspect;
  }

  /** Raises `sighting` to what this view has of it. */
  observe(sighting: Sighting): void {
    const { planes, position } = this;
    const { centre, radius, plunge } = sighting;
    let seen = true;
    for (let at = 0; at < planes.length; at += 4) {
      const inside =
        centre[0] * planes[at] + centre[1] * planes[at + 1] + centre[2] * planes[at + 2];
      const lower = Math.max(-plunge * planes[at + 1], 0);
      if (inside + lower + planes[at + 3] < -radius) seen = false;
    }
    const squared =
      (centre[0] - position[0]) ** 2 +
      (centre[1] - position[1]) ** 2 +
      (centre[2] - position[2]) ** 2;
    const coverage = Math.min((Math.PI * radius * radius) / (squared * this.area), 1);
    sighting.seen ||= seen;
    sighting.coverage = Math.max(sighting.coverage, coverage);
  }
}

/** The sphere round an effect, and how it shows in the views. */
export interface Sighting {
  centre: StepVector;
  radius: number;
  /** It also counts as seen if the sphere would be, up to this many metres lower. */
  plunge: number;
  seen: boolean;
  /** The share of a view that it covers, or would cover if the viewer turned to it. */
  coverage: number;
}
