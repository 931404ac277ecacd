import type { Vec3 } from "../core/geometry";
import { addScaled, cross, dot, flatten, length, level, scale, unit } from "../core/vector";
import { BODY } from "../navigation/body";
import type { CollisionWorld } from "../navigation/collision-world";

/** The gap kept between the body and any surface, in metres: a sweep cannot start in contact. */
export const SKIN = 0.01;

const MOST_SLIDES = 4;
const MOST_PUSHES = 4;
/** Motion shorter than this, in metres, is none. */
const NEGLIGIBLE = 1e-5;
/** Keeps the skin finite for a surface that is met edge on. */
const LEAST_INCIDENCE = 0.05;

/** Moves the body straight, stopping a skin short of the first surface, whose normal it reports. */
export function advance(
  world: CollisionWorld,
  from: Vec3,
  motion: Vec3,
): { feet: Vec3; remaining: Vec3; normal?: Vec3 } {
  const wanted = length(motion);
  if (wanted < NEGLIGIBLE) return { feet: from, remaining: [0, 0, 0] };
  const direction = scale(motion, 1 / wanted);
  const hit = world.sweep(BODY, from, direction, wanted + SKIN);
  const incidence = hit ? Math.max(-dot(direction, hit.normal), LEAST_INCIDENCE) : 1;
  const travelled = hit ? Math.max(hit.distance - SKIN / incidence, 0) : wanted;
  return {
    feet: addScaled(from, direction, travelled),
    remaining: scale(direction, wanted - travelled),
    normal: hit?.normal,
  };
}

/** Moves the body on the level. Whatever it meets acts as an upright wall, so it never climbs. */
export function slideLevel(world: CollisionWorld, from: Vec3, motion: Vec3): Vec3 {
  return slide(world, from, motion, (normal) => unit(level(normal)));
}

/** Moves the body through the air, glancing off slopes and edges. */
export function slideFreely(world: CollisionWorld, from: Vec3, motion: Vec3): Vec3 {
  return slide(world, from, motion, (normal) => normal);
}

/** Restores the skin after a grazing move has worn it thin. */
export function pushClear(world: CollisionWorld, from: Vec3): Vec3 {
  let feet = from;
  for (let push = 0; push < MOST_PUSHES; push++) {
    const contact = world.overlap(BODY, feet, SKIN / 2);
    if (!contact) break;
    feet = addScaled(feet, contact.normal, SKIN - contact.distance);
  }
  return feet;
}

function slide(
  world: CollisionWorld,
  from: Vec3,
  motion: Vec3,
  planeOf: (normal: Vec3) => Vec3,
): Vec3 {
  let feet = from;
  let remaining = motion;
  let previousPlane: Vec3 | undefined;
  for (let count = 0; count < MOST_SLIDES; count++) {
    const moved = advance(world, feet, remaining);
    feet = moved.feet;
    if (!moved.normal) break;
    const plane = planeOf(moved.normal);
    remaining = flatten(moved.remaining, plane);
    if (previousPlane && dot(remaining, previousPlane) < -NEGLIGIBLE) {
      // Caught between two surfaces, only the crease where they meet is left.
      const crease = unit(cross(plane, previousPlane));
      remaining = scale(crease, dot(moved.remaining, crease));
    }
    if (dot(remaining, motion) <= 0) break;
    previousPlane = plane;
  }
  return feet;
}
