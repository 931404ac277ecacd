import type { Case, Subject } from "../harness/benchmark";
import { offerBenchmark } from "../harness/offer";
import { createCpuSystem, createGpuSystem, startBabylonSystems } from "./babylon";
import { compare } from "./comparisons";
import { layerOf, startEmberwalk, type Show } from "./emberwalk";
import { everything } from "./everything";
import { startQuarks } from "./quarks";
import { WORKLOADS, type Workload } from "./workloads";

/** three.quarks draws only with WebGL. */
const ENGINES = {
  webgl2: ["emberwalk", "babylon-cpu", "babylon-gpu", "three.quarks"],
  webgpu: ["emberwalk", "babylon-cpu", "babylon-gpu"],
};

/** The workloads that only Emberwalk runs. The peers always draw textured quads. */
const OWN_SHOWS: Record<string, () => Show> = {
  "fountain-100k-quads": () => showOf(WORKLOADS["fountain-100k"], "world"),
  "everything-100k": () => everything(WORKLOADS["fountain-100k"]),
};

function showOf(workload: Workload, billboard?: "world"): Show {
  return { emitters: workload.emitters, effect: { layers: [layerOf(workload, billboard)] } };
}

async function start({ workload: name, engine, renderer }: Case): Promise<Subject> {
  const workload = WORKLOADS[name];
  if (engine === "three.quarks") return startQuarks(workload);
  if (engine === "babylon-cpu") return startBabylonSystems(createCpuSystem, workload, renderer);
  if (engine === "babylon-gpu") return startBabylonSystems(createGpuSystem, workload, renderer);
  return startEmberwalk(OWN_SHOWS[name]?.() ?? showOf(workload), renderer);
}

const cases = (["webgl2", "webgpu"] as const).flatMap((renderer) => [
  ...Object.keys(WORKLOADS).flatMap((workload) =>
    ENGINES[renderer].map((engine) => ({ workload, engine, renderer })),
  ),
  ...Object.keys(OWN_SHOWS).map((workload) => ({ workload, engine: "emberwalk", renderer })),
]);

offerBenchmark({ title: "Particles", cases, start, summarise: compare });
