import { STEPS_PER_SECOND } from "../../core/clock";

/**
 * A particle is eight 32-bit words, the same in a typed array, a texture and a GPU buffer:
 *
 *     x, y, z (float), timer (integer), vx, vy, vz (float), tag (integer)
 *
 * Everything else about it (colour, size, energy, previous position) is derived from these and
 * from its layer's row. Shaders get the numbers below from `RECORD_CONSTANTS`.
 */
export const PARTICLE_WORDS = 8;
export const PARTICLE_BYTES = PARTICLE_WORDS * 4;
export const TIMER_WORD = 3;
export const VELOCITY_WORD = 4;
export const TAG_WORD = 7;

/** Ages are whole ticks, so both simulators agree exactly on the step in which a particle dies. */
export const TICKS_PER_STEP = 4;
export const TICKS_PER_SECOND = TICKS_PER_STEP * STEPS_PER_SECOND;
export const MAX_LIFE_SECONDS = 120;

/** Timer: age in bits 0 to 14, life in bits 15 to 29, then two flags. Zero marks an empty slot. */
export const TICKS_MASK = 0x7fff;
export const LIFE_SHIFT = 15;
/** It lies still on a surface, and its velocity words hold that surface's unit normal. */
export const RESTING = 1 << 30;
/** It died in the last step. It is drawn arriving where it died, and the next step drops it. */
export const SPENT = 1 << 31;

/** Tag: the layer's row in bits 0 to 13, then an 18-bit id whose top four bits are its family. */
export const ROW_MASK = 0x3fff;
export const MAX_ROWS = ROW_MASK + 1;
export const ID_SHIFT = 14;
/** Children inherit the family, so that all the stars of a shell can pick the same colour. */
export const FAMILY_SHIFT = 28;
export const FAMILY_MASK = -1 << FAMILY_SHIFT;

/**
 * A trail is a copy of its particle followed by where it has been, newest first. Each point is
 * x, y, z and the particle's age there in seconds. A new trail has every point at its birthplace.
 */
export const TRAIL_POINTS = 14;
export const TRAIL_WORDS = PARTICLE_WORDS + TRAIL_POINTS * 4;
/** Awake at once: as many as the smallest texture that WebGL2 allows will hold. */
export const MAX_TRAILS = 262_144;

/** Particles are handed over for drawing in this many groups; a layer's look chooses its own. */
export const BUCKETS = 5;

/** The layout for shaders, which declare each entry as an unsigned constant. */
export const RECORD_CONSTANTS = {
  TICKS_PER_STEP,
  TICKS_PER_SECOND,
  TICKS_MASK,
  LIFE_SHIFT,
  RESTING,
  SPENT: SPENT >>> 0,
  ROW_MASK,
  ID_SHIFT,
  FAMILY_SHIFT,
  TRAIL_POINTS,
  BUCKETS,
} as const;
