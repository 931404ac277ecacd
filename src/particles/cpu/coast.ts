import { STEP_SECONDS } from "../../core/clock";
import { FIXED_SHIFT, type LayerParameters } from "../storage/layer-parameters";
import * as record from "../storage/particle-record";
import type { World } from "../world";
import type { ParticlePool } from "./particle-pool";

// Copied into this module so that the compiler folds them into the loop.
const { LIFE_SHIFT, PARTICLE_WORDS, SPENT, TAG_WORD, TICKS_MASK, TICKS_PER_STEP } = record;
const { TIMER_WORD, VELOCITY_WORD } = record;
const AGE_SHIFT = FIXED_SHIFT;
/** Below this drag, in 1/s, the closed form loses its digits and the one for no drag is used. */
const SLIGHT_DRAG = 1e-4;

/**
 * The step of a layer with no `Behaviour`, in one tight loop: gravity, drag, wind and age. It
 * moves `count` particles from index `from` to the pool's cursor, leaving out the spent ones.
 * Each `| 0` spares a check for overflow.
 */
export function coast(
  pool: ParticlePool,
  from: number,
  count: number,
  layer: LayerParameters,
  world: World,
): void {
  const { floats, integers } = pool;
  const { drag, windDrag } = layer;
  const visibleShare = layer.visibleShare | 0;
  const kept = Math.exp(-drag * STEP_SECONDS);
  const slight = drag < SLIGHT_DRAG;
  const glide = slight ? STEP_SECONDS : (1 - kept) / drag;
  const push = slight ? STEP_SECONDS ** 2 / 2 : (STEP_SECONDS - glide) / drag;
  const accelerationX = world.wind[0] * windDrag;
  const accelerationY = world.wind[1] * windDrag + layer.lift;
  const accelerationZ = world.wind[2] * windDrag;
  const driftX = accelerationX * push;
  const driftY = accelerationY * push;
  const driftZ = accelerationZ * push;
  const gainX = accelerationX * glide;
  const gainY = accelerationY * glide;
  const gainZ = accelerationZ * glide;

  const end = Math.imul(from + count, PARTICLE_WORDS);
  let to = Math.imul(pool.cursor, PARTICLE_WORDS);
  for (let at = Math.imul(from, PARTICLE_WORDS); at < end; at = (at + PARTICLE_WORDS) | 0) {
    const before = integers[(at + TIMER_WORD) | 0];
    if (before < 0) continue;
    const timer = (before + TICKS_PER_STEP) | 0;
    const over = (timer & TICKS_MASK) << AGE_SHIFT >= Math.imul(timer >> LIFE_SHIFT, visibleShare);
    const velocityX = floats[(at + VELOCITY_WORD) | 0];
    const velocityY = floats[(at + VELOCITY_WORD + 1) | 0];
    const velocityZ = floats[(at + VELOCITY_WORD + 2) | 0];
    floats[to] = floats[at] + velocityX * glide + driftX;
    floats[(to + 1) | 0] = floats[(at + 1) | 0] + velocityY * glide + driftY;
    floats[(to + 2) | 0] = floats[(at + 2) | 0] + velocityZ * glide + driftZ;
    integers[(to + TIMER_WORD) | 0] = over ? timer | SPENT : timer;
    floats[(to + VELOCITY_WORD) | 0] = velocityX * kept + gainX;
    floats[(to + VELOCITY_WORD + 1) | 0] = velocityY * kept + gainY;
    floats[(to + VELOCITY_WORD + 2) | 0] = velocityZ * kept + gainZ;
    integers[(to + TAG_WORD) | 0] = integers[(at + TAG_WORD) | 0];
    to = (to + PARTICLE_WORDS) | 0;
  }
  pool.cursor = to / PARTICLE_WORDS;
}
