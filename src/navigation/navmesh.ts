import {
  type NavMesh as DetourMesh,
  getNavMeshPositionsAndIndices,
  importNavMesh,
  NavMeshQuery,
} from "recast-navigation";
import type { TriangleSoup, Vec3 } from "../core/geometry";
import type { Random } from "../core/random";
import { distance, levelDistance, raise } from "../core/vector";
import { BODY_HEIGHT, CHEST_HEIGHT, STEP_HEIGHT } from "./body";
import type { CollisionWorld } from "./collision-world";
import { Crowd } from "./crowd";
import { fromDetour, toDetour } from "./detour-vector";
import { startRecast } from "./start-recast";

/** A point of the navmesh, and the polygon that it is on. */
interface Place {
  point: Vec3;
  polygon: number;
}

/** The navmesh keeps clear of walls, so a place by a wall is this many metres off it at most. */
const NEAR_ENOUGH = 0.6;
/** Detour numbers its search nodes in 16 bits. */
const MOST_POLYGONS = 65_535;
const MOST_NEARBY_POLYGONS = 512;
const MOST_ROUTE_POLYGONS = 4096;
const EVERYWHERE = 1e6;
const RANDOM_TRIES = 32;

/** Where a body can walk, and by which way. Made by `buildNavMesh`. Points are on the ground. */
export class NavMesh {
  private readonly query: NavMeshQuery;
  /** For each polygon looked at so far, all those that can be walked to from it. */
  private readonly islands = new Map<number, Set<number>>();
  private readonly crowds = new Set<Crowd>();
  private disposed = false;

  private constructor(
    private readonly mesh: DetourMesh,
    private readonly world: CollisionWorld,
  ) {
    this.query = new NavMeshQuery(mesh, { maxNodes: MOST_POLYGONS });
  }

  /** @param bytes From `bakeNavMesh`, for the same world. */
  static async read(bytes: Uint8Array, world: CollisionWorld): Promise<NavMesh> {
    await startRecast();
    return new NavMesh(importNavMesh(bytes).navMesh, world);
  }

  /** The nearest walkable point within `reach` metres, on any floor or table. */
  nearest(position: Vec3, reach = 2): Vec3 | undefined {
    const place = this.placesNear(position, reach, reach).at(0);
    return place && this.onGround(place.point);
  }

  /** The point that a walk from `from` towards `to` would end at, if there is such a walk. */
  destination(from: Vec3, to: Vec3, reach = NEAR_ENOUGH): Vec3 | undefined {
    const ends = this.endsOf(from, to, reach);
    return ends && this.onGround(ends[1].point);
  }

  /**
   * The corners of the shortest way, both ends included. Undefined where there is none.
   * @param reach How many metres short of `to` the way may end.
   */
  route(from: Vec3, to: Vec3, reach = NEAR_ENOUGH): Vec3[] | undefined {
    const ends = this.endsOf(from, to, reach);
    if (!ends) return undefined;
    const { success, path } = this.query.computePath(
      toDetour(ends[0].point),
      toDetour(ends[1].point),
      { maxPathPolys: MOST_ROUTE_POLYGONS, maxStraightPathPoints: MOST_ROUTE_POLYGONS },
    );
    return success ? path.map((corner) => this.onGround(fromDetour(corner))) : undefined;
  }

  /** A point within `radius` metres of `around` that can be walked to from there. */
  randomPoint(around: Vec3, radius: number, random: Random): Vec3 | undefined {
    const start = this.placeAt(around, NEAR_ENOUGH);
    if (!start) return undefined;
    const island = this.islandOf(start.polygon);
    for (let tries = 0; tries < RANDOM_TRIES; tries++) {
      // The circle shrinks, so that a small room is found inside a large radius.
      const range = radius * Math.sqrt(random.next()) * (1 - tries / RANDOM_TRIES) ** 2;
      const angle = random.between(0, 2 * Math.PI);
      const [x, y, z] = around;
      const wanted: Vec3 = [x + range * Math.cos(angle), y, z + range * Math.sin(angle)];
      const places = this.placesNear(wanted, NEAR_ENOUGH / 2, Math.max(radius, STEP_HEIGHT)).filter(
        ({ polygon, point }) => island.has(polygon) && levelDistance(point, around) <= radius,
      );
      if (places.length > 0) return this.onGround(random.pick(places).point);
    }
    return this.onGround(start.point);
  }

