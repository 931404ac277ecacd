import type { Vec3 } from "../core/geometry";
import { dot, flatten, level, unit } from "../core/vector";
import { STEP_HEIGHT } from "../navigation/body";
import type { CollisionWorld } from "../navigation/collision-world";
import { findFooting, type Footing } from "../navigation/footing";
import { advance, pushClear, SKIN, slideLevel } from "./slide";

/** Where a step along the ground ends. With no height in its footing, it ends in the air. */
interface Stride {
  feet: Vec3;
  footing: Footing;
}

/** Feet follow the ground down by this many metres in a step. A longer drop is a fall. */
const STEP_DOWN = STEP_HEIGHT + 0.03;
/** A steep face that stands this many metres above the footing is a slope, not a pebble. */
const PEBBLE_HEIGHT = 0.05;

/** Walks the body by a level motion: along walls, up and down steps, and not up steep slopes. */
export function stride(world: CollisionWorld, from: Vec3, motion: Vec3): Stride {
  const straight = attempt(world, from, motion);
  if ("feet" in straight) return straight;
  const glancing = attempt(world, from, flatten(motion, unit(level(straight.barrier))));
  return "feet" in glancing
    ? glancing
    : { feet: from, footing: findFooting(world, from, STEP_DOWN) };
}

/** A stride, or the normal of the steep slope or low ceiling that forbids it. */
function attempt(world: CollisionWorld, from: Vec3, motion: Vec3): Stride | { barrier: Vec3 } {
  const feet = pushClear(world, slideLevel(world, from, motion));
  const footing = findFooting(world, feet, STEP_DOWN);
  const { height, steep } = footing;

  const isUphill = steep && dot(level(steep.normal), motion) < -Number.EPSILON;
  if (isUphill && steep.point[1] > Math.max(height ?? from[1], from[1]) + PEBBLE_HEIGHT) {
    return { barrier: steep.normal };
  }
  if (height === undefined) return { feet, footing };

  const lifted = advance(world, feet, [0, height - feet[1], 0]);
  if (lifted.normal && lifted.remaining[1] > 2 * SKIN) return { barrier: lifted.normal };
  return { feet: lifted.feet, footing };
}
