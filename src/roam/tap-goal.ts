import type { Vec3 } from "../core/geometry";
import type { NavMesh } from "../navigation/navmesh";
import type { Ray } from "./projection";
import type { Surfaces } from "./surfaces";

/** A tap finds ground up to this many metres away, which allows for the overhead view. */
const TAP_RANGE = 2000;
/** How many metres short a walk may end: at the spot, beside furniture, or on a shore. */
const SHORTFALLS = [0.6, 1.5, 3];

/** Where a tap landed, and the way there if there is one. */
interface TapGoal {
  point: Vec3;
  route?: Vec3[];
}

/**
 * The walk that a tap asks for. A tap on a wall leads to its foot, and one on the sky nowhere.
 * Until there is a navmesh, the way is straight.
 */
export function findTapGoal(
  surfaces: Surfaces,
  navMesh: NavMesh | undefined,
  feet: Vec3,
  ray: Ray,
): TapGoal | undefined {
  const point = surfaces.groundAlong(ray, TAP_RANGE);
  return point && { point, route: navMesh ? routeNear(navMesh, feet, point) : [feet, point] };
}

/** The way to a point, or else to the nearest place beside it. */
export function routeNear(navMesh: NavMesh, feet: Vec3, point: Vec3): Vec3[] | undefined {
  for (const shortfall of SHORTFALLS) {
    const route = navMesh.route(feet, point, shortfall);
    if (route) return route;
  }
  return undefined;
}
