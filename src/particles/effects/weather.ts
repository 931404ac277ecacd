import type { EffectInput } from "../definition/schema";
import type { LookInput } from "../look/schema";
import { about, ANY_ANGLE, fade, swell } from "./shared";
import { DROP, ripples, splashes } from "./water";

const WEATHER = { sizing: "area", importance: 0.5, grab: { height: 1, radius: 1 } } as const;

export const rain: EffectInput = {
  description: "Rain over 20 by 20 m, which splashes on the ground and rings the water.",
  ...WEATHER,
  layers: [
    {
      name: "drops",
      life: 1.7,
      emitter: { shape: "box", size: [20, 1, 20], offset: [0, 12, 0] },
      emission: { rate: 8000 },
      launch: { direction: [0, -1, 0], speed: about(9, 1) },
      forces: { gravity: 1, drag: 1 },
      collision: { response: "die" },
      events: [
        { on: "collision", layer: "splashes", chance: 0.7, surface: "solid" },
        { on: "collision", layer: "ripples", chance: 0.6, surface: "water" },
      ],
      look: { ...DROP, size: about(0.007, 0.003), stretch: 0.045, opacity: swell(0.6, 0.1, 0.95) },
    },
    splashes(0.16),
    ripples(0.36, 0.7),
  ],
};

const FLAKE: LookInput = {
  sprite: "snowflake",
  flipbook: { cycles: 0, loop: true },
  rotation: ANY_ANGLE,
  brightness: 1.5,
  cover: 1,
  lit: 0.8,
};
const DRIFTING = {
  gravity: 0.25,
  drag: 2.2,
  wind: 0.5,
  turbulence: { strength: 1, size: 1.6, speed: 0.2 },
  visitor: 4,
};

export const snow: EffectInput = {
  description: "Snow over 20 by 20 m. Each flake splits in two as it falls, and lies for a while.",
  ...WEATHER,
  layers: [
    {
      name: "flakes",
      life: about(5, 2.5),
      emitter: { shape: "box", size: [20, 1, 20], offset: [0, 10, 0] },
      emission: { rate: 1000 },
      launch: { direction: [0, -1, 0], speed: 1 },
      forces: DRIFTING,
      collision: { response: "die" },
      events: [{ on: "death", layer: "halves", count: 2 }],
      look: {
        ...FLAKE,
        size: about(0.07, 0.025),
        opacity: [
          [0, 0],
          [0.2, 1],
        ],
      },
    },
    {
      name: "halves",
      life: about(8.5, 1),
      launch: { inherit: 1, speed: 0.35, spread: 180 },
      forces: DRIFTING,
      collision: { response: "stick" },
      look: { ...FLAKE, size: about(0.055, 0.022), opacity: fade(1, 0.8) },
    },
  ],
};

export const fog: EffectInput = {
  description: "Ground fog over 16 by 16 m, which drifts and parts round the visitor.",
  ...WEATHER,
  layers: [
    {
      name: "banks",
      life: about(14, 3),
      emitter: { shape: "box", size: [16, 0.5, 16], offset: [0, 0.5, 0] },
      emission: { rate: 6 },
      launch: { jitter: 0.04 },
      forces: { drag: 0.8, wind: 0.12, turbulence: { strength: 0.04, size: 5 }, visitor: 1.5 },
      look: {
        sprite: "mist",
        flipbook: { loop: true },
        billboard: "world",
        facing: "viewpoint",
        mirror: true,
        size: about(6, 1.5),
        aspect: 0.5,
        rotation: about(0, 6),
        color: "#dfe3e8",
        opacity: swell(0.3, 0.3, 0.65),
        cover: 1,
        lit: 0.99,
        softness: 1.5,
        halfResolution: true,
      },
    },
  ],
};

export const clouds: EffectInput = {
  description: "Heaps of cumulus 55 m up, over 200 by 200 m, which drift with the wind.",
  ...WEATHER,
  layers: [
    {
      name: "heaps",
      life: about(50, 8),
      emitter: { shape: "box", size: [200, 14, 200], offset: [0, 55, 0] },
      emission: { rate: 0.55 },
      launch: { jitter: 0.1 },
      forces: { drag: 0.3, wind: 0.6 },
      look: {
        sprite: "cloud",
        flipbook: { cycles: 0, loop: true },
        billboard: "world",
        facing: "viewpoint",
        mirror: true,
        size: about(52, 26),
        sizeOverLife: [
          [0, 0.8],
          [1, 1.15],
        ],
        aspect: 0.5,
        brightness: 1.25,
        opacity: swell(0.95, 0.15, 0.8),
        cover: 1,
        lit: 1,
        softness: 8,
        halfResolution: true,
      },
    },
  ],
};
