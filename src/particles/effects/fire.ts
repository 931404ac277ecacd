import type { EffectInput, LayerInput } from "../definition/schema";
import type { LookInput } from "../look/schema";
import { about, ANY_ANGLE, fade, ramp, spreadOut, swell } from "./shared";

/** A flame covers a little of what is behind it, so that it keeps its colour by day. */
const FLAME: LookInput = {
  sprite: "flame",
  billboard: "world",
  mirror: true,
  pivot: -0.8,
  core: 0.85,
  cover: 0.8,
  softness: 0.06,
};

const tongues: LayerInput = {
  name: "tongues",
  life: about(0.85, 0.2),
  emitter: { shape: "disc", radius: 0.17 },
  emission: { rate: 9 },
  launch: { speed: about(0.12, 0.08), outward: -0.05 },
  forces: { buoyancy: 0.5, drag: 1, wind: 0.1 },
  look: {
    ...FLAME,
    flipbook: { cycles: 0.9, loop: true },
    size: about(0.52, 0.1),
    sizeOverLife: fade(1, 0.5, 0.75),
    aspect: ramp(2, 3),
    rotation: about(0, 7),
    heat: { energy: fade(1, 0.4, 0.78), hot: 2560 },
    brightness: 3.5,
    opacity: swell(0.85, 0.22, 0.6),
    light: { color: "#ffa557", intensity: 4, range: 11, offset: [0, 0.55, 0], flicker: 0.3 },
  },
};

const skirt: LayerInput = {
  name: "skirt",
  life: about(0.6, 0.15),
  emitter: { shape: "ring", radius: 0.3, thickness: 0.14 },
  emission: { rate: 22 },
  launch: { speed: about(0.12, 0.08), outward: -0.16 },
  look: {
    ...FLAME,
    flipbook: { cycles: 1, loop: true },
    size: about(0.22, 0.07),
    aspect: ramp(1.7, 2.8),
    rotation: about(0, 12),
    heat: { energy: fade(1, 0.4, 0.75), hot: 2450 },
    brightness: 3,
    opacity: swell(0.85, 0.25, 0.6),
  },
};

const licks: LayerInput = {
  name: "licks",
  life: about(0.42, 0.12),
  emitter: { shape: "disc", radius: 0.13, offset: [0, 0.45, 0] },
  emission: { rate: 12 },
  launch: { speed: about(1.1, 0.3), spread: 10 },
  forces: { buoyancy: 3, drag: 1, wind: 0.5, turbulence: { strength: 3, size: 0.5, speed: 1.5 } },
  look: {
    ...FLAME,
    flipbook: { cycles: 0.6, loop: true },
    size: about(0.2, 0.06),
    sizeOverLife: fade(1, 0.3, 0.3),
    aspect: ramp(2, 3),
    rotation: about(0, 14),
    heat: { energy: ramp(1, 0.55), hot: 2200 },
    brightness: 2.6,
    opacity: swell(0.8, 0.2, 0.6),
    cover: 0.6,
  },
};

const heart: LayerInput = {
  name: "heart",
  life: about(0.7, 0.15),
  emitter: { shape: "disc", radius: 0.1, offset: [0, 0.14, 0] },
  emission: { rate: 7 },
  launch: { speed: 0.15 },
  look: {
    billboard: "world",
    size: about(0.4, 0.06),
    aspect: 1.1,
    heat: { energy: 1, hot: 2900 },
    brightness: 0.45,
    opacity: swell(1, 0.4),
    softness: 0.1,
  },
};

/** The glow of the air round it, which is most of what shows from far off. */
const aura: LayerInput = {
  name: "aura",
  life: 1.2,
  emitter: { offset: [0, 0.4, 0] },
  emission: { rate: 1 / 0.6, fixed: true },
  motion: "attached",
  look: {
    sprite: "glow",
    size: about(2.4, 0.2),
    color: "#ff8c38",
    brightness: 0.4,
    opacity: swell(1, 0.5),
    softness: 0.5,
  },
};

const coals: LayerInput = {
  name: "coals",
  life: about(2.4, 0.8),
  emitter: { shape: "disc", radius: 0.3, offset: [0, 0.015, 0] },
  emission: { rate: 14 },
  look: {
    sprite: "fireball",
    flipbook: { cycles: 0, loop: true },
    billboard: "flat",
    size: about(0.17, 0.05),
    rotation: ANY_ANGLE,
    heat: { energy: 1, hot: 1700 },
    brightness: 2.2,
    core: 1,
    cover: 0.8,
    opacity: swell(1, 0.3, 0.6),
  },
};

const embers: LayerInput = {
  name: "embers",
  life: about(1.9, 0.9),
  emitter: { shape: "disc", radius: 0.2, offset: [0, 0.25, 0] },
  emission: { rate: 30, bursts: [{ count: about(7, 6), every: 1.7 }], screenArea: 0.005 },
  launch: { speed: about(1.4, 0.8), spread: 14 },
  forces: {
    buoyancy: 2.6,
    cooling: 0.9,
    drag: 1.6,
    wind: 0.6,
    turbulence: { strength: 2.6, size: 0.45, speed: 0.8 },
  },
  collision: { bounce: 0.2 },
  look: {
    billboard: "stretched",
    size: about(0.006, 0.003),
    stretch: 0.03,
    heat: { energy: ramp(1, 0.25), hot: 2200 },
    brightness: 16,
    opacity: fade(1, 0.8),
    twinkle: { rate: 2.5, depth: 0.55 },
  },
};

const smoke: LayerInput = {
  name: "smoke",
  life: about(3.8, 0.8),
  emitter: { shape: "disc", radius: 0.1, offset: [0, 0.8, 0] },
  emission: { rate: 6 },
  launch: { speed: about(0.9, 0.2), spread: 8 },
  forces: {
    buoyancy: 0.9,
    cooling: 0.6,
    drag: 1.1,
    wind: 0.6,
    turbulence: { strength: 0.5, size: 1.1 },
    visitor: 4,
  },
  collision: { bounce: 0, friction: 0 },
  look: {
    sprite: "smoke",
    size: about(1, 0.2),
    sizeOverLife: spreadOut(0.3, 1.6),
    rotation: ANY_ANGLE,
    spin: about(0, 28),
    color: [
      [0, "#45464a"],
      [0.6, "#8e8d8e"],
    ],
    tint: 0,
    opacity: swell(0.26, 0.22, 0.3),
    cover: 1,
    lit: 1,
    softness: 0.4,
  },
};

const haze: LayerInput = {
  name: "haze",
  life: about(1.1, 0.2),
  emitter: { shape: "disc", radius: 0.12, offset: [0, 0.5, 0] },
  emission: { rate: 6 },
  launch: { speed: about(1.1, 0.2) },
  forces: { buoyancy: 1, drag: 0.6, wind: 0.5 },
  look: {
    sprite: "smoke",
    size: 0.8,
    rotation: ANY_ANGLE,
    spin: about(0, 90),
    opacity: swell(1, 0.3),
    softness: 0.2,
    shimmer: 0.018,
  },
};

export const fire: EffectInput = {
  description: "A wood fire 0.6 m across, with tongues, embers, hot air and a tail of smoke.",
  importance: 2,
  grab: { height: 0.4, radius: 0.5 },
  layers: [tongues, skirt, licks, heart, aura, coals, embers, smoke, haze],
};
