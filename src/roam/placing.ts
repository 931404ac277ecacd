/** Where things go that a visitor sets down or sends up without pointing. */
import { headingToDirection, type Vec3 } from "../core/geometry";
import { addScaled, dot, level, levelDistance, raise, subtract, unit } from "../core/vector";
import type { CollisionWorld } from "../navigation/collision-world";
import { isCovered } from "../navigation/standing";
import { OVERHEAD } from "./cameras";
import { pixelToRay } from "./projection";
import type { Roam } from "./roam";

/** Metres ahead, and degrees to the side, that are tried in turn. */
const RANGES = [5.5, 4, 2.5];
const BEARINGS = [0, -11, 11, -21, 21];
/** Places on the canvas, as shares of its width, that are tried under a camera that stands apart. */
const COLUMNS = [0.5, 0.4, 0.6, 0.3, 0.7];
const ROWS = [0.6, 0.75, 0.45];
const SIGHT_METRES = 500;
/** Metres that a new thing keeps from the visitor and from its neighbours, where it can. */
const ELBOW_ROOM = 1;
/** Metres that a thing is drawn back from the wall or brink that stopped it. */
const SETBACK = 0.3;

/** At size 1 a shell bursts this many metres up, and is well in view from this many away. */
const SHELL = { height: 27, range: 68 };
/** Degrees to the side, and shares of that range, that are tried in turn. */
const LAUNCH_BEARINGS = [0, -18, 18];
const LAUNCH_RANGES = [1, 1.3, 0.75];

/**
 * A spot on the ground in view, apart from the things that are there already if there is room.
 * @param isAllowed Rules spots out.
 */
export function spotAhead(
  roam: Roam,
  taken: readonly Vec3[],
  isAllowed: (spot: Vec3) => boolean,
): Vec3 | undefined {
  const spots = (roam.cameras.rig ? spotsInView(roam) : spotsFromFeet(roam)).filter(isAllowed);
  const others = [roam.walker.current.position, ...taken];
  const isFree = (spot: Vec3): boolean =>
    others.every((other) => levelDistance(other, spot) > ELBOW_ROOM);
  return spots.find(isFree) ?? spots.at(0);
}

/**
 * Where a shell of this size should start, for its burst to be seen. Undefined under a roof from
 * which no burst can be.
 * @param veer Degrees to the left of straight ahead.
 */
export function launchSiteAhead(
  roam: Roam,
  world: CollisionWorld,
  size: number,
  veer: number,
): Vec3 | undefined {
  const feet = roam.walker.current.position;
  if (roam.cameras.id === OVERHEAD) return isCovered(world, feet) ? undefined : feet;
  const eye = roam.view().pose.position;
  const sites = LAUNCH_RANGES.flatMap((share) =>
    LAUNCH_BEARINGS.map((bearing) => {
      const direction = headingToDirection(roam.cameras.heading + veer + bearing);
      return addScaled([eye[0], feet[1], eye[2]], direction, SHELL.range * size * share);
    }),
  );
  // Sparks that start inside a building would fall through its rooms.
  const open = sites.filter((site) => !isCovered(world, site));
  const seen = open.find((site) => world.isClear(eye, raise(site, SHELL.height * size)));
  return seen ?? (isCovered(world, eye) ? undefined : (open.at(0) ?? sites[0]));
}

/** The site that lies most nearly straight ahead of the view. */
export function mostAhead(roam: Roam, sites: readonly Vec3[]): Vec3 {
  const { position } = roam.view().pose;
  const ahead = headingToDirection(roam.cameras.heading);
  const score = (site: Vec3): number => dot(unit(level(subtract(site, position))), ahead);
  return sites.reduce((best, site) => (score(site) > score(best) ? site : best));
}

function spotsFromFeet({ walker, cameras, handling: { surfaces } }: Roam): Vec3[] {
  const feet = walker.current.position;
  return RANGES.flatMap((range) =>
    BEARINGS.map((bearing) => {
      const direction = headingToDirection(cameras.heading + bearing);
      const end = surfaces.walk(feet, addScaled(feet, direction, range + SETBACK));
      const reached = Math.max(levelDistance(feet, end) - SETBACK, 0);
      return surfaces.walk(feet, addScaled(feet, direction, reached));
    }),
  );
}

function spotsInView(roam: Roam): Vec3[] {
  const view = roam.view();
  const { surfaces } = roam.handling;
  const feet = roam.walker.current.position;
  return ROWS.flatMap((row) =>
    COLUMNS.flatMap((column) => {
      const ray = pixelToRay(view, [column * view.width, row * view.height]);
      const spot = surfaces.groundAlong(ray, SIGHT_METRES);
      return spot && surfaces.isWithinReach(spot, feet) ? [spot] : [];
    }),
  );
}
