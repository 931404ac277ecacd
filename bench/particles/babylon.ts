import "@babylonjs/core/Engines/WebGPU/Extensions/engine.computeShader.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import "@babylonjs/core/Particles/computeShaderParticleSystem.js";
import { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import "@babylonjs/core/Particles/particleSystemComponent.js";
import "@babylonjs/core/Particles/webgl2ParticleSystem.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { STEP_SECONDS, STEPS_PER_SECOND } from "../../src/core/clock";
import { linearColor } from "../../src/core/color";
import { EARTH_GRAVITY } from "../../src/particles/definition/reach";
import type { RendererName } from "../../src/stage/engine";
import type { Subject } from "../harness/benchmark";
import { startStage } from "./stage";
import { dotSprite, rateOf, type Workload } from "./workloads";

type System = ParticleSystem | GPUParticleSystem;
type CreateSystem = (scene: Scene, capacity: number) => System;

/** Room for the births of a step, which come before its deaths are cleared away. */
const CAPACITY_SLACK = 1.05;

export const createCpuSystem: CreateSystem = (scene, capacity) =>
  new ParticleSystem("cpu", capacity, scene);

/** Without `emitRateControl` it would fill its capacity, whatever the rate. */
export const createGpuSystem: CreateSystem = (scene, capacity) =>
  new GPUParticleSystem(
    "gpu",
    { capacity, emitRateControl: true, randomTextureSize: capacity },
    scene,
  );

export async function startBabylonSystems(
  create: CreateSystem,
  workload: Workload,
  renderer: RendererName,
): Promise<Subject> {
  const stage = await startStage(renderer);
  const { scene } = stage;
  const { pixels, width } = dotSprite();
  const texture = RawTexture.CreateRGBATexture(pixels, width, width, scene);
  const capacity = Math.ceil(rateOf(workload) * workload.life * CAPACITY_SLACK);
  const systems = workload.emitters.map((position) => {
    const system = create(scene, capacity);
    system.emitter = new Vector3(...position);
    system.particleTexture = texture;
    configure(system, workload);
    system.start();
    return system;
  });
  await scene.whenReadyAsync();
  const step = (): void => {
    for (const system of systems) {
      system.animate(true);
      if (system instanceof GPUParticleSystem) system.render(true, true);
    }
  };
  return {
    ...stage,
    settling: { steps: workload.life * STEPS_PER_SECOND, step: () => stage.render(step) },
    frame: () => stage.render(),
    counts: () => ({ particles: systems.reduce((sum, each) => sum + each.getActiveCount(), 0) }),
  };
}

function configure(system: System, workload: Workload): void {
  const { life, speed, jitter, gravity, sizes, colors, opacities, covers } = workload;
  system.updateSpeed = STEP_SECONDS;
  system.emitRate = rateOf(workload);
  system.minLifeTime = system.maxLifeTime = life;
  system.createPointEmitter(
    new Vector3(-jitter, speed - jitter, -jitter),
    new Vector3(jitter, speed + jitter, jitter),
  );
  system.gravity = new Vector3(0, -gravity * EARTH_GRAVITY, 0);
  system.blendMode = covers ? ParticleSystem.BLENDMODE_STANDARD : ParticleSystem.BLENDMODE_ADD;
  for (const end of [0, 1]) {
    system.addSizeGradient(end, sizes[end]);
    system.addColorGradient(end, new Color4(...linearColor(colors[end]), opacities[end]));
  }
}
