import type { Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { mix } from "../../core/vector";
import { faceOf, next, previous } from "../halfedges";
import { vectorAt } from "../triangle-mesh";
import type { Unfolding } from "./unfolding";

/** A way through a vertex counts as shortest if it is longer by no more than this share. */
const DETOUR_SHARE = 1e-9;

/** A ray on its way back to the source, as it enters a halfedge's face. */
export interface Ray {
  halfedge: number;
  /** How far along the halfedge it enters. */
  x: number;
  /** Its unit direction, with the face unfolded above the halfedge. */
  towardsX: number;
  towardsY: number;
  /** Its distance from the source there. */
  remaining: number;
  /** Where it entered the face before. */
  before?: Ray;
}

/**
 * The shortest way to a welded vertex, as x, y, z of each point from the source on. It follows rays
 * back from vertex to vertex, so it needs none of the windows. Undefined where there is no way.
 */
export function tracePath(
  unfolding: Unfolding,
  distances: Float64Array,
  arrivals: readonly (Ray | undefined)[],
  target: number,
): Float64Array | undefined {
  if (distances[target] === Infinity) return undefined;
  const { surface } = unfolding;
  const points: Vec3[] = [vectorAt(surface.positions, target)];
  for (let vertex = target; distances[vertex] > 0;) {
    const distance = distances[vertex];
    const leadsBack = (corner: number, away: number, remaining: number): boolean =>
      distances[corner] < distance &&
      distances[corner] + away <= remaining + DETOUR_SHARE * distance;
    let step: Step | undefined;
    surface.forEachNeighbour(vertex, (corner, length) => {
      if (leadsBack(corner, length, distance)) step = { corner };
    });
    step ??= followRay(unfolding, arrivals[vertex], leadsBack);
    if (!step) throw new Error(`The way back from vertex ${vertex} was lost.`);

    const crossings: Vec3[] = [];
    for (let ray = step.ray; ray; ray = ray.before) {
      const from = vectorAt(surface.positions, surface.corners[ray.halfedge]);
      const to = vectorAt(surface.positions, surface.end(ray.halfedge));
      crossings.push(mix(from, to, ray.x / surface.lengths[ray.halfedge]));
    }
    vertex = step.corner;
    points.push(...crossings.reverse(), vectorAt(surface.positions, vertex));
  }
  return new Float64Array(points.reverse().flat());
}

/** The next vertex on the way back, and the last edge that is crossed before it. */
interface Step {
  corner: number;
  ray?: Ray;
}

/** Follows a ray until it meets a vertex. Where the surface branches, each branch is tried. */
function followRay(
  unfolding: Unfolding,
  first: Ray | undefined,
  leadsBack: (corner: number, away: number, remaining: number) => boolean,
): Step | undefined {
  const { surface, apexX, apexY } = unfolding;
  const rays = [first];
  for (let ray = rays.pop(); ray; ray = rays.pop()) {
    const { halfedge, x, remaining } = ray;
    const corners = [
      [surface.corners[halfedge], x],
      [surface.end(halfedge), surface.lengths[halfedge] - x],
      [surface.apex(halfedge), Math.hypot(apexX[halfedge] - x, apexY[halfedge])],
    ];
    const met = corners.find(([corner, away]) => leadsBack(corner, away, remaining));
    if (met) return { corner: met[0], ray };
    if (remaining > 0) rays.push(...crossFace(unfolding, ray));
  }
  return undefined;
}

/** The rays that go on into the faces beyond the side where this one leaves its own. */
function crossFace({ surface, apexX, apexY }: Unfolding, ray: Ray): Ray[] {
  const { halfedge, x, towardsX, towardsY } = ray;
  const [topX, topY] = [apexX[halfedge], apexY[halfedge]];
  const base = surface.lengths[halfedge];
  const passesRight = towardsX * topY > towardsY * (topX - x);
  const exit = passesRight ? next(halfedge) : previous(halfedge);
  const length = surface.lengths[exit];
  // The exit's direction, and the ray's start as seen from the exit's.
  const [alongX, alongY] = passesRight ? [topX - base, topY] : [-topX, -topY];
  const [startX, startY] = passesRight ? [x - base, 0] : [x - topX, -topY];
  const forwards = (towardsX * alongX + towardsY * alongY) / length;
  const outwards = (towardsX * alongY - towardsY * alongX) / length;
  const travel = (alongX * startY - alongY * startX) / length / outwards;
  const crossing = clamp(
    (startX * alongX + startY * alongY) / length + forwards * travel,
    0,
    length,
  );

  const rays: Ray[] = [];
  for (let other = surface.siblings[exit]; other !== exit; other = surface.siblings[other]) {
    if (surface.isBranching(exit) && hasCrossed(ray, faceOf(other))) continue;
    const isAligned = surface.corners[other] === surface.corners[exit];
    rays.push({
      halfedge: other,
      x: isAligned ? crossing : length - crossing,
      towardsX: isAligned ? forwards : -forwards,
      towardsY: outwards,
      remaining: ray.remaining - travel,
      before: ray,
    });
  }
  return rays;
}

/** No shortest way crosses a face twice, so a branch that would is a wrong one. */
function hasCrossed(last: Ray, face: number): boolean {
  for (let ray: Ray | undefined = last; ray; ray = ray.before) {
    if (faceOf(ray.halfedge) === face) return true;
  }
  return false;
}
