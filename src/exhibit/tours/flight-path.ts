/** Finds a way for a camera that keeps clear of walls. */
import type { Vec3 } from "../../core/geometry";
import { addScaled, cross, distance, mix, raise, subtract, unit, UP } from "../../core/vector";
import { EYE_HEIGHT, sphere } from "../../navigation/body";
import type { CollisionWorld } from "../../navigation/collision-world";
import type { NavMesh } from "../../navigation/navmesh";
import { bezier } from "../curve";

interface Airspace {
  world: CollisionWorld;
  navMesh?: NavMesh;
}

type IsClear = (from: Vec3, to: Vec3) => boolean;

/** Metres kept from every surface: the most with which there is a way. */
const CLEARANCES = [0.5, 0.15, 0];
/** An author may put a camera close to a wall, so no clearance is asked within these metres of it. */
const END_SLACK = 0.8;
/** Metres from the straight line at which a way over or round is tried. */
const DETOURS = [1.5, 4, 10];
/** A corner must save this many metres to be worth turning. */
const CORNER_COST = 1;
/** How far from the floor under a camera a walk may start, in metres. */
const FLOOR_REACH = 6;
const MOST_ROUTE_CORNERS = 40;
const ROUNDING_TRIES = 4;

/**
 * A smooth line from the first point to the last, passing by those between. Undefined where no
 * way is found. An author's own points are trusted: where none is found between them, it is straight.
 */
export function findFlightPath(airspace: Airspace, points: readonly Vec3[]): Vec3[] | undefined {
  const corners = [points[0]];
  for (const [index, to] of points.slice(1).entries()) {
    const leg = findLeg(airspace, points[index], to);
    if (!leg && points.length === 2) return undefined;
    corners.push(...(leg?.slice(1) ?? [to]));
  }
  return roundCorners(corners, clearBy(airspace.world, CLEARANCES[1], points));
}

function findLeg(airspace: Airspace, from: Vec3, to: Vec3): Vec3[] | undefined {
  const tests = CLEARANCES.map((metres) => clearBy(airspace.world, metres, [from, to]));
  if (tests[1](from, to)) return [from, to];
  const waypoints = [...detours(from, to), ...onFoot(airspace, from, to)];
  for (const isClear of tests) {
    const way = shortestWay([from, to, ...waypoints], isClear);
    if (way) return way;
  }
  return undefined;
}

function clearBy(world: CollisionWorld, metres: number, ends: readonly Vec3[]): IsClear {
  const slackAt = (point: Vec3): number => (ends.includes(point) ? END_SLACK : 0);
  return (from, to) => {
    if (!world.isClear(from, to)) return false;
    if (metres === 0) return true;
    const direction = unit(subtract(to, from));
    const reach = distance(from, to) - slackAt(from) - slackAt(to);
    return !world.sweep(
      sphere(metres),
      addScaled(from, direction, slackAt(from)),
      direction,
      reach,
    );
  };
}

function detours(from: Vec3, to: Vec3): Vec3[] {
  const side = unit(cross(subtract(to, from), UP), [1, 0, 0]);
  const middle = mix(from, to, 0.5);
  return DETOURS.flatMap((metres) => [
    ...[0, 0.25, 0.5, 0.75, 1].map((share) => raise(mix(from, to, share), metres)),
    addScaled(middle, side, metres),
    addScaled(middle, side, -metres),
  ]);
}

/** Where a walker's eyes would pass, which is how doors and stairs are found. */
function onFoot({ world, navMesh }: Airspace, from: Vec3, to: Vec3): Vec3[] {
  const [start, end] = [from, to].map((eye) =>
    navMesh?.nearest(world.groundBelow(eye)?.point ?? eye, FLOOR_REACH),
  );
  const route = (start && end && navMesh?.route(start, end, FLOOR_REACH)) ?? [];
  return route.slice(0, MOST_ROUTE_CORNERS).map((feet) => raise(feet, EYE_HEIGHT));
}

/** A* from the first point to the second, which tests a line only when it would be an improvement. */
function shortestWay(points: readonly Vec3[], isClear: IsClear): Vec3[] | undefined {
  const [start, goal] = points;
  const reached = new Map([[start, { cost: 0, way: [start] }]]);
  const open = new Set(points);
  const estimate = (point: Vec3): number =>
    (reached.get(point)?.cost ?? Infinity) + distance(point, goal);
  for (;;) {
    const point = [...open].reduce((best, each) => (estimate(each) < estimate(best) ? each : best));
    const here = reached.get(point);
    if (!here || point === goal) return here?.way;
    open.delete(point);
    for (const next of open) {
      const cost = here.cost + distance(point, next) + CORNER_COST;
      if (cost >= (reached.get(next)?.cost ?? Infinity) || !isClear(point, next)) continue;
      reached.set(next, { cost, way: [...here.way, next] });
    }
  }
}

/** Gives each corner the widest curve that is clear. */
function roundCorners(corners: readonly Vec3[], isClear: IsClear): Vec3[] {
  const last = corners.length - 1;
  return corners.flatMap((corner, index) => {
    if (index === 0 || index === last) return [corner];
    for (let tries = 1; tries <= ROUNDING_TRIES; tries++) {
      const [before, after] = [index - 1, index + 1].map((other) =>
        mix(corner, corners[other], 0.5 ** tries),
      );
      const curve = bezier([before, corner, after]);
      if (curve.slice(1).every((point, at) => isClear(curve[at], point))) return curve;
    }
    return [corner];
  });
}
