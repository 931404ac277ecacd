import { type Bounds, boundsOf, type TriangleSoup, type Vec3 } from "../core/geometry";
import { nextTask } from "../core/slices";
import { levelDistance, mix } from "../core/vector";
import { BODY_RADIUS } from "./body";
import { CollisionWorld } from "./collision-world";
import { type Spawn, spawnFacingObject, spawnInRegion } from "./find-spawn";
import { Floors } from "./floors";
import { type Havok, loadHavok } from "./load-havok";
import { bestOutlook } from "./outlook";
import { prepareSoup } from "./prepare-soup";
import { joinSoups } from "./soup";
import { hasGroundAround } from "./standing";
import { focusOf, sampleDetail } from "./survey";

interface SiteOptions {
  /** The author's spawn, repaired if need be. Default: found, as is a missing heading. */
  spawn?: { position?: Vec3; heading?: number };
  /** What stops bodies, and lets cameras, pointers and particles through. Default: nothing. */
  barriers?: TriangleSoup;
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
  /** The surfaces of `world`, added ground included. */
  soup: TriangleSoup;
  /** Its barriers, which routes must keep within too. */
  barriers?: TriangleSoup;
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
  const [havok, soup] = await Promise.all([
    options.havok ?? loadHavok(),
    prepareSoup(model, options.signal),
  ]);
  const detail = sampleDetail(soup);
  const focus = focusOf(detail);
  const world = new CollisionWorld(havok, mix(focus.min, focus.max, 1 / 2));
  try {
    await world.add(soup, options.signal);
    const barriers = options.barriers && (await prepareSoup(options.barriers));
    if (barriers) await world.add(barriers, options.signal, "barrier");
    await nextTask();
    return { ...(await settleSite(world, soup, detail, options.spawn ?? {})), barriers };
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
  const floors = new Floors(world, detail);
  const meant = given.position && floors.near(given.position);
  const isOnModel = meant !== undefined && hasGroundAround(world, meant, BODY_RADIUS);
  const ground = isOnModel || floors.main ? undefined : groundUnder(soup);
  if (ground) await world.add(squareOf(ground));

  const automatic = (): Spawn =>
    floors.main ? spawnInRegion(world, floors.main, detail) : spawnFacingObject(boxOf(soup));
  const standingPoint = (position: Vec3): Vec3 =>
    floors.near(position) ?? floors.nearestOnMain(position) ?? automatic().position;
  const spawnAt = (position: Vec3): Spawn => {
    const heading = given.heading ?? bestOutlook(world, position, detail).heading;
    return { position, heading, pitch: 0 };
  };

  const position = isOnModel ? meant : given.position && standingPoint(given.position);
  const spawn = position ? spawnAt(position) : automatic();
  return {
    world,
    soup: ground ? joinSoups(soup, squareOf(ground)) : soup,
    focus: focusOf(detail),
    spawn: { ...spawn, heading: given.heading ?? spawn.heading },
    ground,
    standingPoint,
    dispose: () => world.dispose(),
  };
}

/** A model of only lines or points counts as a point at the origin. */
function boxOf(soup: TriangleSoup): Bounds {
  return boundsOf(soup.indices.length > 0 ? soup.positions : [0, 0, 0]);
}

function groundUnder(soup: TriangleSoup): AddedGround {
  const box = boxOf(soup);
  const [x, , z] = mix(box.min, box.max, 1 / 2);
  const center: Vec3 = [x, box.min[1], z];
  const reach = GROUND_REACH * levelDistance(center, spawnFacingObject(box).position);
  return { center, size: Math.max(2 * reach, LEAST_GROUND_SIZE) };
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
