/** One particle's step: forces, movement, collision and death. */
import { trace } from "../collision/trace";
import {
  Behaviour,
  FIXED_SHIFT,
  Response,
  type LayerParameters,
} from "../storage/layer-parameters";
import { VIEW_PLANES, type World } from "../world";
import type { Flight } from "./flight";
import { applyForces } from "./forces";

/** A bounce that leaves it slower than this ends in rest, in m/s. */
export const REST_SPEED = 0.25;
/** The least upward part of a normal on which it can rest: a slope of 60°. */
export const REST_SLOPE = 0.5;
/** A bouncing particle that meets a surface slower than this is sliding along it, in m/s. */
export const SLIDE_SPEED = 0.4;

/** Enough to outlast one step of gravity, in m/s. */
export const LIFT_OFF_SPEED = 0.1;

const DEATHS = Behaviour.diesSlow | Behaviour.diesOutOfBounds | Behaviour.diesOutOfView;

/** Takes the flight through its `seconds`. The caller has set its age at both ends. */
export function fly(flight: Flight, layer: LayerParameters, world: World): void {
  const { behaviours } = layer;
  flight.fromX = flight.x;
  flight.fromY = flight.y;
  flight.fromZ = flight.z;
  flight.surface = 0;
  flight.spent = flight.age << FIXED_SHIFT >= flight.life * layer.visibleShare;
  if (!flight.resting) {
    applyForces(flight, layer, world);
    integrate(flight, layer);
    if (behaviours & Behaviour.terminalSpeed) limitSpeed(flight, layer);
    if (behaviours & Behaviour.collision && world.field) {
      trace(world.field, flight, layer.surfaces);
      if (flight.surface !== 0) collide(flight, layer);
    }
  }
  if (behaviours & DEATHS && meetsItsEnd(flight, layer, world)) flight.spent = true;
}

/**
 * The exact solution of v′ = a − kv over h seconds: x gains v·coast + a·push, and v gains
 * (a − kv)·coast. `push` is (kh − 1 + e^−kh) / k², as a series that holds at k = 0 too.
 */
function integrate(flight: Flight, { drag }: LayerParameters): void {
  const h = flight.seconds;
  const z = drag * h;
  const series = 1 / 24 - z * (1 / 120 - z * (1 / 720 - z * (1 / 5040)));
  const push = h * h * (1 / 2 - z * (1 / 6 - z * series));
  const coast = h - drag * push;
  flight.x += flight.velocityX * coast + flight.accelerationX * push;
  flight.y += flight.velocityY * coast + flight.accelerationY * push;
  flight.z += flight.velocityZ * coast + flight.accelerationZ * push;
  flight.velocityX += (flight.accelerationX - drag * flight.velocityX) * coast;
  flight.velocityY += (flight.accelerationY - drag * flight.velocityY) * coast;
  flight.velocityZ += (flight.accelerationZ - drag * flight.velocityZ) * coast;
}

function limitSpeed(flight: Flight, { terminalSpeed }: LayerParameters): void {
  const speed = Math.sqrt(flight.velocityX ** 2 + flight.velocityY ** 2 + flight.velocityZ ** 2);
  if (speed <= terminalSpeed) return;
  flight.velocityX *= terminalSpeed / speed;
  flight.velocityY *= terminalSpeed / speed;
  flight.velocityZ *= terminalSpeed / speed;
  flight.x = flight.fromX + flight.velocityX * flight.seconds;
  flight.y = flight.fromY + flight.velocityY * flight.seconds;
  flight.z = flight.fromZ + flight.velocityZ * flight.seconds;
}

function collide(flight: Flight, layer: LayerParameters): void {
  flight.x = flight.fromX + (flight.x - flight.fromX) * flight.reached;
  flight.y = flight.fromY + (flight.y - flight.fromY) * flight.reached;
  flight.z = flight.fromZ + (flight.z - flight.fromZ) * flight.reached;
  if (layer.response === Response.die) flight.spent = true;
  else if (layer.response === Response.stick) comeToRest(flight, layer);
  else rebound(flight, layer);
}

function rebound(flight: Flight, layer: LayerParameters): void {
  const { normalX, normalY, normalZ } = flight;
  const into = -(
    flight.velocityX * normalX +
    flight.velocityY * normalY +
    flight.velocityZ * normalZ
  );
  const kept = 1 - layer.friction;
  // It leaves at least fast enough to clear its skin, or it would stall against the surface.
  const away = Math.max(Math.abs(into) * layer.bounce, LIFT_OFF_SPEED);
  const x = (flight.velocityX + normalX * into) * kept + normalX * away;
  const y = (flight.velocityY + normalY * into) * kept + normalY * away;
  const z = (flight.velocityZ + normalZ * into) * kept + normalZ * away;
  flight.velocityX = x;
  flight.velocityY = y;
  flight.velocityZ = z;
  const settles = layer.lift < 0 && normalY > REST_SLOPE;
  if (settles && x * x + y * y + z * z < REST_SPEED * REST_SPEED) comeToRest(flight, layer);
  // Sliding is no new collision, or it would raise an event in every step.
  if (into < SLIDE_SPEED) flight.surface = 0;
}

function comeToRest(flight: Flight, layer: LayerParameters): void {
  flight.resting = true;
  flight.velocityX = flight.normalX;
  flight.velocityY = flight.normalY;
  flight.velocityZ = flight.normalZ;
  if (layer.behaviours & Behaviour.diesAtRest) flight.spent = true;
}

function meetsItsEnd(flight: Flight, layer: LayerParameters, world: World): boolean {
  const { behaviours, origin, boundsMin: min, boundsMax: max } = layer;
  if (behaviours & Behaviour.diesSlow) {
    const squared = flight.velocityX ** 2 + flight.velocityY ** 2 + flight.velocityZ ** 2;
    if (flight.resting || squared < layer.slowestSpeed ** 2) return true;
  }
  if (behaviours & Behaviour.diesOutOfBounds) {
    const x = flight.x - origin[0];
    const y = flight.y - origin[1];
    const z = flight.z - origin[2];
    // Into the effect's own axes: `side` is its X.
    const across = x * layer.side[0] + z * layer.side[2];
    const along = z * layer.side[0] - x * layer.side[2];
    if (across < min[0] || y < min[1] || along < min[2]) return true;
    if (across > max[0] || y > max[1] || along > max[2]) return true;
  }
  if (behaviours & Behaviour.diesOutOfView) {
    const planes = world.viewPlanes;
    for (let at = 0; at < VIEW_PLANES * 4; at += 4) {
      const inside = flight.x * planes[at] + flight.y * planes[at + 1] + flight.z * planes[at + 2];
      if (inside + planes[at + 3] < -layer.spriteRadius) return true;
    }
  }
  return false;
}
