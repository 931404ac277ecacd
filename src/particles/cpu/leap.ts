import { MAX_DRAG } from "../definition/behaviour-schema";
import { Behaviour, Response, Trigger, type LayerParameters } from "../storage/layer-parameters";
import { TICKS_PER_STEP } from "../storage/particle-record";

/** A death comes late by at most one leap, so this keeps counts within 2%. */
const LEAPS_IN_A_LIFE = 50;
/** In steps. */
const LONGEST_LEAP = 12;
/** Orbits would gain energy in long steps, and a shift belongs to a single one. */
const DELICATE = Behaviour.vortex | Behaviour.attractor | Behaviour.attached;

/** How many steps a layer can take at once where nobody watches, as on its way to a steady state. */
export function leapOf(layer: LayerParameters): number {
  // Its single steps cost less than the full kernel's leaps would.
  if (layer.behaviours === 0) return 1;
  const bounces = layer.behaviours & Behaviour.collision && layer.response === Response.bounce;
  const marksPath = layer.feeds.some(({ trigger }) => trigger === Trigger.path);
  if (layer.behaviours & DELICATE || bounces || marksPath || layer.trailStride > 0) return 1;
  const byLife = layer.leastLife / TICKS_PER_STEP / LEAPS_IN_A_LIFE;
  return Math.max(Math.floor(Math.min(byLife, MAX_DRAG / layer.drag, LONGEST_LEAP)), 1);
}
