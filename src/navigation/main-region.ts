import type { Vec3 } from "../core/geometry";
import { distance, raise, scale, subtract, unit } from "../core/vector";
import { CHEST_HEIGHT, isWalkable, STEP_HEIGHT } from "./body";
import type { CollisionWorld, Hit } from "./collision-world";
import { type Region, thinOut } from "./survey";

/** What a square metre counts for when regions compete. */
const AREA_WORTH = { indoors: 1, outdoors: 0.2, roof: 0.04 };

/** Level square metres that make a floor anywhere in a model. Less is the top of a truck. */
const LEAST_FLOOR_AREA = 14;
/** One small room is a floor too: this many square metres, and this share of the model's bottom. */
const LEAST_ROOM_AREA = 4;
const LEAST_ROOM_SHARE = 0.5;

const MOST_REGIONS = 8;
/** A region's furnishing is judged from this many of its spots. */
const LOOKOUTS = 10;
/** What a bare region is worth, beside 1 for one from which all the model's detail is seen. */
const BARE_WORTH = 0.002;
/** Above 1, so that the little which pokes into a hollow counts for less than in proportion. */
const FURNISHING_POWER = 1.5;
/** Detail less than this many metres above a floor is the floor itself, or a roof's tiles. */
const FLOOR_RELIEF = 0.2;
/** Detail counts as seen when the line of sight ends within this many metres of it. */
const SIGHT_SLACK = 0.05;
/**
 * What detail counts for when it winds the other way from the floor. That is how the back of a
 * facade looks from the ground inside a building with no interior, whichever way the model winds.
 */
const CONTRARY_WORTH = 0.2;

/**
 * The region to start in: large, indoors rather than on the roof, and furnished, which the hollow
 * under a raised floor and the top of a wall are not. A model that is an object has none.
 */
export function mainRegion(
  world: CollisionWorld,
  regions: Region[],
  detail: Vec3[],
): Region | undefined {
  const { min, max } = world.bounds;
  const footprint = (max[0] - min[0]) * (max[2] - min[2]);
  const leastRoomArea = Math.max(LEAST_ROOM_AREA, LEAST_ROOM_SHARE * footprint);
  const isFloor = ({ spots, levelArea }: Region): boolean =>
    levelArea >= LEAST_FLOOR_AREA ||
    (levelArea >= leastRoomArea && spots.some(({ feet }) => feet[1] < min[1] + STEP_HEIGHT));
  const contenders = regions
    .filter(isFloor)
    .sort((a, b) => b.spots.length - a.spots.length)
    .slice(0, MOST_REGIONS)
    .map((region) => {
      const size = region.spots.reduce((total, spot) => total + AREA_WORTH[spot.setting], 0);
      const furnished = furnishing(world, region, detail) ** FURNISHING_POWER;
      return { region, worth: Math.sqrt(size) * (BARE_WORTH + furnished) };
    });
  return contenders.sort((a, b) => b.worth - a.worth).at(0)?.region;
}

/** The share of the model's detail that stands above a region's floor and is in sight from it. */
function furnishing(world: CollisionWorld, region: Region, detail: Vec3[]): number {
  const spots = thinOut(region.spots, LOOKOUTS);
  let seen = 0;
  for (const { feet } of spots) {
    const chest = raise(feet, CHEST_HEIGHT);
    const floor = world.groundBelow(chest);
    for (const point of detail.filter(([, height]) => height > feet[1] + FLOOR_RELIEF)) {
      const hit = sightOf(world, chest, point);
      if (hit) seen += hit.fromBehind === floor?.fromBehind ? 1 : CONTRARY_WORTH;
    }
  }
  return seen / (spots.length * detail.length);
}

/** Where a line of sight meets a point of detail, unless it is hidden or on a ceiling. */
function sightOf(world: CollisionWorld, eye: Vec3, point: Vec3): Hit | undefined {
  const range = distance(eye, point);
  const hit = world.castRay(eye, unit(subtract(point, eye)), range + SIGHT_SLACK);
  if (!hit || hit.distance < range - SIGHT_SLACK) return undefined;
  // What shows on a ceiling may be the underside of what stands on the floor above.
  return isWalkable(scale(hit.normal, -1)) ? undefined : hit;
}