  /** Bodies that walk this navmesh and avoid each other. It is freed with the navmesh. */
  createCrowd(capacity: number): Crowd {
    const crowd = new Crowd(this.mesh, this, capacity, () => this.crowds.delete(crowd));
    this.crowds.add(crowd);
    return crowd;
  }

  /** The walkable surface, for showing it. */
  triangles(): TriangleSoup {
    const [positions, indices] = this.disposed
      ? [[], []]
      : getNavMeshPositionsAndIndices(this.mesh);
    return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
  }

  /** The navmesh only roughly follows stairs: this finds the real surface at one of its points. */
  onGround(point: Vec3): Vec3 {
    const ground = this.world.groundBelow(raise(point, 2 * STEP_HEIGHT), 4 * STEP_HEIGHT);
    return [point[0], ground?.point[1] ?? point[1], point[2]];
  }

  /** Afterwards it finds nothing. */
  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    for (const crowd of this.crowds) crowd.dispose();
    this.query.destroy();
    this.mesh.destroy();
  }

  private endsOf(from: Vec3, to: Vec3, reach: number): [Place, Place] | undefined {
    const start = this.placeAt(from, 2 * NEAR_ENOUGH);
    const end = start && this.placeAt(to, reach, this.islandOf(start.polygon));
    return end && [start, end];
  }

  /** The nearest place on the floor beneath a position, and on the same side of every wall. */
  private placeAt(position: Vec3, reach: number, island?: Set<number>): Place | undefined {
    const knee = raise(position, STEP_HEIGHT);
    const feet = this.world.groundBelow(knee, STEP_HEIGHT + BODY_HEIGHT)?.point ?? position;
    return this.placesNear(feet, reach, Math.max(reach, 2 * STEP_HEIGHT)).find(
      ({ polygon, point }) =>
        (island?.has(polygon) ?? true) &&
        Math.abs(this.onGround(point)[1] - feet[1]) <=
          Math.max(reach - NEAR_ENOUGH, 0) + STEP_HEIGHT &&
        this.world.isClear(raise(feet, CHEST_HEIGHT), raise(point, CHEST_HEIGHT)),
    );
  }

  /** The closest point of each polygon within some metres across and up or down, nearest first. */
  private placesNear(position: Vec3, across: number, upward: number): Place[] {
    if (this.disposed) return [];
    const centre = toDetour(position);
    const { polyRefs } = this.query.queryPolygons(centre, toDetour([across, upward, across]), {
      maxPolys: MOST_NEARBY_POLYGONS,
    });
    return polyRefs
      .map((polygon) => {
        const { closestPoint } = this.query.closestPointOnPoly(polygon, centre);
        return { polygon, point: fromDetour(closestPoint) };
      })
      .filter(({ point }) => levelDistance(point, position) <= across)
      .filter(({ point }) => Math.abs(point[1] - position[1]) <= upward)
      .sort((a, b) => distance(a.point, position) - distance(b.point, position));
  }

  private islandOf(polygon: number): Set<number> {
    let island = this.islands.get(polygon);
    if (!island) {
      const centre = this.query.closestPointOnPoly(polygon, toDetour([0, 0, 0])).closestPoint;
      const found = this.query.findPolysAroundCircle(polygon, centre, EVERYWHERE, {
        maxPolys: MOST_POLYGONS,
      });
      island = new Set(found.resultRefs.slice(0, found.resultCount));
      for (const member of island) this.islands.set(member, island);
    }
    return island;
  }
}
