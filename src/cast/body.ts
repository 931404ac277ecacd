import { RADIANS_PER_DEGREE, type Vec3 } from "../core/geometry";
import type { Vector } from "../core/vector";

/** Where a figure is and how it moves: all that its animation needs to know. */
export interface Body {
  /** The feet, in world metres. */
  position: Vec3;
  /** The feet's height with stairs smoothed into a ramp. Default: that of `position`. */
  smoothHeight?: number;
  /** Degrees about +Y: 0 faces −Z. */
  heading: number;
  /** Metres a second. */
  velocity: Vec3;
  grounded: boolean;
}

/** What figures stand on. A `CollisionWorld` is one. */
export interface Ground {
  /** The first surface straight down from a point, within `reach` metres. */
  groundBelow(from: Vec3, reach: number): { point: Vector; normal: Vector } | undefined;
  /** Whether no surface lies between two points. */
  isClear(from: Vec3, to: Vec3): boolean;
}

/** The radians about +Y that turn a model, which faces +Z, to a heading. */
export function yawOf(heading: number): number {
  return heading * RADIANS_PER_DEGREE + Math.PI;
}
