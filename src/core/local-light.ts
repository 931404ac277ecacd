import { luminance, type Rgb } from "./color";
import type { Vec3 } from "./geometry";

/** A point or spot light. It casts no shadow. */
export interface LocalLight {
  position: Readonly<Vec3>;
  color: Readonly<Rgb>;
  /** Candela: the irradiance at one metre. */
  intensity: number;
  /** Metres beyond which it lights nothing. */
  range: number;
  spot?: { direction: Readonly<Vec3>; innerCosine: number; outerCosine: number };
  /** True for a light whose shine a baked, unlit material already shows. */
  baked?: boolean;
}

/** A chosen light, dimmed by `fade` as it comes close to losing its place. */
export interface ChosenLight {
  light: LocalLight;
  fade: number;
}

/** A light is at full strength once it is this many times as important as the best one left out. */
const FULL_STRENGTH_RATIO = 1.5;
/** Nearer than this, one light is no more important than another of the same strength. */
const NEAR_METRES = 3;

/**
 * The `most` lights that matter most from `eye`: the bright and the near. The last few fade
 * towards the cut, so that no light pops as the visitor moves.
 */
export function chooseLights(
  lights: readonly LocalLight[],
  eye: Readonly<Vec3>,
  most: number,
): ChosenLight[] {
  if (lights.length <= most) return lights.map((light) => ({ light, fade: 1 }));
  const ranked = lights
    .map((light) => ({ light, importance: importanceOf(light, eye) }))
    .sort((a, b) => b.importance - a.importance);
  const cut = ranked[most].importance;
  // Where every light is as important as the cut, fading would put them all out.
  const full = Math.min(cut * FULL_STRENGTH_RATIO, ranked[Math.floor(most * 0.75)].importance);
  return ranked.slice(0, most).map(({ light, importance }) => ({
    light,
    fade: importance >= full ? 1 : (importance - cut) / (full - cut),
  }));
}

function importanceOf({ position, color, intensity }: LocalLight, eye: Readonly<Vec3>): number {
  const distance = Math.hypot(position[0] - eye[0], position[1] - eye[1], position[2] - eye[2]);
  return (intensity * luminance(color)) / (distance ** 2 + NEAR_METRES ** 2);
}
