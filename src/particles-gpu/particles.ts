/** The two ways to give a Babylon scene particles. */
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { FixedClock } from "../core/clock";
import { describeProblem, type Problem } from "../core/error";
import { MILLISECONDS_PER_SECOND } from "../core/wait";
import type { EffectInput } from "../particles/definition/schema";
import { BUILT_IN_EFFECTS } from "../particles/effects";
import { ParticleManager } from "../particles/manager";
import { Stock } from "../particles/stock";
import { CpuFeed } from "./drawing/cpu-feed";
import { requireWebGl2OrWebGpu } from "./drawing/device";
import { fetchImage, type ImageReader } from "./load-sprite";
import { Particles, type ParticleParts } from "./scene-particles";

export type { Particles } from "./scene-particles";

export interface ParticlesOptions {
  /** Definitions by name, besides the built-in ones or in their place. Default: none. */
  effects?: Record<string, EffectInput>;
  /** The live particles that awake effects share, up to 2,000,000. Default 250,000. */
  budget?: number;
  /** The same seed plays the same particles. Default 0. */
  seed?: number;
  /** Reads an image that a look names. Default: fetches its path from the page's address. */
  readImage?: ImageReader;
  /** Told when effects are thinned, or something has to be left out. Default: the console. */
  onWarning?: (warning: Problem) => void;
  /** @internal Scenes that are given the same one paint each sprite only once between them. */
  stock?: Stock;
}

/**
 * Gives a Babylon scene of either handedness a particle manager that knows the built-in effects,
 * and draws its particles for every camera, after the meshes. They simulate in WGSL on WebGPU,
 * and else on the CPU.
 * It resolves once every shader that it will ever need is compiled.
 */
export async function createParticles(
  scene: Scene,
  options: ParticlesOptions = {},
): Promise<Particles> {
  requireWebGl2OrWebGpu(scene.getEngine());
  const { budget, seed, readImage = fetchImage, onWarning = log, stock = new Stock() } = options;
  const effects = { ...BUILT_IN_EFFECTS, ...options.effects };
  const manager = new ParticleManager({ effects, budget, seed, onWarning, stock });
  const createFeed = await chooseFeed(scene, manager, onWarning);
  const sprites = { readImage, stock, onFailed: onWarning };
  const particles = new Particles(scene, { manager, createFeed, sprites });
  try {
    await particles.whenReady();
  } catch (error) {
    particles.dispose();
    throw error;
  }
  return particles;
}

/** As `createParticles`, but they keep time with the scene's own frames, with no calls of yours. */
export async function addParticles(scene: Scene, options?: ParticlesOptions): Promise<Particles> {
  const particles = await createParticles(scene, options);
  const clock = new FixedClock();
  const advance = (): void => {
    const seconds = scene.getEngine().getDeltaTime() / MILLISECONDS_PER_SECOND;
    clock.frame(seconds, () => particles.manager.step());
    particles.prepare(clock.fraction);
  };
  // First, so that the steps come before the particles' own preparations for the frame.
  particles.own(scene.onBeforeRenderObservable.add(advance, undefined, true));
  return particles;
}

async function chooseFeed(
  scene: Scene,
  manager: ParticleManager,
  warn: (warning: Problem) => void,
): Promise<ParticleParts["createFeed"]> {
  const engine = scene.getEngine();
  if (!engine.isWebGPU) return (quads) => new CpuFeed(engine, manager, quads, warn);
  const [{ GpuFeed }, { GpuSimulator }] = await Promise.all([
    import("./drawing/gpu-feed"),
    import("./simulation/gpu-simulator"),
  ]);
  const webGpu = engine as WebGPUEngine;
  return (quads) => {
    const gpu = new GpuSimulator(webGpu._device, warn);
    manager.replaceGpu(gpu);
    return new GpuFeed(webGpu, gpu, quads);
  };
}

function log(warning: Problem): void {
  console.warn(`Emberwalk's particles: ${describeProblem(warning)}`);
}
