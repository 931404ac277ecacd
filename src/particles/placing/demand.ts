/** How many particles a source keeps alive: what the budget shares out and the GPU reserves. */
import { STEP_SECONDS } from "../../core/clock";
import type { EffectPlan, Source } from "../definition/plan";
import type { ResolvedLayer } from "../definition/resolve";
import { toSpread } from "../look/values";
import { BUCKETS } from "../storage/particle-record";

/** A load is a list of numbers: the particles drawn in each bucket, and then these. */
export const Load = { trails: BUCKETS, particles: BUCKETS + 1, events: BUCKETS + 2 } as const;
export const LOAD_LENGTH = BUCKETS + 3;

/** The most children that one thread of the GPU bears. A larger event takes several orders. */
export const CHILDREN_PER_ORDER = 16;
/** Steady events bunch up by chance, to this many times their average. */
const BUNCHING = 3;

export interface Demand {
  /** At the source's own rate and bursts. */
  standing: Float64Array;
  /** More for each metre a second at which the effect is moved. */
  moving: Float64Array;
}

export function demandOf(plan: EffectPlan, source: Source): Demand {
  const { rate, perMetre, bursts, start, end, period } = plan.layers[source.layer].layer.emission;
  let burstRate = 0;
  let singleBursts = 0;
  let largestRepeated = 0;
  for (const { count, every = period } of bursts) {
    const { mean } = toSpread(count);
    if (every) {
      burstRate += mean / every;
      largestRepeated = Math.max(largestRepeated, mean);
    } else {
      singleBursts += mean;
    }
  }
  const runSeconds = period
    ? Infinity
    : Math.max(Math.min(end ?? Infinity, plan.emitSeconds) - start, 0);

  const demand = { standing: new Float64Array(LOAD_LENGTH), moving: new Float64Array(LOAD_LENGTH) };
  for (const [index, layer] of plan.layers.entries()) {
    const life = toSpread(layer.layer.life).mean;
    const births = source.births[index];
    const steady = (toSpread(rate).mean * Math.min(life, runSeconds) + burstRate * life) * births;
    addLayer(
      demand.standing,
      layer,
      steady,
      (singleBursts + largestRepeated) * source.peaks[index],
    );
    addLayer(demand.moving, layer, perMetre * life * births, 0);
  }
  return demand;
}

/** Adds a layer with `steady` particles of all ages, and `together` that are born and die as one. */
function addLayer(
  load: Float64Array,
  resolved: ResolvedLayer,
  steady: number,
  together: number,
): void {
  const { layer, traits, events } = resolved;
  const alive = steady + together;
  load[Load.particles] += alive;
  if (traits.bucket >= 0) load[traits.bucket] += alive;
  if (traits.trailSeconds > 0) load[Load.trails] += alive;
  for (const { event, count } of events) {
    const each = event.on === "path" ? event.rate : BUNCHING / toSpread(layer.life).mean;
    const inOneStep = steady * Math.min(each * STEP_SECONDS, 1) + together;
    const orders = Math.ceil((count.mean + count.variance) / CHILDREN_PER_ORDER);
    load[Load.events] += inOneStep * event.chance * orders;
  }
}
