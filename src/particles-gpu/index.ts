// What `emberwalk/particles` exports: the particle engine alone, for any Babylon scene.
export { addParticles, createParticles } from "./particles";
export type { Particles, ParticlesOptions } from "./particles";
export { BUILT_IN_EFFECTS } from "../particles/effects";
export type { EffectInput as EffectDefinition, Placement } from "../particles/definition/schema";
export type { EffectHandle } from "../particles/effect-handle";
export type { ParticleManager, Signal } from "../particles/manager";
