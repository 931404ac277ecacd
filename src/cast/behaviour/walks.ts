import { STEP_SECONDS } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import type { Random } from "../../core/random";
import { levelDistance } from "../../core/vector";
import type { NavMesh } from "../../navigation/navmesh";
import type { Actor, Behaviour } from "./behaviour";

/** Seconds before a walker that found no way tries again. */
const RETRY_SECONDS = 0.5;
/** A stroll goes at most this far, or this share of a large radius. */
const LONGEST_STROLL = { metres: 7, ofRadius: 0.5 };
/** It goes at least this share of that, so that it is worth setting off for. */
const SHORTEST_STROLL = 0.35;
const STROLL_TRIES = 6;
/** Nobody chooses to stand within this many metres of a hazard's edge. */
const HAZARD_MARGIN = 0.4;

/** Walks to each point of a route in turn, round and round. One with no way to it is passed over. */
export function patrol(actor: Actor, route: readonly Vec3[], pause: number): Behaviour {
  let next = 0;
  return walkAbout(
    actor,
    0,
    () => pause,
    () => route[next++ % route.length],
  );
}

/** Strolls between places within `radius` metres of a centre. */
export function wander(actor: Actor, centre: Vec3, radius: number, pause: number): Behaviour {
  const { random, mover, navMesh, traffic } = actor;
  // Goals anywhere on the ground would lead everyone through its middle, and crowd it.
  const longest = Math.max(
    radius * LONGEST_STROLL.ofRadius,
    Math.min(radius, LONGEST_STROLL.metres),
  );
  const chooseGoal = (): Vec3 | undefined => {
    const { position } = mover.body;
    for (let tries = 0; tries < STROLL_TRIES; tries++) {
      const goal = randomPlace(position, longest, random, navMesh);
      const isFar = levelDistance(goal, position) > longest * SHORTEST_STROLL;
      const isAllowed = levelDistance(goal, centre) <= radius;
      if (isFar && isAllowed && !traffic.hazardNear(goal, HAZARD_MARGIN)) return goal;
    }
    const goal = randomPlace(centre, radius, random, navMesh);
    return traffic.hazardNear(goal, HAZARD_MARGIN) ? undefined : goal;
  };
  const firstPause = Math.min(pause, 1) * random.next();
  return walkAbout(actor, firstPause, () => pause * random.between(0.3, 1.7), chooseGoal);
}

/** Some place within `radius` metres: one that can be walked to, where there is a navmesh. */
export function randomPlace(centre: Vec3, radius: number, random: Random, navMesh?: NavMesh): Vec3 {
  const walkable = navMesh?.randomPoint(centre, radius, random);
  if (walkable) return walkable;
  const [range, angle] = [radius * Math.sqrt(random.next()), random.between(0, 2 * Math.PI)];
  return [centre[0] + range * Math.cos(angle), centre[1], centre[2] + range * Math.sin(angle)];
}

function walkAbout(
  { mover, traffic }: Actor,
  firstPause: number,
  nextPause: () => number,
  nextGoal: () => Vec3 | undefined,
): Behaviour {
  let secondsToWait = firstPause;
  let sinceTry = RETRY_SECONDS;
  return {
    step: () => {
      if (mover.isWalking) return;
      secondsToWait -= STEP_SECONDS;
      sinceTry += STEP_SECONDS;
      const mustLeave =
        sinceTry >= RETRY_SECONDS && traffic.hazardNear(mover.body.position, HAZARD_MARGIN);
      if (secondsToWait > 0 && !mustLeave) return;
      const goal = nextGoal();
      sinceTry = 0;
      secondsToWait = goal && mover.goTo(goal) ? nextPause() : RETRY_SECONDS;
    },
  };
}
