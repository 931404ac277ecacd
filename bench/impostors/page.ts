import { QUALITY_NAMES, type QualityName } from "../../src/stage/quality";
import type { Case, Counts, Result, Subject } from "../harness/benchmark";
import { offerBenchmark } from "../harness/offer";
import { meanDifference, photographTrees } from "./difference";
import { startForest, TREES, type Forest } from "./forest";

const ENGINES = ["impostors", "instances"] as const;

/** A workload is named for its quality level. */
const cases = (["webgl2", "webgpu"] as const).flatMap((renderer) =>
  QUALITY_NAMES.flatMap((workload) => ENGINES.map((engine) => ({ workload, engine, renderer }))),
);

async function start({ workload, engine, renderer }: Case): Promise<Subject> {
  const quality = workload as QualityName;
  const forest = await startForest(engine as (typeof ENGINES)[number], renderer, quality);
  const counts = async (): Promise<Counts> => ({
    trees: TREES,
    drawCalls: forest.stage.drawCalls,
    difference:
      engine === "impostors"
        ? differenceBetween(forest, await startForest("instances", renderer, quality))
        : differenceOnTurning(forest),
  });
  // The first frame takes the impostors' pictures.
  return { ...forest, counts, settling: { steps: 1, step: () => forest.frame() } };
}

function differenceBetween(first: Forest, second: Forest): number {
  return meanDifference(photographTrees(first), photographTrees(second));
}

/** The yardstick: how much the meshes' own picture changes when the view turns by half a pixel. */
function differenceOnTurning(forest: Forest): number {
  const straight = photographTrees(forest);
  forest.turn(0.5);
  const turned = photographTrees(forest);
  forest.turn(0);
  return meanDifference(straight, turned);
}

function summarise(results: Result[]): string[] {
  return results.flatMap(({ engine, workload, renderer, frameMs, counts }) => {
    const meshes = results.find(
      (other) =>
        other.engine === "instances" && other.workload === workload && other.renderer === renderer,
    );
    if (engine !== "impostors" || !frameMs || !meshes?.frameMs) return [];
    return [
      `${renderer}, ${workload}: impostors are ${(meshes.frameMs / frameMs).toFixed(1)} times as fast. ` +
        `Their picture differs from the meshes' by ${counts.difference} of 255; turning the view ` +
        `by half a pixel changes the meshes' own by ${meshes.counts.difference}.`,
    ];
  });
}

offerBenchmark({ title: "Impostors", cases, start, summarise });
