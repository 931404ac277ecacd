import { STEP_SECONDS } from "../../core/clock";
import {
  addScaled,
  cross,
  flatten,
  FORWARD,
  levelDistance,
  ORIGIN,
  subtract,
  unit,
  UP,
  type Vector,
} from "../../core/vector";
import type { Obstacle } from "../../navigation/crowd";
import { aboutAxis, degrees, rotate } from "../../rig/rotation";
import type { Actor, Behaviour } from "./behaviour";

/** Metres from a hazard's edge: nearer than the first it moves, and it goes out to the second. */
const TOO_NEAR = 0.1;
const COMFORTABLE = 0.5;
/** It goes home once no hazard's edge is within this many metres of there. */
const CLEAR = 0.3;
const SECONDS_BETWEEN_LOOKS = 0.1;
/** The ways to try, in degrees from the shortest way out of the hazard's path. */
const ESCAPES = { still: [0, 45, -45, 90, -90, 135, -135], moving: [0, 180] };

/** For one who stays in a place: makes way for a fire or the visitor, and goes back afterwards. */
export function stepAside(actor: Actor): Behaviour {
  const { mover, traffic, home } = actor;
  let sinceLook = 0;
  return {
    step: () => {
      sinceLook += STEP_SECONDS;
      if (mover.isWalking || sinceLook < SECONDS_BETWEEN_LOOKS) return;
      sinceLook = 0;
      const { position } = mover.body;
      const hazard = traffic.hazardNear(position, TOO_NEAR);
      const isAway = levelDistance(position, home.position) > TOO_NEAR;
      const mayReturn = isAway && !traffic.hazardNear(home.position, CLEAR);
      const goal = hazard ? refugeFrom(hazard, actor) : mayReturn && home.position;
      if (!goal) return;
      mover.facing = home.heading;
      mover.follow([goal]);
    },
  };
}

/** Only a place with a straight way home will do, because it walks without a route. */
function refugeFrom(hazard: Obstacle, { mover, traffic, home }: Actor): Vector | undefined {
  const { position } = mover.body;
  const centre: Vector = [hazard.position[0], position[1], hazard.position[2]];
  const [x, , z] = hazard.velocity ?? ORIGIN;
  const course = unit([x, 0, z]);
  const away = unit(flatten(subtract(position, centre), course), unit(cross(UP, course), FORWARD));
  return ESCAPES[x === 0 && z === 0 ? "still" : "moving"]
    .map((angle) => rotate(aboutAxis(UP, degrees(angle)), away))
    .map((way) => addScaled(centre, way, hazard.radius + COMFORTABLE))
    .filter((place) => !traffic.hazardNear(place, TOO_NEAR))
    .find((place) => [position, home.position].every((from) => mover.canWalk(from, place)));
}
