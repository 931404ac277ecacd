import { ParticleManager } from "../../../src/particles/manager";

export const STEP = 1 / 60;

/** A manager with one effect of these layers, placed at the origin as "effect". */
export function place(layers, { settings = {}, definition = {}, ...options } = {}) {
  const named = [layers].flat().map((layer) => ({ name: "particles", life: 10, ...layer }));
  const effects = { ...options.effects, effect: { layers: named, ...definition } };
  const manager = new ParticleManager({ ...options, effects });
  const effect = manager.add({ id: "effect", effect: "effect", position: [0, 0, 0], ...settings });
  return { manager, effect };
}

export function run(manager, seconds, beforeEach) {
  for (let step = 0; step < Math.round(seconds / STEP); step++) {
    beforeEach?.(step);
    manager.step();
  }
}

/** The particles of these layers after some seconds, in the surroundings that the options give. */
export async function play(layers, seconds, { environment, wind, visitor, ...options } = {}) {
  const { manager, effect } = place(layers, options);
  if (environment) await manager.setEnvironment(environment);
  if (wind) manager.setWind(wind);
  manager.setVisitor(visitor);
  run(manager, seconds);
  return effect.particles();
}

export const burst = (count) => ({ bursts: [{ count }] });
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const ascending = (values) => values.toSorted((one, other) => one - other);
export const inLayer = (particles, name) => particles.filter(({ layer }) => layer === name);
export const gap = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis]));

/** A camera ten metres up +Z, which faces the origin or has its back to it. */
export function viewer({ facing = true, distance = 10 } = {}) {
  const forward = [0, 0, facing ? -1 : 1];
  return { position: [0, 0, distance], forward, up: [0, 1, 0], fov: 60, aspect: 1 };
}
