import { STEP_SECONDS } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import type { Random } from "../../core/random";
import type { NavMesh } from "../../navigation/navmesh";
import { levelDistance } from "../../rig/vector";
import type { Actor, Behaviour } from "./behaviour";

/** Seconds before a walker that found no way tries again. */
const RETRY_SECONDS = 0.5;
/** A stroll is at least this share of the radius long, so that it is worth setting off for. */
const SHORTEST_STROLL = 0.25;
const STROLL_TRIES = 4;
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
  const chooseGoal = (): Vec3 | undefined => {
    for (let tries = STROLL_TRIES; tries > 0; tries--) {
      const goal = randomPlace(centre, radius, random, navMesh);
      const isFar = levelDistance(goal, mover.body.position) > radius * SHORTEST_STROLL;
      if (!traffic.hazardNear(goal, HAZARD_MARGIN) && (isFar || tries === 1)) return goal;
    }
    return undefined;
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
