import { type Bounds, directionToHeading, RADIANS_PER_DEGREE, type Vec3 } from "../core/geometry";
import { clamp } from "../core/scalar";
import { addScaled, length, mix, subtract, unit } from "../core/vector";
import { BODY_HEIGHT, EYE_HEIGHT } from "./body";
import type { CollisionWorld } from "./collision-world";
import { bestOutlook } from "./outlook";
import { hasGroundAround } from "./standing";
import { type Region, type Spot, thinOut } from "./survey";

/** Where the visitor starts, and which way they look. */
export interface Spawn {
  /** The feet. */
  position: Vec3;
  /** Degrees about +Y. */
  heading: number;
  /** Degrees above the horizon. */
  pitch: number;
}

/** What a view counts for when the spots of one region compete. */
const VIEW_WORTH = { indoors: 1, outdoors: 0.8, roof: 0.6 };
const OTHER_STOREY_WORTH = 0.6;

const MOST_CANDIDATES = 48;
/** Free metres round the spawn: the first of these that some spot has. */
const CLEARANCES = [0.8, 0.5];
/** Anything lower than this many metres, such as a rug, takes up no space. */
const ANKLE_HEIGHT = 0.1;

/** An object is seen from far enough to fill about this much of the view's height. */
const OBJECT_VIEW_DEGREES = 50;
const NEAREST_OBJECT_VIEW = 1.2;
const STEEPEST_OBJECT_PITCH = 55;
/** An object no deeper than this share of its width is seen head-on. */
const HEAD_ON_ELONGATION = 0.7;
/** The tangent of the widest angle from its front at which an object is seen. */
const MOST_SIDEWAYS = 3;

/** The spot of a region that has space round it and the best view. */
export function spawnInRegion(world: CollisionWorld, region: Region, detail: Vec3[]): Spawn {
  const heights = region.spots.map(({ feet }) => feet[1]).sort((a, b) => a - b);
  const mainStorey = heights[Math.floor(heights.length / 2)];
  const views = candidates(world, region).map((spot) => {
    const { heading, score } = bestOutlook(world, spot.feet, detail);
    const storeyWorth = Math.abs(spot.feet[1] - mainStorey) < BODY_HEIGHT ? 1 : OTHER_STOREY_WORTH;
    return { position: spot.feet, heading, score: score * VIEW_WORTH[spot.setting] * storeyWorth };
  });
  const { position, heading } = views.reduce((best, view) =>
    view.score > best.score ? view : best,
  );
  return { position, heading, pitch: 0 };
}

/** A place level with an object's foot from which the whole of it is in view. */
export function spawnFacingObject({ min, max }: Bounds): Spawn {
  const middle = mix(min, max, 1 / 2);
  const size = subtract(max, min);
  const range = length(size) / 2 / Math.tan((OBJECT_VIEW_DEGREES / 2) * RADIANS_PER_DEGREE);
  const away = Math.max(range, NEAREST_OBJECT_VIEW);
  // A model's front faces +Z. A long or thin one is seen from further round, where it is broad.
  const elongation = size[2] / size[0] || 0;
  const side = unit([clamp(elongation - HEAD_ON_ELONGATION, 0, MOST_SIDEWAYS), 0, 1]);
  const pitch = Math.atan2(size[1] / 2 - EYE_HEIGHT, away) / RADIANS_PER_DEGREE;
  return {
    position: addScaled([middle[0], min[1], middle[2]], side, away),
    heading: directionToHeading(-side[0], -side[2]),
    pitch: Math.max(pitch, -STEEPEST_OBJECT_PITCH),
  };
}

function candidates(world: CollisionWorld, region: Region): Spot[] {
  const spots = region.spots.filter((spot) => spot.level);
  for (const radius of CLEARANCES) {
    const space = { radius, bottom: ANKLE_HEIGHT, top: BODY_HEIGHT };
    const roomy = thinOut(spots, 8 * MOST_CANDIDATES).filter(
      ({ feet }) => !world.overlap(space, feet) && hasGroundAround(world, feet, radius),
    );
    if (roomy.length > 0) return thinOut(roomy, MOST_CANDIDATES);
  }
  return thinOut(spots, MOST_CANDIDATES);
}
