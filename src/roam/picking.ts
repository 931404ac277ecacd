import type { Vec3 } from "../core/geometry";
import { clamp } from "../core/scalar";
import { distance } from "../core/vector";
import type { CollisionWorld } from "../navigation/collision-world";
import {
  isOnCanvas,
  type Pixel,
  pixelDistance,
  pixelsPerMetre,
  pixelToRay,
  type View,
  worldToPixel,
} from "./projection";

/** Something that the visitor can pick up. */
export interface Grabbable {
  id: string;
  /** Its foot. */
  position: Vec3;
  /** The middle of what the visitor sees of it. */
  grabPoint: Vec3;
  /** Metres round the grab point that count as the thing. */
  radius: number;
}

/** However far away a thing is, it is a target that a finger can hit. */
const LEAST_RADIUS_PIXELS = 22;
/** However near, it leaves room to look around: a share of the canvas's shorter side. */
const MOST_RADIUS_SHARE = 0.3;
/** A surface within this many metres of the grab point is its lantern or brazier, not a wall. */
const HOUSING = 0.25;

/** Where a point shows on the canvas. Undefined when it is out of view or behind a wall. */
export function visiblePixel(world: CollisionWorld, view: View, point: Vec3): Pixel | undefined {
  const pixel = worldToPixel(view, point);
  if (!pixel || !isOnCanvas(view, pixel)) return undefined;
  const { origin, direction } = pixelToRay(view, pixel);
  return world.castRay(origin, direction, distance(origin, point) - HOUSING) ? undefined : pixel;
}

/** The visible thing under a pixel. Of several, the one whose grab point is nearest on screen. */
export function pick(
  world: CollisionWorld,
  view: View,
  things: Iterable<Grabbable>,
  pixel: Pixel,
): Grabbable | undefined {
  const mostRadius = MOST_RADIUS_SHARE * Math.min(view.width, view.height);
  let picked: Grabbable | undefined;
  let leastMiss = Infinity;
  for (const thing of things) {
    const centre = worldToPixel(view, thing.grabPoint);
    if (!centre) continue;
    const miss = pixelDistance(centre, pixel);
    const radius = thing.radius * pixelsPerMetre(view, thing.grabPoint);
    if (miss >= leastMiss || miss > clamp(radius, LEAST_RADIUS_PIXELS, mostRadius)) continue;
    if (visiblePixel(world, view, thing.grabPoint)) {
      picked = thing;
      leastMiss = miss;
    }
  }
  return picked;
}
