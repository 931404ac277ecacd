import { wrapDegrees, type Vec3 } from "../../core/geometry";
import { addScaled, DOWN, raise, UP } from "../../core/vector";
import { isWalkable } from "../../navigation/body";
import { headingOf } from "../../roam/pose";
import { pixelToRay, type Pixel, type Ray, type View } from "../../roam/projection";
import type { ProbeHit } from "../../walkthrough/follow/probe";

/** Finds surfaces, props included. */
export interface SurfaceFinder {
  /** @param except The id of a prop to look through. */
  cast(ray: Ray, except?: string): ProbeHit | undefined;
}

/** A place that the author has pointed at. */
export interface Spot {
  /** The surface itself or, where there is none, a point a little way off. */
  point: Vec3;
  normal: Vec3;
  /** Where something would stand: there, or at the foot of the wall that was pointed at. */
  floor: Vec3;
  /** Metres up to the ceiling. Infinite under the sky. */
  headroom: number;
  /** The heading in which the author is looking. */
  heading: number;
  hit?: ProbeHit;
}

const OPEN_AIR_METRES = 8;
const WALL_GAP_METRES = 0.4;
const MOUNT_GAP_METRES = 0.15;

export function spotAt(view: View, pixel: Pixel, finder?: SurfaceFinder, except?: string): Spot {
  const ray = pixelToRay(view, pixel);
  const hit = finder?.cast(ray, except);
  const point = hit?.point ?? addScaled(ray.origin, ray.direction, OPEN_AIR_METRES);
  const above = { origin: raise(point, MOUNT_GAP_METRES), direction: [...UP] as Vec3 };
  const spot = {
    headroom: finder?.cast(above, except)?.distance ?? Infinity,
    point,
    normal: hit?.normal ?? ([...UP] as Vec3),
    heading: headingOf(view.pose),
    hit,
  };
  if (hit && isWalkable(hit.normal)) return { ...spot, floor: point };
  const origin = addScaled(point, spot.normal, WALL_GAP_METRES);
  return { ...spot, floor: finder?.cast({ origin, direction: [...DOWN] }, except)?.point ?? point };
}

/** Where something goes that floats: just off a wall or ceiling, or above a floor and under its ceiling. */
export function floatingAt({ point, normal, headroom }: Spot, height: number): Vec3 {
  if (isWalkable(normal)) return raise(point, Math.min(height, headroom));
  return addScaled(point, normal, MOUNT_GAP_METRES);
}

/** The heading, in whole degrees, of something at a spot that faces the author. */
export function facingAuthor({ heading }: Spot): number {
  return Math.round(wrapDegrees(heading + 180));
}
