import type { Vec3 } from "../core/geometry";
import { add, distance, raise, ring, subtract, unit, UP } from "../core/vector";
import { BODY, BODY_HEIGHT, CHEST_HEIGHT, isWalkable, sphere, STEP_HEIGHT } from "./body";
import type { CollisionWorld, Hit } from "./collision-world";

/** A ray starts again this far beyond each surface, in metres. */
const PAST_SURFACE = 0.01;
const MOST_SURFACES_IN_COLUMN = 64;

/** The side of the squares in which the space round a point is measured, in metres. */
const CELL = 0.4;
/** A place is more than a cupboard or a table from this many squares: about 6 m². */
const ROOM_CELLS = 40;
/** A passage that runs on for this many squares leads somewhere, however narrow it is. */
const MOST_CELLS = 400;
/** Half the width, in metres, that tells a room from the inside or the top of a wall. */
const ELBOW_ROOM = 0.6;
/** Metres to the side at which a room is looked for under a roof. */
const ROOF_PROBES = [1, 2];

/** Every surface under (x, z) that is gentle and has headroom, from the top down. */
export function floorsAt(world: CollisionWorld, x: number, z: number): Hit[] {
  const floors: Hit[] = [];
  let from = world.bounds.max[1] + 1;
  for (let count = 0; count < MOST_SURFACES_IN_COLUMN; count++) {
    const hit = world.groundBelow([x, from, z]);
    if (!hit) break;
    const hasHeadroom = count === 0 || hit.distance + PAST_SURFACE >= BODY_HEIGHT;
    if (hasHeadroom && isWalkable(hit.normal)) floors.push(hit);
    from = hit.point[1] - PAST_SURFACE;
  }
  return floors;
}

/** Whether the visitor's body has space with its feet here. */
export function bodyFits(world: CollisionWorld, feet: Vec3): boolean {
  return !world.overlap(BODY, feet);
}

/** Whether anything lies between these feet and the sky. */
export function isCovered(world: CollisionWorld, feet: Vec3): boolean {
  const chest = raise(feet, CHEST_HEIGHT);
  return world.castRay(chest, UP, world.bounds.max[1] + 1 - chest[1]) !== undefined;
}

/** Whether this is open to the sky with a room beneath it. */
export function isRoof(world: CollisionWorld, feet: Vec3): boolean {
  if (isCovered(world, feet)) return false;
  // Straight beneath there may be a table or a wall, so look beside it too.
  const columns = [
    feet,
    ...ROOF_PROBES.flatMap((radius) => ring(4, radius)).map((offset) => add(feet, offset)),
  ];
  return columns.some(([x, , z]) => {
    const [top, ...lower] = floorsAt(world, x, z).map(({ point }) => point);
    const isSameRoof = lower.length > 0 && Math.abs(top[1] - feet[1]) < BODY_HEIGHT;
    return (
      isSameRoof &&
      lower.some((floor) => floor[1] < feet[1] - STEP_HEIGHT && isProperFloor(world, floor))
    );
  });
}

/**
 * Whether this is the hollow of a wall or a pillar. Winding means nothing here, so a solid is
 * known by its size: small or narrow, with no way out.
 */
export function isInsideSolid(world: CollisionWorld, feet: Vec3): boolean {
  return !spreads(
    feet,
    (from, to) =>
      canPass(world, raise(from, CHEST_HEIGHT), raise(to, CHEST_HEIGHT)) ? to : undefined,
    (point) => hasElbowRoom(world, point),
  );
}

/** Whether one can walk about from here, as one cannot on a table, on a wall or inside one. */
export function isProperFloor(world: CollisionWorld, feet: Vec3): boolean {
  return spreads(
    feet,
    (from, to) => stepTowards(world, from, to),
    (point) => hasElbowRoom(world, point) && hasGroundAround(world, point, ELBOW_ROOM),
  );
}

/** Where feet land in one short stride to the x and z of `to`, unless a wall or a drop is there. */
export function stepTowards(world: CollisionWorld, from: Vec3, to: Vec3): Vec3 | undefined {
  const knee: Vec3 = [to[0], from[1] + STEP_HEIGHT, to[2]];
  if (!canPass(world, raise(from, STEP_HEIGHT), knee)) return undefined;
  const ground = world.groundBelow(knee, 2 * STEP_HEIGHT);
  return ground && isWalkable(ground.normal) ? ground.point : undefined;
}

/** Whether the ground goes on at about this height for `radius` metres on every side. */
export function hasGroundAround(world: CollisionWorld, feet: Vec3, radius: number): boolean {
  const knee = raise(feet, STEP_HEIGHT);
  return ring(6, radius).every((offset) => world.groundBelow(add(knee, offset), 2 * STEP_HEIGHT));
}

/** Looks a little beyond the end, or a stride that ended exactly on a wall would go on through it. */
function canPass(world: CollisionWorld, from: Vec3, to: Vec3): boolean {
  return !world.barsWay(from, unit(subtract(to, from)), distance(from, to) + PAST_SURFACE);
}

function hasElbowRoom(world: CollisionWorld, feet: Vec3): boolean {
  return !world.overlap(sphere(ELBOW_ROOM), raise(feet, CHEST_HEIGHT));
}

/** Floods squares outwards from `start`, until they amount to a room or run out. */
function spreads(
  start: Vec3,
  stride: (from: Vec3, to: Vec3) => Vec3 | undefined,
  isWide: (point: Vec3) => boolean,
): boolean {
  const keyOf = (point: Vec3): string =>
    `${Math.round((point[0] - start[0]) / CELL)} ${Math.round((point[2] - start[2]) / CELL)}`;
  const reached = new Map([[keyOf(start), start]]);
  let foundWide = false;
  // A map's iterator also visits what is added on the way.
  for (const point of reached.values()) {
    foundWide ||= isWide(point);
    if (reached.size >= (foundWide ? ROOM_CELLS : MOST_CELLS)) return true;
    for (const offset of ring(4, CELL)) {
      const neighbour = add(point, offset);
      const landed = reached.has(keyOf(neighbour)) ? undefined : stride(point, neighbour);
      if (landed) reached.set(keyOf(neighbour), landed);
    }
  }
  return false;
}
