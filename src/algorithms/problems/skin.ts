import { vertexCount } from "../../mesh/triangle-mesh";
import { INFLUENCES } from "../../rig/skin";
import type { CharacterWith, WeightTable } from "../character";
import { defineMethod, type Job, type Result } from "../method";
import {
  buildWeightTable,
  influencesOf,
  totalOf,
  type Influence,
  type Pruning,
} from "../weight-table";
import type { Skinned } from "./editing/apply-edit";
import { weighByDistance, weighByHeat } from "./skinning/automatic-weights";
import { fitSkeleton } from "./skinning/fit-skeleton";

/** Weights that miss 1 by less than this sum to 1, but for rounding. */
const SUM_TOLERANCE = 1e-5;

const UNSKINNED = [{ name: "character", needs: ["mesh", "skeleton"] }] as const;
const SKINNED = [{ name: "character", needs: ["mesh", "skeleton", "weights"] }] as const;

const PRUNING = {
  influences: {
    type: "integer",
    about: "The most joints that move one vertex.",
    default: INFLUENCES,
    min: 1,
    max: INFLUENCES,
  },
  threshold: { type: "number", about: "The least weight to keep.", default: 0.01, min: 0, max: 1 },
} as const;

const sharpness = {
  type: "number",
  about: "How firmly a vertex holds to its nearest bone. More makes joints bend more sharply.",
  default: 1,
  min: 0.01,
  max: 100,
} as const;

const heat = defineMethod({
  name: "skin.heat",
  about: "Weights a mesh to its skeleton as heat would spread from each bone over the surface.",
  inputs: UNSKINNED,
  parameters: { sharpness, ...PRUNING },
  run: ([character], settings, job) => report(character, weighByHeat(character, settings, job)),
});

const nearest = defineMethod({
  name: "skin.nearest",
  about: "Weights a mesh to its skeleton by the straight distance to each bone.",
  inputs: UNSKINNED,
  parameters: PRUNING,
  run: ([character], pruning) => report(character, weighByDistance(character, pruning)),
});

const bind = defineMethod({
  name: "skin.bind",
  about: "Gives a mesh the skeleton and clips of another file, and weights it by heat.",
  inputs: [
    { name: "mesh", needs: ["mesh"] },
    { name: "skeleton", needs: ["skeleton"] },
  ],
  parameters: {
    fit: {
      type: "choice",
      about: "When to scale and move the skeleton into the mesh.",
      choices: ["auto", "always", "never"],
      default: "auto",
    },
    sharpness,
    ...PRUNING,
  },
  run([bare, rigged], { fit, ...settings }, job) {
    const character = { ...bare, morphs: undefined, ...fitSkeleton(rigged, bare.mesh, fit) };
    return report(character, weighByHeat(character, settings, job));
  },
});

const normalise = defineMethod({
  name: "skin.normalise",
  about: "Scales each vertex's weights to sum to 1. One with none gets the nearest bones.",
  inputs: SKINNED,
  parameters: {},
  run([character], _, job) {
    const result = report(character, mendWeights(character, {}, job));
    const mended = everyVertex(character).filter(
      (influences) => Math.abs(totalOf(influences) - 1) > SUM_TOLERANCE,
    );
    return { ...result, figures: { mended: mended.length, ...result.figures } };
  },
});

const prune = defineMethod({
  name: "skin.prune",
  about: "Drops each vertex's weakest weights, and scales the rest to sum to 1.",
  inputs: SKINNED,
  parameters: PRUNING,
  run([character], pruning, job) {
    const weights = mendWeights(character, pruning, job);
    const [before, after] = [character.weights, weights].map(
      (table) => table.weights.filter((weight) => weight > 0).length,
    );
    const result = report(character, weights);
    return { ...result, figures: { dropped: Math.max(0, before - after), ...result.figures } };
  },
});

function everyVertex({ mesh, weights }: Skinned): Influence[][] {
  return Array.from({ length: vertexCount(mesh) }, (_, vertex) => influencesOf(weights, vertex));
}

function mendWeights(character: Skinned, pruning: Pruning, job: Job): WeightTable {
  const given = everyVertex(character);
  const bare = given.findIndex((influences) => influences.length === 0);
  if (bare >= 0) {
    job.warn(`Vertices with no weights, such as vertex ${bare}, now follow their nearest bones.`);
    const nearby = weighByDistance(character, pruning);
    given.forEach((own, vertex) => own.length > 0 || own.push(...influencesOf(nearby, vertex)));
  }
  return buildWeightTable(given.length, (vertex) => given[vertex], pruning);
}

function report(character: CharacterWith<"mesh" | "skeleton">, weights: WeightTable): Result {
  const used = new Set(weights.joints.filter((_, place) => weights.weights[place] > 0));
  return { character: { ...character, weights }, figures: { jointsInUse: used.size } };
}

export const SKIN_METHODS = [heat, nearest, bind, normalise, prune];
