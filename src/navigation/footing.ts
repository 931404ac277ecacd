import type { Vec3 } from "../core/geometry";
import { add, dot, DOWN, raise, ring } from "../core/vector";
import { isWalkable, sphere, STEP_HEIGHT } from "./body";
import type { CollisionWorld, Hit } from "./collision-world";

/** What holds a body up. */
export interface Footing {
  /** Where the feet belong, in world metres. Absent over a drop or a steep slope. */
  height?: number;
  /** Whether there is ground under the whole stance, so that this is no brink. */
  firm: boolean;
  /** A slope under the middle of the stance that is too steep to stand on. */
  steep?: Hit;
}

/** Gaps narrower than about twice this, in metres, are walked over. */
const STANCE_RADIUS = 0.14;
const TOES = ring(6, STANCE_RADIUS);

/**
 * Looks for ground from a step above the feet to `drop` metres below them, with one ray through
 * the middle and a ring round it. The highest walkable answer wins, so a stair carries the body
 * from the moment that a toe is over it.
 */
export function findFooting(world: CollisionWorld, feet: Vec3, drop: number): Footing {
  const knee = raise(feet, STEP_HEIGHT);
  const reach = STEP_HEIGHT + drop;
  const middle = world.groundBelow(knee, reach);
  const steep = middle && !isWalkable(middle.normal) ? middle : undefined;
  const heights = middle && !steep ? [middle.point[1]] : [];

  for (const offset of TOES) {
    const hit = world.groundBelow(add(knee, offset), reach);
    if (!hit || !isWalkable(hit.normal)) continue;
    // On a ramp the uphill toe must not lift the feet off it: follow its plane back to the middle.
    const rise = dot(hit.normal, offset) / hit.normal[1];
    heights.push(hit.point[1] + Math.min(rise, 0));
  }
  if (heights.length > 0) {
    return { height: Math.max(...heights), firm: heights.length > TOES.length, steep };
  }
  return { height: steep ? undefined : gratingHeight(world, knee, reach), firm: false, steep };
}

/** Rays slip between the bars of a grating or the slats of a bridge; a ball does not. */
function gratingHeight(world: CollisionWorld, knee: Vec3, reach: number): number | undefined {
  const hit = world.sweep(sphere(STANCE_RADIUS), raise(knee, STANCE_RADIUS), DOWN, reach);
  return hit && hit.distance > 0 && isWalkable(hit.normal) ? hit.point[1] : undefined;
}
