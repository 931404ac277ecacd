import { distanceWeights, heatWeights } from "../../../mesh/skinning/bone-weights";
import type { TakeWeights } from "../../../mesh/skinning/bone-weights";
import { FaceTree } from "../../../mesh/surface/face-tree";
import { surfaceOf } from "../../../mesh/surface/surface";
import { INFLUENCES } from "../../../rig/skin";
import type { CharacterWith, WeightTable } from "../../character";
import type { Job } from "../../method";
import { buildWeightTable, rankInfluences, type Influence, type Pruning } from "../../weight-table";
import { findBones } from "./find-bones";

type Unskinned = CharacterWith<"mesh" | "skeleton">;

export function weighByHeat(
  { mesh, skeleton }: Unskinned,
  { sharpness, ...pruning }: Pruning & { sharpness: number },
  job: Job,
): WeightTable {
  const surface = surfaceOf(mesh);
  const tree = new FaceTree(surface);
  const bones = findBones(skeleton, surface, tree);
  return collect(surface.vertexCount, pruning, (take) =>
    heatWeights(surface, tree, bones, { sharpness, take, progress: (done) => job.progress(done) }),
  );
}

export function weighByDistance({ mesh, skeleton }: Unskinned, pruning: Pruning): WeightTable {
  const surface = surfaceOf(mesh);
  const bones = findBones(skeleton, surface, new FaceTree(surface));
  return collect(surface.vertexCount, pruning, (take) => distanceWeights(surface, bones, take));
}

/** Keeps only each vertex's strongest as they come, so memory does not grow with the joints. */
function collect(count: number, pruning: Pruning, weigh: (take: TakeWeights) => void): WeightTable {
  const strongest = Array.from({ length: count }, (): Influence[] => []);
  weigh((joint, weights) => {
    weights.forEach((weight, vertex) => {
      const known = strongest[vertex];
      if (weight <= (known.at(INFLUENCES - 1)?.[1] ?? 0)) return;
      strongest[vertex] = rankInfluences([...known, [joint, weight]]).slice(0, INFLUENCES);
    });
  });
  return buildWeightTable(count, (vertex) => strongest[vertex], pruning);
}
