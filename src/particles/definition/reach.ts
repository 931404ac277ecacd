/** How far an effect's particles get, from the closed form of their flight. */
import { vec3 } from "gl-matrix";
import { boundsOf, RADIANS_PER_DEGREE, type Bounds, type Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { toSpread } from "../look/values";
import { SLIGHT_DRAG } from "./behaviour-schema";
import type { Emitter } from "./emitter-schema";
import type { Layer } from "./layer-schema";
import type { ResolvedEffect } from "./resolve";

/** In m/s². */
export const EARTH_GRAVITY = 9.81;

const FLIGHT_SAMPLES = 8;
/** Eddies and swirls keep changing direction, so only this share of their push adds up. */
const SWIRL_SHARE = 0.3;
/** An effect stands on its foot, so what collides mostly stops within this depth, in metres. */
const DEEPEST_FLOOR = 2;
const AXES = [0, 1, 2];

/** A box in the effect's own axes, from its position. */
export interface Reach extends Bounds {
  /** How much further they get for each m/s of wind, in seconds. */
  windSeconds: number;
  /** How much further they fall where they miss the floor, as over a ledge, in metres. */
  plunge: number;
}

export function reachOf(effect: ResolvedEffect): Reach {
  const { min, max } = boxOf(effect, DEEPEST_FLOOR);
  const windSeconds = effect.layers.map(({ layer }) => {
    const { mean, variance } = toSpread(layer.life);
    return layer.forces.wind * (mean + variance - coastOf(layer, mean + variance));
  });
  const plunge = min[1] - boxOf(effect, Infinity).min[1];
  return { min, max, windSeconds: Math.max(...windSeconds), plunge };
}

/** The box round every sprite of every generation, with a floor this far down. */
function boxOf({ layers, feeds }: ResolvedEffect, depth: number): Bounds {
  const fastest = Math.max(...layers.map(({ layer }) => speedsOf(layer)[1]));
  const flights = layers.map(({ layer }) => flightOf(layer, fastest));
  let boxes = flights.map((flight, index) => confine(flight, layers[index].layer, depth));
  for (let generation = 1; generation < layers.length; generation++) {
    const parents = boxes;
    boxes = [...parents];
    for (const { from, to } of feeds) {
      const child = confine(combine(parents[from], flights[to], add, add), layers[to].layer, depth);
      boxes[to] = combine(boxes[to], child, Math.min, Math.max);
    }
  }
  return boxes
    .map((box, index) => widen(box, layers[index].traits.radius))
    .reduce((all, box) => combine(all, box, Math.min, Math.max));
}

/** The box that a layer's particles fill, from the place of the emitter or parent. */
function flightOf(layer: Layer, parentSpeed: number): Bounds {
  const { launch, forces, emitter } = layer;
  const { mean, variance } = toSpread(layer.life);
  const box = shapeBounds(emitter);
  if (layer.motion === "resting") return box;

  const { turbulence, vortex, attractor } = forces;
  const swirls = [turbulence?.strength, vortex?.strength, vortex?.pull, attractor?.strength];
  const swirl = SWIRL_SHARE * swirls.reduce<number>((sum, each) => sum + Math.abs(each ?? 0), 0);
  const extra = launch.jitter + Math.abs(launch.outward) + Math.abs(launch.inherit) * parentSpeed;
  const direction = vec3.normalize([0, 0, 0], launch.direction);
  const degrees = launch.spread + Math.abs(launch.sway?.angle ?? 0);
  const spread = launch.align === "direction" ? degrees * RADIANS_PER_DEGREE : Math.PI;

  for (const axis of AXES) {
    const angle = Math.acos(clamp(direction[axis], -1, 1));
    const parts = [angle - spread, angle + spread].map((edge) => Math.cos(clamp(edge, 0, Math.PI)));
    const speeds = speedsOf(layer).flatMap((speed) => parts.map((part) => part * speed));
    const rising = axis === 1 ? forces.buoyancy - forces.gravity * EARTH_GRAVITY : 0;
    const cooled = axis === 1 ? rising - forces.buoyancy * forces.cooling : 0;
    const ends = [0];
    for (let sample = 1; sample <= FLIGHT_SAMPLES; sample++) {
      const seconds = ((mean + variance) * sample) / FLIGHT_SAMPLES;
      const coast = coastOf(layer, seconds);
      const push = forces.drag > SLIGHT_DRAG ? (seconds - coast) / forces.drag : seconds ** 2 / 2;
      const farthest = (forces.terminalSpeed ?? Infinity) * seconds;
      const low = (Math.min(...speeds) - extra) * coast + (Math.min(rising, cooled) - swirl) * push;
      const high =
        (Math.max(...speeds) + extra) * coast + (Math.max(rising, cooled) + swirl) * push;
      ends.push(Math.max(low, -farthest), Math.min(high, farthest));
    }
    box.min[axis] += Math.min(...ends);
    box.max[axis] += Math.max(...ends);
  }
  return box;
}

/** How far each m/s of launch speed carries a particle in `seconds`. */
function coastOf({ forces: { drag } }: Layer, seconds: number): number {
  return drag > SLIGHT_DRAG ? -Math.expm1(-drag * seconds) / drag : seconds;
}

function speedsOf({ launch }: Layer): [number, number] {
  const { mean, variance } = toSpread(launch.speed);
  return [mean - variance, mean + variance];
}

function shapeBounds(emitter: Emitter): Bounds {
  const { shape, radius, height, offset } = emitter;
  const halves: Record<typeof shape, Vec3> = {
    point: [0, 0, 0],
    line: [emitter.length / 2, 0, 0],
    disc: [radius, 0, radius],
    ring: [radius, 0, radius],
    cone: [radius, height, radius],
    sphere: [radius, radius, radius],
    box: emitter.size.map((side) => side / 2) as Vec3,
    mesh: [0, 0, 0],
  };
  const half = halves[shape];
  const box = boundsOf(
    shape === "mesh" ? (emitter.positions ?? []) : [...half, ...half.map((each) => -each)],
  );
  return combine(box, { min: offset, max: offset }, add, add);
}

/** What is left of a box by the floor and by the layer's own bounds. */
function confine(box: Bounds, { collision, death }: Layer, depth: number): Bounds {
  const floor = collision ? Math.min(-depth, box.max[1]) : -Infinity;
  const above: Bounds = {
    min: [box.min[0], Math.max(box.min[1], floor), box.min[2]],
    max: box.max,
  };
  return death.bounds ? combine(above, death.bounds, Math.max, Math.min) : above;
}

function widen(box: Bounds, by: number): Bounds {
  return combine(box, { min: [-by, -by, -by], max: [by, by, by] }, add, add);
}

type Join = (one: number, other: number) => number;

function add(one: number, other: number): number {
  return one + other;
}

function combine(one: Bounds, other: Bounds, joinMin: Join, joinMax: Join): Bounds {
  return {
    min: AXES.map((axis) => joinMin(one.min[axis], other.min[axis])) as Vec3,
    max: AXES.map((axis) => joinMax(one.max[axis], other.max[axis])) as Vec3,
  };
}
