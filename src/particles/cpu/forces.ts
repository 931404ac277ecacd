import { NOISE_CELLS, NOISE_SHIFT } from "../curl-noise";
import { Behaviour, type LayerParameters } from "../storage/layer-parameters";
import { VISITOR_REACH, type World } from "../world";
import type { Flight } from "./flight";

const CELL_MASK = NOISE_CELLS - 1;
/** Turns the top 24 bits of a drift into cells. */
const CELLS_PER_DRIFT = NOISE_CELLS / 2 ** 24;
/** Keeps a direction finite at the visitor's very axis, in metres. */
export const NEAREST_PUSH = 1e-3;

/** Sets the flight's acceleration from every force but drag. */
export function applyForces(flight: Flight, layer: LayerParameters, world: World): void {
  const { behaviours, windDrag } = layer;
  flight.accelerationX = world.wind[0] * windDrag;
  flight.accelerationY = world.wind[1] * windDrag + layer.lift;
  flight.accelerationZ = world.wind[2] * windDrag;
  if (behaviours & Behaviour.cooling) {
    flight.accelerationY -= (layer.liftLoss * (flight.previousAge + flight.age)) / 2 / flight.life;
  }
  if (behaviours & Behaviour.turbulence) stir(flight, layer, world);
  if (behaviours & Behaviour.vortex) swirl(flight, layer);
  if (behaviours & Behaviour.attractor) attract(flight, layer);
  if (behaviours & Behaviour.visitor) partRoundVisitor(flight, layer, world);
}

/** Adds the curl noise at the particle, blended from the eight cells round it. */
function stir(flight: Flight, layer: LayerParameters, world: World): void {
  const { noise } = world;
  const slide = (Math.imul(layer.noiseSlide, world.step) >>> 8) * CELLS_PER_DRIFT;
  const rise = (Math.imul(layer.noiseRise, world.step) >>> 8) * CELLS_PER_DRIFT;
  const x = flight.x * layer.noiseFrequency - slide;
  const y = flight.y * layer.noiseFrequency - rise;
  const z = flight.z * layer.noiseFrequency;
  const cellX = Math.floor(x);
  const cellY = Math.floor(y);
  const cellZ = Math.floor(z);
  const near = (cellX & CELL_MASK) * 3;
  const far = ((cellX + 1) & CELL_MASK) * 3;
  let sumX = 0;
  let sumY = 0;
  let sumZ = 0;
  for (let edge = 0; edge < 4; edge++) {
    const upper = edge & 1;
    const deeper = edge >> 1;
    const weight = (upper ? y - cellY : cellY + 1 - y) * (deeper ? z - cellZ : cellZ + 1 - z);
    const farWeight = weight * (x - cellX);
    const nearWeight = weight - farWeight;
    const line = (((cellZ + deeper) & CELL_MASK) << NOISE_SHIFT) | ((cellY + upper) & CELL_MASK);
    const at = (line << NOISE_SHIFT) * 3;
    sumX += noise[at + near] * nearWeight + noise[at + far] * farWeight;
    sumY += noise[at + near + 1] * nearWeight + noise[at + far + 1] * farWeight;
    sumZ += noise[at + near + 2] * nearWeight + noise[at + far + 2] * farWeight;
  }
  flight.accelerationX += sumX * layer.noiseStrength;
  flight.accelerationY += sumY * layer.noiseStrength;
  flight.accelerationZ += sumZ * layer.noiseStrength;
}

/** Both this and the attractor go as 2rd / (r² + d²): nothing at the centre, all at radius r. */
function swirl(flight: Flight, layer: LayerParameters): void {
  const { origin, vortexCentre: centre, vortexAxis: axis, vortexRadius: radius } = layer;
  let x = flight.x - origin[0] - centre[0];
  let y = flight.y - origin[1] - centre[1];
  let z = flight.z - origin[2] - centre[2];
  const along = x * axis[0] + y * axis[1] + z * axis[2];
  x -= axis[0] * along;
  y -= axis[1] * along;
  z -= axis[2] * along;
  const falloff = (2 * radius) / (radius * radius + x * x + y * y + z * z);
  const round = layer.vortexStrength * falloff;
  const inward = layer.vortexPull * falloff;
  flight.accelerationX += (axis[1] * z - axis[2] * y) * round - x * inward;
  flight.accelerationY += (axis[2] * x - axis[0] * z) * round - y * inward;
  flight.accelerationZ += (axis[0] * y - axis[1] * x) * round - z * inward;
}

function attract(flight: Flight, layer: LayerParameters): void {
  const { origin, attractorCentre: centre, attractorRadius: radius } = layer;
  const x = origin[0] + centre[0] - flight.x;
  const y = origin[1] + centre[1] - flight.y;
  const z = origin[2] + centre[2] - flight.z;
  const pull = (layer.attractorStrength * 2 * radius) / (radius * radius + x * x + y * y + z * z);
  flight.accelerationX += x * pull;
  flight.accelerationY += y * pull;
  flight.accelerationZ += z * pull;
}

/** Pushes away from the visitor's upright axis, and harder the faster they go. */
function partRoundVisitor(flight: Flight, layer: LayerParameters, world: World): void {
  const { visitorFeet: feet, visitorHeight: height } = world;
  const x = flight.x - feet[0];
  const z = flight.z - feet[2];
  const beyond = Math.max(feet[1] - flight.y, flight.y - feet[1] - height, 0);
  const squared = x * x + z * z + beyond * beyond;
  if (height === 0 || squared >= VISITOR_REACH * VISITOR_REACH) return;
  const closeness = 1 - Math.sqrt(squared) / VISITOR_REACH;
  const strength = (layer.visitorPush * closeness * (1 + world.visitorSpeed)) / 2;
  const push = strength / Math.max(Math.sqrt(x * x + z * z), NEAREST_PUSH);
  flight.accelerationX += x * push;
  flight.accelerationZ += z * push;
}
