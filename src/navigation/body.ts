import { RADIANS_PER_DEGREE, type Vec3 } from "../core/geometry";

/** An upright capsule, measured up from the point that carries it. Metres. */
export interface Capsule {
  radius: number;
  bottom: number;
  top: number;
  /** True of a camera and the like, which barriers let through. Default: it is a body. */
  passesBarriers?: boolean;
}

export const BODY_HEIGHT = 1.7;
export const BODY_RADIUS = 0.25;
export const EYE_HEIGHT = 1.6;
export const CHEST_HEIGHT = 1.2;

/** The tallest ledge that is walked up without a jump, in metres. */
export const STEP_HEIGHT = 0.37;

export const MAX_SLOPE_DEGREES = 50;

/** The visitor, from the feet. It starts above the tallest step, so stairs never touch it. */
export const BODY: Capsule = { radius: BODY_RADIUS, bottom: STEP_HEIGHT, top: BODY_HEIGHT };

/** A sphere round the point that carries it. It is no body, so only surfaces stop it. */
export function sphere(radius: number): Capsule {
  return { radius, bottom: -radius, top: radius, passesBarriers: true };
}

/** Whether a surface with this unit normal is gentle enough to stand on. */
export function isWalkable(normal: Vec3): boolean {
  return normal[1] >= Math.cos(MAX_SLOPE_DEGREES * RADIANS_PER_DEGREE);
}
