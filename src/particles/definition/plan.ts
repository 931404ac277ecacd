/** What can be worked out about an effect before it is placed, at size 1. */
import { toSpread } from "../look/values";
import { MESH_TRIANGLE_FLOATS } from "../storage/layer-parameters";
import type { Emission, Emitter } from "./emitter-schema";
import { reachableFrom, totalBirths } from "./event-graph";
import { meshTriangles } from "./mesh-triangles";
import { reachOf, type Reach } from "./reach";
import type { ResolvedEffect } from "./resolve";

/** A layer that emits by itself, and what follows from each of its particles. */
export interface Source {
  layer: number;
  /** Births in each layer, through every generation. */
  births: number[];
  /** How many of those are alive at once, when the particles of a burst age together. */
  peaks: number[];
}

export interface EffectPlan extends ResolvedEffect {
  sources: Source[];
  /** Seconds from a birth to the death of its last descendant. */
  chainSeconds: number;
  /** Some layer feeds itself, so by chance a line of descendants may outlast `chainSeconds`. */
  cyclic: boolean;
  /** Seconds after which it emits no more; infinite if it never stops. */
  emitSeconds: number;
  reach: Reach;
  /** Each layer's mesh emitter, packed for the simulators. */
  meshes: (Float32Array | undefined)[];
}

export function planEffect(effect: ResolvedEffect): EffectPlan {
  const { layers, feeds, style } = effect;
  const lives = layers.map(({ layer }) => toSpread(layer.life));
  const lastBirths = layers.map(({ layer, borrowed }) =>
    borrowed ? -1 : lastBirth(layer.emission),
  );

  // Children along a path come over their parent's whole life, so not all are alive at once.
  const bornOver = layers.map(() => 0);
  for (const [from, { events }] of layers.entries()) {
    for (const { event, target } of events) {
      if (event.on === "path" && target !== undefined) bornOver[target] = lives[from].mean;
    }
  }
  const sources = lastBirths.flatMap((last, layer) => {
    if (last < 0) return [];
    const one = layers.map((_, index) => Number(index === layer));
    const births = totalBirths(one, feeds) as number[];
    const peaks = births.map((count, at) => count * Math.min(1, lives[at].mean / bornOver[at]));
    return [{ layer, births, peaks }];
  });

  const longest = lives.map(({ mean, variance }) => mean + variance);
  let chains = longest;
  for (let generation = 1; generation < layers.length; generation++) {
    const before = chains;
    chains = [...longest];
    for (const { from, to } of feeds) chains[to] = Math.max(chains[to], before[from] + longest[to]);
  }

  // With no spread, all plans share a hidden class, and the step reads them without allocating.
  return {
    definition: effect.definition,
    path: effect.path,
    style,
    layers,
    feeds,
    sources,
    chainSeconds: Math.max(...chains),
    cyclic: feeds.some(({ from, to }) => reachableFrom([to], feeds).has(from)),
    emitSeconds: Math.min(style.duration ?? Infinity, Math.max(0, ...lastBirths)),
    reach: reachOf(effect),
    meshes: layers.map(({ layer }) => packMesh(layer.emitter)),
  };
}

/** When a layer last emits by itself, in seconds; −1 if it never does. */
function lastBirth({ rate, perMetre, bursts, end, period }: Emission): number {
  const times = bursts.map(({ time, every }) => (every ? Infinity : time));
  if (toSpread(rate).mean > 0 || perMetre > 0) times.push(end ?? Infinity);
  return period && times.length > 0 ? Infinity : Math.max(-1, ...times);
}

function packMesh(emitter: Emitter): Float32Array | undefined {
  if (emitter.shape !== "mesh") return undefined;
  const triangles = meshTriangles(emitter);
  const wholeArea = triangles.reduce((sum, { area }) => sum + area, 0);
  const packed = new Float32Array(triangles.length * MESH_TRIANGLE_FLOATS);
  let areaSoFar = 0;
  for (const [index, { corner, edges, normal, area }] of triangles.entries()) {
    areaSoFar += area;
    const floats = [areaSoFar / wholeArea, ...corner, ...edges.flat(), ...normal];
    packed.set(floats, index * MESH_TRIANGLE_FLOATS);
  }
  return packed;
}
