import { type Bounds, boundsOf, type TriangleSoup, type Vec3 } from "../core/geometry";
import { BODY_RADIUS } from "./body";
import { CollisionWorld } from "./collision-world";
import { mainRegion, type Spawn, spawnFacingObject, spawnInRegion } from "./find-spawn";
import { type Havok, loadHavok } from "./load-havok";
import { bestOutlook } from "./outlook";
import { repairPosition } from "./repair-position";
import { joinSoups, prepareSoup } from "./soup";
import { hasGroundAround } from "./standing";
import { focusOf, isInRegion, type Region, sampleDetail, surveyFloors } from "./survey";
import { distance, levelDistance, mix } from "./vector";

export interface SiteOptions {
  /** The author's spawn, repaired if need be. Default: found, as is a missing heading. */
  spawn?: { position?: Vec3; heading?: number };
  /** From `loadHavok`, to start it while the model downloads. Default: loaded here. */
  havok?: Havok | Promise<Havok>;
  /** Abandons the work. */
  signal?: AbortSignal;
}

/** A level square that was put under a model with no floor. It is solid already, but not drawn. */
export interface AddedGround {
  center: Vec3;
  /** The length of a side, in metres. */
  size: number;
}

/** An environment made ready for walking. */
export interface Site {
  world: CollisionWorld;
  /** The triangles of `world`, added ground included: what a navmesh is built from. */
  soup: TriangleSoup;
  /** The box round most of the model's detail, which leaves out distant scenery and bare ground. */
  focus: Bounds;
  spawn: Spawn;
  ground?: AddedGround;
  /** The place to stand that is nearest to a position, which may be in a wall or in the air. */
  standingPoint(position: Vec3): Vec3;
  dispose(): void;
}

/** Added ground reaches this many times as far from the object as the spawn does. */
const GROUND_REACH = 4;
const LEAST_GROUND_SIZE = 40;

/** Builds the collision world of an environment, and decides where the visitor starts. */
export async function buildSite(model: TriangleSoup, options: SiteOptions = {}): Promise<Site> {
  const [havok, soup] = await Promise.all([options.havok ?? loadHavok(), prepareSoup(model)]);
  const detail = sampleDetail(soup);
  const focus = focusOf(detail);
  const world = new CollisionWorld(havok, mix(focus.min, focus.max, 1 / 2));
  try {
    await world.add(soup, options.signal);
    return await settleSite(world, soup, detail, options.spawn ?? {});
  } catch (error) {
    world.dispose();
    throw error;
  }
}

async function settleSite(
  world: CollisionWorld,
  soup: TriangleSoup,
  detail: Vec3[],
  given: NonNullable<SiteOptions["spawn"]>,
): Promise<Site> {
  // The survey is the slow part, and a scene with a sound spawn may never need it.
  let survey: { main?: Region } | undefined;
  const findMain = (): Region | undefined => {
    survey ??= { main: mainRegion(world, surveyFloors(world, focusOf(detail)), detail) };
    return survey.main;
  };
  const repair = (position: Vec3): Vec3 | undefined =>
    repairPosition(world, position, (feet) => {
      const main = findMain();
      return main !== undefined && isInRegion(main, feet);
    });

  let start: Spawn | undefined;
  let ground: AddedGround | undefined;
  const repaired = given.position && repair(given.position);
  if (repaired && hasGroundAround(world, repaired, BODY_RADIUS)) {
    start = { position: repaired, heading: 0, pitch: 0 };
  } else {
    const main = findMain();
    start = main && spawnInRegion(world, main, detail);
  }
  if (!start) {
    const bounds = boundsOf(soup.indices.length > 0 ? soup.positions : [0, 0, 0]);
    start = spawnFacingObject(bounds);
    const [x, , z] = mix(bounds.min, bounds.max, 1 / 2);
    const center: Vec3 = [x, bounds.min[1], z];
    const reach = GROUND_REACH * levelDistance(center, start.position);
    ground = { center, size: Math.max(2 * reach, LEAST_GROUND_SIZE) };
    await world.add(squareOf(ground));
  }

  const fallback = start.position;
  const standingPoint = (position: Vec3): Vec3 =>
    repair(position) ?? repair(nearestSpot(findMain(), position) ?? fallback) ?? [...fallback];
  const position = given.position ? standingPoint(given.position) : start.position;
  const heading =
    given.heading ??
    (given.position ? bestOutlook(world, position, detail).heading : start.heading);
  return {
    world,
    soup: ground ? joinSoups(soup, squareOf(ground)) : soup,
    focus: focusOf(detail),
    spawn: { position, heading, pitch: given.position ? 0 : start.pitch },
    ground,
    standingPoint,
    dispose: () => world.dispose(),
  };
}

function nearestSpot(region: Region | undefined, position: Vec3): Vec3 | undefined {
  return region?.spots.reduce((best, spot) =>
    distance(spot.feet, position) < distance(best.feet, position) ? spot : best,
  ).feet;
}

function squareOf({ center: [x, y, z], size }: AddedGround): TriangleSoup {
  const half = size / 2;
  const corners = [
    [x - half, y, z - half],
    [x - half, y, z + half],
    [x + half, y, z + half],
    [x + half, y, z - half],
  ];
  return { positions: new Float32Array(corners.flat()), indices: Uint32Array.of(0, 1, 2, 0, 2, 3) };
}
