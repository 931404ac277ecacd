import type { Vec3 } from "../core/geometry";
import type { PlacedLayer } from "./placed-layer";
import {
  FAMILY_SHIFT,
  ID_SHIFT,
  LIFE_SHIFT,
  PARTICLE_WORDS,
  RESTING,
  ROW_MASK,
  SPENT,
  TAG_WORD,
  TICKS_MASK,
  TICKS_PER_SECOND,
  TIMER_WORD,
  VELOCITY_WORD,
} from "./storage/particle-record";

/** A particle as read back from a simulator. */
export interface Particle {
  /** The name of its layer. */
  layer: string;
  /** The same for its whole life. Two particles may share one. */
  id: number;
  /** From 0 to 15: what it shares with its ancestors and descendants. */
  family: number;
  position: Vec3;
  velocity: Vec3;
  /** In seconds. */
  age: number;
  life: number;
  /** The normal of the surface that it lies still on, if it does. */
  restingOn?: Vec3;
  /** This is its last step. */
  dying: boolean;
}

/** Unpacks records that belong to `layers`. */
export function readParticles(words: Uint32Array, layers: readonly PlacedLayer[]): Particle[] {
  const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
  const names = new Map(layers.map(({ row, name }) => [row, name]));
  const vector = (at: number): Vec3 => [floats[at], floats[at + 1], floats[at + 2]];
  return Array.from({ length: words.length / PARTICLE_WORDS }, (_, index) => {
    const at = index * PARTICLE_WORDS;
    const timer = words[at + TIMER_WORD];
    const tag = words[at + TAG_WORD];
    const motion = vector(at + VELOCITY_WORD);
    return {
      layer: names.get(tag & ROW_MASK) ?? "",
      id: tag >>> ID_SHIFT,
      family: tag >>> FAMILY_SHIFT,
      position: vector(at),
      velocity: timer & RESTING ? [0, 0, 0] : motion,
      restingOn: timer & RESTING ? motion : undefined,
      age: (timer & TICKS_MASK) / TICKS_PER_SECOND,
      life: ((timer >>> LIFE_SHIFT) & TICKS_MASK) / TICKS_PER_SECOND,
      dying: (timer & SPENT) !== 0,
    };
  });
}
