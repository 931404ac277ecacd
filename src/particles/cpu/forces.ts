import { NOISE_CELLS } from "../curl-noise";
import { Behaviour, type LayerParameters } from "../storage/layer-parameters";
import { VISITOR_REACH, type World } from "../world";
import type { Flight } from "./flight";

const CELL_MASK = NOISE_CELLS - 1;
/** From one cell of the noise to the next, in floats. */
const STRIDE_X = 3;
const STRIDE_Y = STRIDE_X * NOISE_CELLS;
const STRIDE_Z = STRIDE_Y * NOISE_CELLS;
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
  const left = (cellX & CELL_MASK) * STRIDE_X;
  const right = ((cellX + 1) & CELL_MASK) * STRIDE_X;
  const below = (cellY & CELL_MASK) * STRIDE_Y;
  const above = ((cellY + 1) & CELL_MASK) * STRIDE_Y;
  const across = x - cellX;
  const up = y - cellY;
  let weight = (cellZ + 1 - z) * layer.noiseStrength;
  let { accelerationX: pushX, accelerationY: pushY, accelerationZ: pushZ } = flight;
  for (let side = 0; side < 2; side++) {
    const slice = ((cellZ + side) & CELL_MASK) * STRIDE_Z;
    // The four corners of the cell's face, and their weights.
    const a = slice + below + left;
    const b = slice + below + right;
    const c = slice + above + left;
    const d = slice + above + right;
    const wd = weight * up * across;
    const wc = weight * up - wd;
    const wb = weight * across - wd;
    const wa = weight - wb - wc - wd;
    pushX += noise[a] * wa + noise[b] * wb + noise[c] * wc + noise[d] * wd;
    pushY += noise[a + 1] * wa + noise[b + 1] * wb + noise[c + 1] * wc + noise[d + 1] * wd;
    pushZ += noise[a + 2] * wa + noise[b + 2] * wb + noise[c + 2] * wc + noise[d + 2] * wd;
    weight = layer.noiseStrength - weight;
  }
  flight.accelerationX = pushX;
  flight.accelerationY = pushY;
  flight.accelerationZ = pushZ;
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
