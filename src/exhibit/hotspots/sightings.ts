import { distance } from "../../core/vector";
import type { CollisionWorld } from "../../navigation/collision-world";
import { visiblePixel } from "../../roam/picking";
import type { Pixel, View } from "../../roam/projection";
import type { Hotspot } from "./hotspots";

/** A hotspot whose marker can be seen. */
export interface Sighting {
  hotspot: Hotspot;
  pixel: Pixel;
  metres: number;
}

export const MOST_MARKERS = 24;
/** The rays cast for one view, however many hotspots there are. */
const MOST_LOOKED_FOR = 96;
/** A marker's radius: a share of the view's shorter side, but no fewer CSS pixels than can be read. */
const RADIUS = { share: 0.021, least: 16 };

/** The hotspots that are in range, in view and behind no wall, the nearest first. */
export function sightHotspots(
  hotspots: readonly Hotspot[],
  world: CollisionWorld,
  view: View,
): Sighting[] {
  const isPlan = view.pose.orthoHalfHeight !== undefined;
  return hotspots
    .map((hotspot) => ({ hotspot, metres: distance(hotspot.position, view.pose.position) }))
    .filter(({ hotspot, metres }) => isPlan || metres <= hotspot.range)
    .sort((first, second) => first.metres - second.metres)
    .slice(0, MOST_LOOKED_FOR)
    .flatMap((near) => {
      const pixel = visiblePixel(world, view, near.hotspot.position);
      return pixel ? [{ ...near, pixel }] : [];
    })
    .slice(0, MOST_MARKERS);
}

/** In CSS pixels. */
export function markerRadius({ width, height }: View): number {
  return Math.max(Math.min(width, height) * RADIUS.share, RADIUS.least);
}
