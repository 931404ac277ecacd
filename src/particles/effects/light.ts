import type { EffectInput, LayerInput } from "../definition/schema";
import type { LookInput } from "../look/schema";
import { about, swell } from "./shared";

/** A sprite that seems to stay: each particle fades in just as the one before it fades out. */
function steady(name: string, height: number, look: LookInput): LayerInput {
  return {
    name,
    life: 2,
    emitter: { offset: [0, height, 0] },
    emission: { rate: 1, fixed: true },
    motion: "attached",
    look: { opacity: swell(1, 0.5), ...look },
  };
}

const LANTERN_HEIGHT = 0.15;

const lantern: LayerInput[] = [
  steady("core", LANTERN_HEIGHT, {
    size: 0.16,
    color: "#ffd9a0",
    brightness: 9,
    core: 0.6,
    light: { color: "#ffc27d", intensity: 3, range: 9, flicker: 0.04 },
  }),
  steady("glow", LANTERN_HEIGHT, {
    sprite: "glow",
    size: 1.3,
    color: "#ffb866",
    brightness: 1.3,
    core: 0.3,
    softness: 0.25,
  }),
  steady("rays", LANTERN_HEIGHT, {
    sprite: "star",
    size: about(0.95, 0.08),
    rotation: 12,
    color: "#ffcf94",
    brightness: 1.1,
  }),
  steady("halo", LANTERN_HEIGHT, {
    sprite: "ring",
    size: 1,
    color: "#ffb070",
    brightness: 0.022,
    softness: 0.3,
  }),
  {
    name: "motes",
    life: about(4, 1),
    emitter: { shape: "sphere", radius: 0.4, offset: [0, LANTERN_HEIGHT, 0] },
    emission: { rate: 3, screenArea: 0.01 },
    forces: { buoyancy: 0.05, drag: 1.5, wind: 0.05, turbulence: { strength: 0.25, size: 0.5 } },
    look: { size: 0.01, color: "#ffd9a0", brightness: 3, opacity: swell(1, 0.3, 0.6) },
  },
];

const candle: LayerInput[] = [
  steady("flame", 0, {
    sprite: "candle",
    flipbook: { cycles: 2 },
    billboard: "world",
    size: 0.04,
    aspect: 2.4,
    pivot: -0.9,
    heat: { energy: 1, hot: 2700 },
    brightness: 5,
    core: 1,
    cover: 0.6,
    light: { color: "#ffab5c", intensity: 0.5, range: 4, offset: [0, 0.06, 0], flicker: 0.14 },
  }),
  steady("blue", 0.008, { size: 0.02, color: "#3a62ff", brightness: 0.7, tint: 0 }),
  steady("glow", 0.04, {
    sprite: "glow",
    size: about(0.42, 0.04),
    color: "#ff9d47",
    brightness: 0.4,
    softness: 0.08,
  }),
];

const beam: LayerInput[] = [
  steady("shaft", 0, {
    sprite: "beam",
    flipbook: { cycles: 1, loop: true },
    billboard: "axial",
    facing: "viewpoint",
    size: 2.2,
    aspect: 4,
    pivot: -1,
    color: "#cfe2ff",
    brightness: 1.3,
    softness: 0.05,
    light: { color: "#cfe2ff", intensity: 3, range: 8, offset: [0, 0.7, 0] },
  }),
  steady("lens", 0.04, {
    sprite: "glow",
    size: 1.1,
    color: "#dfecff",
    brightness: 3,
    softness: 0.1,
  }),
  {
    name: "dust",
    life: about(4, 1),
    emitter: { shape: "disc", radius: 0.1, offset: [0, 0.2, 0] },
    emission: { rate: 22, screenArea: 0.02 },
    launch: { speed: about(0.7, 0.4), spread: 5 },
    forces: { turbulence: { strength: 0.03, size: 0.5 } },
    look: {
      size: about(0.012, 0.004),
      color: "#dfecff",
      brightness: 4,
      opacity: swell(1, 0.1, 0.4),
      twinkle: { rate: 0.8, depth: 0.8 },
    },
  },
];

export const light: EffectInput = {
  description: "A lamp's glow and halo, a candle's flame, or a beam.",
  importance: 2,
  style: "lantern",
  layers: lantern,
  grab: { height: LANTERN_HEIGHT, radius: 0.3 },
  styles: {
    candle: { layers: candle, grab: { height: 0.05, radius: 0.15 } },
    beam: { layers: beam, grab: { height: 0.4, radius: 0.5 } },
  },
};
