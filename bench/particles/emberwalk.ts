import { createParticles } from "../../src/particles-gpu/particles";
import type { Environment } from "../../src/particles/collision/bake";
import type { EffectInput, LayerInput } from "../../src/particles/definition/schema";
import { MAX_BUDGET } from "../../src/particles/manager";
import type { RendererName } from "../../src/stage/engine";
import type { Subject } from "../harness/benchmark";
import { startStage } from "./stage";
import { rateOf, type Workload } from "./workloads";

/** A workload as an author would write it. */
export interface Show {
  effect: EffectInput;
  emitters: Workload["emitters"];
  environment?: Environment;
}

/** Small round dots that only add light are point sprites, unless `billboard` says otherwise. */
export function layerOf(workload: Workload, billboard?: "world"): LayerInput {
  const { life, speed, jitter, gravity, sizes, colors, opacities, covers } = workload;
  return {
    name: "particles",
    life,
    emission: { rate: rateOf(workload) },
    launch: { speed, jitter },
    forces: { gravity },
    look: {
      sprite: "dot",
      billboard: billboard ?? (covers ? "screen" : "point"),
      size: 1,
      sizeOverLife: overLife(sizes),
      color: overLife(colors),
      opacity: overLife(opacities),
      cover: Number(covers),
    },
  };
}

export async function startEmberwalk(show: Show, renderer: RendererName): Promise<Subject> {
  const stage = await startStage(renderer);
  const effects = { workload: show.effect };
  const particles = await createParticles(stage.scene, { effects, budget: MAX_BUDGET });
  const { manager } = particles;
  await manager.setEnvironment(show.environment ?? {});
  for (const [index, position] of show.emitters.entries()) {
    manager.add({ id: `emitter ${index}`, effect: "workload", position });
  }
  manager.prewarm();
  return {
    ...stage,
    frame() {
      manager.step();
      particles.prepare();
      stage.render();
    },
    async counts() {
      await manager.refreshCounts();
      return { particles: manager.count };
    },
  };
}

function overLife<Value>([birth, death]: [Value, Value]): [number, Value][] {
  return [
    [0, birth],
    [1, death],
  ];
}
