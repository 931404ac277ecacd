/** How a sound at one place is heard from another. */
import type { Vec3 } from "../../core/geometry";
import { lerp, smoothstep } from "../../core/scalar";
import { dot, length, subtract, unit } from "../../core/vector";
import { rightOf, type CameraPose } from "../../roam/pose";

/** Metres a second, in air at 20 °C. */
export const SPEED_OF_SOUND = 343;

/** How far a sound carries, in metres. */
export interface Carry {
  /** Within this it is at its loudest. Beyond, it halves with each doubling of the distance. */
  near: number;
  range: number;
}

export interface Hearing {
  gain: number;
  /** From −1 on the left to 1 on the right. */
  pan: number;
  /** Hertz above which it is dulled. */
  cutoff: number;
}

const CLEAR_HERTZ = 15_000;

/** A sound that comes from no one place. */
export const EVERYWHERE: Hearing = { gain: 1, pan: 0, cutoff: CLEAR_HERTZ };

/** It fades to nothing from this share of its range. */
const FADE_FROM = 0.6;
/** The far ear always hears something. */
const WIDEST_PAN = 0.85;
/** Over this many metres the air halves the cutoff. */
const AIR_METRES = 60;
/** Multiplies the cutoff of what is straight behind, which is how ears tell it from ahead. */
const BEHIND = 0.45;
const THROUGH_A_WALL = { gain: 0.45, cutoff: 1100 };

export function hear(ears: CameraPose, position: Vec3, carry: Carry, isHidden = false): Hearing {
  const offset = subtract(position, ears.position);
  const metres = length(offset);
  const direction = unit(offset);
  const fade = 1 - smoothstep(carry.range * FADE_FROM, carry.range, metres);
  // Close by, a sound is all round, and does not swing from ear to ear as it is passed.
  const focus = Math.min(metres / carry.near, 1);
  const shadow = lerp(1, BEHIND, Math.max(-dot(direction, ears.forward), 0) * focus);
  const cutoff = (CLEAR_HERTZ * shadow) / (1 + metres / AIR_METRES);
  return {
    gain: (carry.near / Math.max(metres, carry.near)) * fade * (isHidden ? THROUGH_A_WALL.gain : 1),
    pan: dot(direction, rightOf(ears)) * WIDEST_PAN * focus,
    cutoff: isHidden ? Math.min(cutoff, THROUGH_A_WALL.cutoff) : cutoff,
  };
}
