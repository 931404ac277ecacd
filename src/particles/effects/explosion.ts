import type { EffectInput, LayerInput } from "../definition/schema";
import { about, ANY_ANGLE, fade, ramp, spreadOut, swell } from "./shared";

const REPEAT_SECONDS = 6;

/** The layers of one blast, which happens again after `period` seconds if that is given. */
function blast(period?: number): LayerInput[] {
  const burst = (count: number, time = 0): LayerInput["emission"] => ({
    bursts: [{ time, count }],
    period,
  });
  const flash: LayerInput = {
    name: "flash",
    life: 0.25,
    emitter: { offset: [0, 0.9, 0] },
    emission: { ...burst(1), fixed: true },
    events: [{ on: "birth", signal: "blast" }],
    look: {
      sprite: "glow",
      size: 9,
      color: "#ffc78a",
      brightness: ramp(7, 0),
      softness: 1,
      light: { color: "#ff9c4a", intensity: 60, range: 28, offset: [0, 0.8, 0], flash: 1.3 },
    },
  };
  const fireball: LayerInput = {
    name: "fireball",
    life: about(1.15, 0.35),
    emitter: { shape: "sphere", radius: 0.3, offset: [0, 0.6, 0] },
    emission: burst(44),
    launch: { speed: about(6.5, 4.5), spread: 85 },
    forces: { buoyancy: 8, drag: 4, turbulence: { strength: 3, size: 1.5 } },
    look: {
      sprite: "fireball",
      size: about(2.1, 0.6),
      sizeOverLife: spreadOut(0.35, 1.4),
      rotation: ANY_ANGLE,
      spin: about(0, 45),
      heat: {
        energy: [
          [0, 1],
          [0.2, 0.8],
          [0.6, 0.52],
          [0.9, 0],
        ],
        cold: 1300,
        hot: 3000,
      },
      brightness: 12,
      core: 0.8,
      opacity: fade(1, 0.6),
      cover: 0.9,
      softness: 0.3,
    },
  };
  const smoke: LayerInput = {
    name: "smoke",
    life: about(5.2, 1.2),
    emitter: { shape: "sphere", radius: 0.7, offset: [0, 1.1, 0] },
    emission: burst(56, 0.15),
    launch: { speed: about(3, 2.6), spread: 100 },
    forces: { buoyancy: 3.6, cooling: 0.8, drag: 1.9, turbulence: { strength: 0.8, size: 2 } },
    look: {
      sprite: "smoke",
      size: about(2.6, 0.7),
      sizeOverLife: spreadOut(0.5, 1.8),
      rotation: ANY_ANGLE,
      spin: about(0, 22),
      color: [
        [0.1, "#57524e"],
        [0.8, "#949190"],
      ],
      tint: 0,
      opacity: swell(0.9, 0.1, 0.3),
      cover: 1,
      lit: 1,
      softness: 0.5,
    },
  };
  const stem: LayerInput = {
    ...smoke,
    name: "stem",
    life: about(3.4, 0.7),
    emitter: { shape: "disc", radius: 0.4, offset: [0, 0.3, 0] },
    emission: { rate: 14, start: 0.4, end: 1.6, period },
    launch: { speed: about(1.6, 0.8), spread: 12 },
    look: { ...smoke.look, size: about(1.3, 0.3), opacity: swell(0.6, 0.1, 0.25) },
  };
  const dust: LayerInput = {
    name: "dust",
    life: about(2.6, 0.8),
    emitter: { offset: [0, 0.3, 0] },
    emission: burst(30),
    launch: { speed: about(8, 2), spread: 90, innerSpread: 86, pattern: "even" },
    forces: { drag: 3, buoyancy: 0.3 },
    collision: { bounce: 0 },
    look: {
      ...smoke.look,
      size: about(1.4, 0.4),
      color: "#a89c8c",
      opacity: swell(0.5, 0.05, 0.2),
    },
  };
  const sparks: LayerInput = {
    name: "sparks",
    life: about(1.5, 0.8),
    emitter: { offset: [0, 0.4, 0] },
    emission: burst(130),
    launch: { speed: about(10, 6), spread: 80 },
    forces: { gravity: 1, drag: 1.1 },
    collision: { bounce: 0.35, friction: 0.4 },
    look: {
      size: about(0.035, 0.015),
      heat: { energy: ramp(1, 0.2), hot: 2800 },
      brightness: 14,
      ribbon: { seconds: 0.12, width: 0.7, brightness: 0.6 },
    },
  };
  const debris: LayerInput = {
    name: "debris",
    life: about(1.1, 0.35),
    emitter: { offset: [0, 0.5, 0] },
    emission: burst(9),
    launch: { speed: about(12, 3), spread: 62, innerSpread: 18, pattern: "even" },
    forces: { gravity: 1, drag: 1.2 },
    collision: { response: "die" },
    events: [{ on: "path", layer: "trails", rate: 40 }],
    look: { sprite: "glow", size: 0.4, heat: { energy: ramp(1, 0.5), hot: 2500 }, brightness: 9 },
  };
  const trails: LayerInput = {
    name: "trails",
    life: about(1.5, 0.6),
    launch: { inherit: 0.1, jitter: 0.15 },
    forces: { buoyancy: 0.4, drag: 2 },
    look: {
      ...smoke.look,
      size: about(0.65, 0.2),
      sizeOverLife: spreadOut(0.4, 1.8),
      opacity: swell(0.4, 0.04),
      softness: 0.1,
    },
  };
  const shock: LayerInput = {
    name: "shock",
    life: 0.4,
    emitter: { offset: [0, 0.6, 0] },
    emission: { ...burst(1), fixed: true },
    look: {
      sprite: "ring",
      size: 14,
      sizeOverLife: spreadOut(0.05, 1),
      opacity: ramp(1, 0),
      softness: 0.5,
      shimmer: 0.25,
    },
  };
  return [flash, fireball, smoke, stem, dust, sparks, debris, trails, shock];
}

const GRAB = { height: 0.8, radius: 1 };

export const explosion: EffectInput = {
  description: "A flash, a fireball 5 m across, sparks, dust and smoke: every 6 s, or once.",
  importance: 2,
  style: "repeating",
  layers: blast(REPEAT_SECONDS),
  grab: GRAB,
  styles: { once: { layers: blast(), grab: GRAB, duration: 2 } },
};
