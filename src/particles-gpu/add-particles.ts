import type { Scene } from "@babylonjs/core/scene.js";
import { FixedClock } from "../core/clock";
import { MILLISECONDS_PER_SECOND } from "../core/wait";
import { createParticles, type Particles, type ParticlesOptions } from "./particles";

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
  scene.onBeforeRenderObservable.add(advance, undefined, true);
  return particles;
}
