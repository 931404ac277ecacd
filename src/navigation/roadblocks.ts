import type { Crowd as DetourCrowd, NavMesh as DetourMesh } from "recast-navigation";
import type { Vec3 } from "../core/geometry";
import { distance, levelDistance } from "../core/vector";
import { BODY_RADIUS } from "./body";
import { fromDetour, toDetour } from "./detour-vector";

/** Detour's kinds of ground: the one that Recast gives every floor, and one of ours. */
const AREA = { open: 0, blocked: 1 };
/** A metre of blocked floor counts as this many, so any other way is taken, but none is lost. */
const BLOCKED_COST = 200;
/** The floor round an obstacle is felt at this many points, to within some metres across and up. */
const RING_POINTS = 24;
const FEEL = { across: 0.05, up: 1 };
/** An obstacle is looked at again when it has moved or grown by this many metres. */
const SLACK = 0.2;

interface Roadblock {
  position: Vec3;
  radius: number;
  /** Empty where agents can simply steer round it. */
  polygons: number[];
}

/** Finds the obstacles that close a door, a bridge or a passage, and sends routes another way. */
export class Roadblocks {
  private readonly known = new Map<string, Roadblock>();
  private blocked = new Set<number>();

  constructor(
    private readonly mesh: DetourMesh,
    private readonly crowd: DetourCrowd,
  ) {
    crowd.getFilter(0).setAreaCost(AREA.blocked, BLOCKED_COST);
  }

  /** Replaces the obstacles, by id. Returns whether routes may have changed. */
  update(obstacles: ReadonlyMap<string, Omit<Roadblock, "polygons">>): boolean {
    for (const id of this.known.keys()) if (!obstacles.has(id)) this.known.delete(id);
    for (const [id, { position, radius }] of obstacles) {
      const old = this.known.get(id);
      if (old && distance(old.position, position) + Math.abs(old.radius - radius) < SLACK) continue;
      const polygons = this.polygonsClosedBy(position, radius + BODY_RADIUS);
      this.known.set(id, { position, radius, polygons });
    }

    const before = this.blocked;
    this.blocked = new Set([...this.known.values()].flatMap(({ polygons }) => polygons));
    const changed = [...before, ...this.blocked].filter(
      (polygon) => before.has(polygon) !== this.blocked.has(polygon),
    );
    for (const polygon of changed) {
      this.mesh.setPolyArea(polygon, this.blocked.has(polygon) ? AREA.blocked : AREA.open);
    }
    return changed.length > 0;
  }

  /**
   * A circle closes the way if the floor on it falls into separate arcs. Then the way is the
   * polygons wholly inside it or, failing those, the ones under its shortest arc.
   */
  private polygonsClosedBy(centre: Vec3, radius: number): number[] {
    const [x, y, z] = centre;
    const touched = this.polygonsAround(centre, radius);
    const ring = Array.from({ length: RING_POINTS }, (_, index) => {
      const angle = (2 * Math.PI * index) / RING_POINTS;
      const point: Vec3 = [x + radius * Math.cos(angle), y, z + radius * Math.sin(angle)];
      return touched.filter((polygon) => this.holds(polygon, point));
    });
    const arcs = arcsOf(ring).sort((a, b) => a.length - b.length);
    if (arcs.length < 2) return [];
    const onRing = new Set(ring.flat());
    const inside = touched.filter((polygon) => !onRing.has(polygon));
    return inside.length > 0 ? inside : arcs[0].flat();
  }

  /** Those that a circle touches, leaving out any behind a wall. */
  private polygonsAround(position: Vec3, radius: number): number[] {
    const query = this.crowd.navMeshQuery;
    const centre = toDetour(position);
    const halfExtents = toDetour([radius, FEEL.up, radius]);
    const { nearestRef } = query.findNearestPoly(centre, { halfExtents });
    if (!nearestRef) return [];
    const { resultRefs, resultCount } = query.findPolysAroundCircle(nearestRef, centre, radius);
    return resultRefs.slice(0, resultCount);
  }

  private holds(polygon: number, point: Vec3): boolean {
    const { closestPoint } = this.crowd.navMeshQuery.closestPointOnPoly(polygon, toDetour(point));
    return levelDistance(fromDetour(closestPoint), point) <= FEEL.across;
  }
}

/** The runs of points on a ring that have floor under them. A ring with no gap has none. */
function arcsOf(ring: number[][]): number[][][] {
  const gap = ring.findIndex((polygons) => polygons.length === 0);
  if (gap < 0) return [];
  const arcs: number[][][] = [];
  for (const polygons of [...ring.slice(gap), ...ring.slice(0, gap)]) {
    if (polygons.length === 0) arcs.push([]);
    else arcs[arcs.length - 1].push(polygons);
  }
  return arcs.filter((arc) => arc.length > 0);
}
