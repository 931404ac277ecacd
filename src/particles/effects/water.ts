/** What fountains, waterfalls and rain have in common. */
import type { LayerInput } from "../definition/schema";
import type { LookInput } from "../look/schema";
import { about, ANY_ANGLE, fade, ramp, spreadOut, swell } from "./shared";

/** Water glints, so it is brighter than a white wall and never quite dark. */
export const WATER = {
  color: "#e8f2f8",
  brightness: 1.45,
  cover: 0.95,
  lit: 0.92,
} satisfies LookInput;

export const DROP: LookInput = {
  ...WATER,
  sprite: "drop",
  billboard: "stretched",
  stretch: 0.014,
  brightness: 1.9,
};

/** A drop that wobbles, and so catches the light now and then. */
export const GLINTING_DROP: LookInput = {
  ...DROP,
  brightness: 5,
  twinkle: { rate: 7, depth: 0.78 },
};

/** A crown, `size` metres wide, where a drop lands. */
export function splashes(size: number): LayerInput {
  return {
    name: "splashes",
    life: about(0.32, 0.08),
    look: {
      ...WATER,
      sprite: "splash",
      billboard: "world",
      mirror: true,
      size: about(size, 0.4 * size),
      pivot: -0.92,
      opacity: fade(0.65, 0.5),
    },
  };
}

/** Rings that spread on water to `size` metres across. */
export function ripples(size: number, seconds: number): LayerInput {
  return {
    name: "ripples",
    life: about(seconds, 0.25 * seconds),
    motion: "resting",
    look: {
      ...WATER,
      sprite: "ripple",
      billboard: "flat",
      size: about(size, 0.3 * size),
      sizeOverLife: spreadOut(0.05, 1),
      rotation: ANY_ANGLE,
      opacity: swell(0.17, 0.15),
    },
  };
}

/** Patches of froth, `size` metres across, where much water lands. */
export function foam(size: number): LayerInput {
  return {
    name: "foam",
    life: about(1.6, 0.5),
    motion: "resting",
    look: {
      ...WATER,
      sprite: "foam",
      billboard: "flat",
      size: about(size, 0.3 * size),
      sizeOverLife: spreadOut(0.5, 1.3),
      rotation: ANY_ANGLE,
      opacity: swell(0.36, 0.08, 0.25),
      brightness: 1.1,
    },
  };
}

/** Fine spray that hangs in the air, in puffs `size` metres across. */
export function mist(size: number, opacity: number): LayerInput {
  return {
    name: "mist",
    life: about(2.2, 0.6),
    launch: { speed: about(0.5, 0.3), spread: 70 },
    forces: { drag: 1.2, buoyancy: 0.2, wind: 0.5, turbulence: { strength: 0.3 } },
    look: {
      ...WATER,
      sprite: "mist",
      flipbook: { loop: true },
      size: about(size, 0.25 * size),
      sizeOverLife: spreadOut(0.4, 1.3),
      rotation: ANY_ANGLE,
      spin: about(0, 20),
      opacity: swell(opacity, 0.25),
      softness: 0.3,
    },
  };
}

/** White water thrown up at `speed` metres a second where a stream lands, in clots `size` across. */
export function spray(size: number, speed: number): LayerInput {
  return {
    name: "spray",
    life: about(0.55, 0.15),
    launch: { speed: about(speed, 0.5 * speed), spread: 45 },
    forces: { gravity: 0.6, drag: 1.2 },
    look: {
      ...WATER,
      sprite: "spray",
      size: about(size, 0.35 * size),
      sizeOverLife: ramp(0.6, 1.4),
      rotation: ANY_ANGLE,
      opacity: swell(0.85, 0.1, 0.5),
      softness: 0.15 * size,
    },
  };
}
