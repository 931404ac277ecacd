import type { Vec3 } from "../../core/geometry";
import {
  add,
  addScaled,
  centroid,
  distance,
  dot,
  level,
  raise,
  ring,
  subtract,
  unit,
} from "../../core/vector";
import { EYE_HEIGHT, STEP_HEIGHT } from "../../navigation/body";
import { bestOutlook } from "../../navigation/outlook";
import type { FloorPlan } from "../../navigation/plan/floor-plan";
import { makeFloorPlan } from "../../navigation/plan/make-plan";
import type { Crown } from "../../navigation/plan/paint";
import type { Site } from "../../navigation/site";
import { sampleDetail } from "../../navigation/survey";
import { type Gaze, gazeAlong } from "../../roam/pose";
import type { Roam } from "../../roam/roam";
import { routeNear } from "../../roam/tap-goal";
import type { SceneData } from "../../scene-file/schema";
import { waterTriangles } from "../parts/water-triangles";

interface WayfinderContext {
  project: { scene: SceneData };
  site: Site;
  roam: Roam;
}

/** Somewhere to stand, and the way to look from there. */
export interface Standpoint extends Gaze {
  position: Vec3;
}

/** A place on the map is walked to if the way is shorter than this many metres. */
const LONGEST_WALK = 10;
/** Metres from an exhibit at which a view of it is sought, the best first. */
const VIEWING_RANGES = [3.5, 2.2, 5.5, 8, 12];
const VIEWING_BEARINGS = 16;
/** How much the visitor's own side counts against an exhibit's open side. */
const NEARNESS_WEIGHT = 0.1;
/** A line of sight may end this many metres short of an exhibit, at its frame or its case. */
const SIGHT_SLACK = 0.3;
/** A tree's crown on the map, as a share of its height. */
const CROWN_RADIUS = 0.36;
const MOST_CROWNS = 500;

/** The map of a scene, and the ways to what is on it. */
export class Wayfinder {
  private drawn?: Promise<FloorPlan>;

  /** @param signal Aborts when the scene ends. */
  constructor(
    private readonly context: WayfinderContext,
    private readonly signal: AbortSignal,
  ) {}

  /** Drawn when it is first asked for. */
  plan(): Promise<FloorPlan> {
    const { project, site } = this.context;
    const { water, trees } = project.scene;
    const request = {
      solid: site.soup,
      barriers: site.barriers,
      water: water.map(waterTriangles),
      crowns: trees.flatMap(crownsOf).slice(0, MOST_CROWNS),
      focus: site.focus,
      starts: [site.spawn.position, this.feet],
    };
    return (this.drawn ??= makeFloorPlan(request, this.signal));
  }

  /** Sets off to a place that is near. For one that is far, returns where to be put instead. */
  walkOrLeap(point: Vec3): Standpoint | undefined {
    const { site, roam } = this.context;
    const route = roam.navMesh && routeNear(roam.navMesh, this.feet, point);
    if (route && lengthOf(route) < LONGEST_WALK) return void roam.follow(route, { hurry: true });
    const position = route?.at(-1) ?? site.standingPoint(point);
    const { heading } = bestOutlook(site.world, position, sampleDetail(site.soup));
    return { position, heading, pitch: 0 };
  }

  /** A place that can be walked to, a few metres from an exhibit, with a clear view of it. */
  standpointFor(sight: Vec3): Standpoint {
    const position = this.viewingSpot(sight) ?? this.context.site.standingPoint(sight);
    return { position, ...gazeAlong(subtract(sight, raise(position, EYE_HEIGHT))) };
  }

  private get feet(): Vec3 {
    return this.context.roam.walker.current.position;
  }

  private viewingSpot(sight: Vec3): Vec3 | undefined {
    const { site, roam } = this.context;
    const { feet } = this;
    const hasView = (spot: Vec3): boolean => {
      const eye = raise(spot, EYE_HEIGHT);
      return site.world.isClear(eye, addScaled(sight, unit(subtract(eye, sight)), SIGHT_SLACK));
    };
    for (const range of VIEWING_RANGES) {
      const spots = ring(VIEWING_BEARINGS, range)
        .map((offset) => site.world.groundBelow(raise(add(sight, offset), STEP_HEIGHT))?.point)
        .map((ground) => ground && roam.navMesh?.destination(site.spawn.position, ground))
        .filter((spot) => spot !== undefined)
        .filter(hasView)
        .filter((spot) => distance(raise(spot, EYE_HEIGHT), sight) < range + EYE_HEIGHT);
      if (spots.length > 0) return mostFrontal(spots, sight, feet);
    }
    return undefined;
  }
}

/** What hangs on a wall is best seen from the middle of the spots; what stands free, from the nearest. */
function mostFrontal(spots: Vec3[], sight: Vec3, visitor: Vec3): Vec3 {
  const bearingOf = (point: Vec3): Vec3 => unit(level(subtract(point, sight)));
  const front = addScaled(centroid(spots.map(bearingOf)), bearingOf(visitor), NEARNESS_WEIGHT);
  const score = (spot: Vec3): number => dot(bearingOf(spot), front);
  return spots.reduce((best, spot) => (score(spot) > score(best) ? spot : best));
}

function lengthOf(route: Vec3[]): number {
  return route.slice(1).reduce((sum, corner, index) => sum + distance(route[index], corner), 0);
}

/** Of the trees that are placed one by one. Scattered ones are the landscape round a scene. */
function crownsOf({ position, places, height }: SceneData["trees"][number]): Crown[] {
  return [...(position ? [position] : []), ...places].map((place) =>
    Array.isArray(place)
      ? { position: place, radius: CROWN_RADIUS * height }
      : { position: place.position, radius: CROWN_RADIUS * height * (place.size ?? 1) },
  );
}
