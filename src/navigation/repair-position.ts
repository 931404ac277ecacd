import type { Vec3 } from "../core/geometry";
import { add, raise, ring } from "../core/vector";
import { isWalkable, STEP_HEIGHT } from "./body";
import type { CollisionWorld } from "./collision-world";
import { findFooting } from "./footing";
import { bodyFits, floorsAt, isInsideSolid, isProperFloor, isRoof } from "./standing";

/** A position up to this many metres above a surface means that surface, even a roof or a plinth. */
const MEANT_DROP = 1;
/** How far to the side to look, in metres, nearest first. */
const SIDESTEPS = [0.15, 0.3, 0.5, 0.75, 1, 1.5, 2, 3];
const DIRECTIONS = 12;

/**
 * A place to stand at or near a position that may be in a wall, in the air or under the ground.
 * Undefined when there is none within a few metres of it on the map.
 * @param isMainFloor Vouches for a floor that looks like a roof because it is hollow beneath.
 */
export function repairPosition(
  world: CollisionWorld,
  position: Vec3,
  isMainFloor: (feet: Vec3) => boolean,
): Vec3 | undefined {
  const meant = standAt(world, position);
  if (meant) return meant;

  const around = SIDESTEPS.flatMap((radius) => ring(DIRECTIONS, radius)).map((offset) =>
    add(position, offset),
  );
  const isNearSurface = world.groundBelow(raise(position, STEP_HEIGHT), STEP_HEIGHT + MEANT_DROP);
  const sameStorey = (point: Vec3): Vec3 | undefined => standAt(world, point);
  const anyStorey = (point: Vec3): Vec3 | undefined =>
    properFloors(world, point).find((feet) => !isRoof(world, feet) || isMainFloor(feet));
  return (
    (isNearSurface && firstFound(around, sameStorey)) ??
    firstFound([position, ...around], anyStorey) ??
    firstFound(around, sameStorey)
  );
}

function standAt(world: CollisionWorld, position: Vec3): Vec3 | undefined {
  const ground = world.groundBelow(raise(position, STEP_HEIGHT), STEP_HEIGHT + MEANT_DROP);
  if (!ground || !isWalkable(ground.normal)) return undefined;
  const feet = settle(world, [position[0], ground.point[1], position[2]]);
  return bodyFits(world, feet) && !isInsideSolid(world, feet) ? feet : undefined;
}

/** The floors below a position and then those above it, nearest first. Tables are passed by. */
function properFloors(world: CollisionWorld, [x, y, z]: Vec3): Vec3[] {
  const floors = floorsAt(world, x, z).map(({ point }) => settle(world, [x, point[1], z]));
  const below = floors.filter((feet) => feet[1] <= y);
  const above = floors.filter((feet) => feet[1] > y).reverse();
  return [...below, ...above].filter((feet) => bodyFits(world, feet) && isProperFloor(world, feet));
}

/** On stairs the walker stands on the highest step under its stance. */
function settle(world: CollisionWorld, feet: Vec3): Vec3 {
  return [feet[0], findFooting(world, feet, STEP_HEIGHT).height ?? feet[1], feet[2]];
}

function firstFound(points: Vec3[], find: (point: Vec3) => Vec3 | undefined): Vec3 | undefined {
  for (const point of points) {
    const found = find(point);
    if (found) return found;
  }
  return undefined;
}
