import { headingToDirection, type Vec3 } from "../core/geometry";
import {
  addScaled,
  dot,
  DOWN,
  level,
  levelDistance,
  mix,
  raise,
  subtract,
  unit,
  UP,
} from "../core/vector";
import { isWalkable, STEP_HEIGHT } from "../navigation/body";
import type { CollisionWorld, Hit } from "../navigation/collision-world";
import { isProperFloor, isRoof } from "../navigation/standing";
import type { Ray } from "./projection";

/** Level water, on which things can be put although nobody can stand there. */
export interface WaterSurface {
  /** Its centre. */
  position: Vec3;
  /** Metres along X and along Z, before it is turned. */
  size: [number, number];
  /** Default "rectangle". */
  shape?: "rectangle" | "ellipse";
  /** Degrees about +Y. Default 0. */
  heading?: number;
}

/** Metres that a thing keeps from a wall. */
const WALL_GAP = 0.25;
/** A surface up to this many metres above a floor is within reach from it: a table, a ledge. */
const ARM_REACH = 1.3;
/** The stride, in metres, in which a thing is walked over the ground. */
const STRIDE = 0.2;
const MOST_STRIDES = 400;

/** Where things can be put down: the environment's floors and furniture, and water. */
export class Surfaces {
  water: readonly WaterSurface[] = [];

  constructor(private readonly world: CollisionWorld) {}

  /** The first surface along a ray, water included. */
  cast({ origin, direction }: Ray, reach: number): Hit | undefined {
    let nearest = this.world.castRay(origin, direction, reach);
    for (const water of direction[1] < 0 ? this.water : []) {
      const distance = (water.position[1] - origin[1]) / direction[1];
      const point = addScaled(origin, direction, distance);
      if (distance >= 0 && distance <= (nearest?.distance ?? reach) && covers(water, point)) {
        nearest = { distance, point, normal: [...UP] };
      }
    }
    return nearest;
  }

  /** The surface straight below a point, within `reach` metres. Default: however far. */
  below(from: Vec3, reach = from[1] - this.world.bounds.min[1] + 1): Hit | undefined {
    return this.cast({ origin: from, direction: [...DOWN] }, reach);
  }

  /**
   * Where a thing now at `from` goes when it is aimed along a ray: onto the surface aimed at, to
   * the foot of a wall, or, for the sky and for what is out of reach, along the ground that way.
   */
  aim(ray: Ray, reach: number, from: Vec3): Vec3 {
    const hit = this.cast(ray, reach);
    if (!hit) {
      const range = levelDistance(ray.origin, from);
      return this.walk(from, addScaled(ray.origin, unit(level(ray.direction)), range));
    }
    const rest = isWalkable(hit.normal) ? hit : this.footOf(hit, ray);
    const canRest = rest && isWalkable(rest.normal) && this.isWithinReach(rest.point, from);
    return canRest ? rest.point : this.walk(from, hit.point);
  }

  /** The ground that a ray points at: the surface that it meets, or the foot of a wall. */
  groundAlong(ray: Ray, reach: number): Vec3 | undefined {
    const hit = this.cast(ray, reach);
    return (hit && !isWalkable(hit.normal) ? this.footOf(hit, ray) : hit)?.point;
  }

  private footOf(wall: Hit, ray: Ray): Hit | undefined {
    const before = addScaled(wall.point, ray.direction, -Math.min(WALL_GAP / 10, wall.distance));
    const room = this.world.castRay(before, wall.normal, 2 * WALL_GAP)?.distance ?? 2 * WALL_GAP;
    return this.below(addScaled(before, wall.normal, room / 2));
  }

  /** Whether a thing can be put at a point from another. Roofs and the tops of walls are out of reach. */
  isWithinReach(point: Vec3, from: Vec3): boolean {
    if (point[1] <= from[1] + ARM_REACH) return true;
    return isProperFloor(this.world, point) && !isRoof(this.world, point);
  }

  /** Goes over the ground and its steps towards a point, as far as a wall or a brink. */
  walk(from: Vec3, towards: Vec3): Vec3 {
    const strides = Math.min(Math.ceil(levelDistance(from, towards) / STRIDE), MOST_STRIDES);
    const direction = unit(level(subtract(towards, from)));
    let at = from;
    for (let count = 1; count <= strides; count++) {
      const [x, , z] = mix(from, towards, count / strides);
      const knee = raise(at, STEP_HEIGHT);
      const wall = this.world.castRay(knee, direction, levelDistance(at, [x, 0, z]) + STRIDE / 2);
      const ground = wall ? undefined : this.below([x, knee[1], z], STEP_HEIGHT + ARM_REACH);
      if (!ground || !isWalkable(ground.normal)) break;
      at = ground.point;
    }
    return at;
  }
}

function covers({ position, size, shape, heading = 0 }: WaterSurface, point: Vec3): boolean {
  const offset = subtract(point, position);
  const across = dot(offset, headingToDirection(heading - 90)) / (size[0] / 2);
  const along = dot(offset, headingToDirection(heading)) / (size[1] / 2);
  if (shape === "ellipse") return Math.hypot(across, along) <= 1;
  return Math.abs(across) <= 1 && Math.abs(along) <= 1;
}
