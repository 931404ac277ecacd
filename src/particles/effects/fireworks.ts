import type { EffectInput, EffectStyleInput, LayerInput } from "../definition/schema";
import { about, ANY_ANGLE, fade, ramp, spreadOut, swell } from "./shared";
import {
  BALL,
  BURNS_OUT,
  chrysanthemum,
  COLORS,
  COMET,
  crossette,
  FALLING,
  GOLD,
  peony,
  ring,
  STAR,
  willow,
  type Shell,
} from "./shells";

/** What every rocket leaves behind it, and at its burst. */
const WAKE: LayerInput[] = [
  {
    name: "sparks",
    life: about(0.8, 0.45),
    launch: { speed: about(0.7, 0.6), spread: 180, inherit: 0.06 },
    forces: { gravity: 0.35, drag: 2 },
    look: {
      size: about(0.11, 0.04),
      heat: { energy: ramp(1, 0.3), hot: 2600 },
      brightness: 14,
      tint: 0,
      opacity: fade(1, 0.6),
      twinkle: { rate: 10, depth: 0.7 },
    },
  },
  {
    name: "glitter",
    life: about(0.8, 0.45),
    launch: { jitter: 0.8, inherit: 0.12 },
    forces: { gravity: 0.3, drag: 2.5, wind: 0.4 },
    collision: BURNS_OUT,
    look: {
      size: about(0.19, 0.07),
      heat: { energy: ramp(1, 0.55), hot: 3300 },
      brightness: 14,
      opacity: swell(1, 0.25, 0.6),
      twinkle: { rate: 8, depth: 0.92 },
    },
  },
  {
    name: "pistil",
    life: about(1.6, 0.3),
    launch: { ...BALL, speed: about(8.5, 0.7) },
    forces: FALLING,
    look: { ...STAR, palette: undefined, color: "#ffd9a0", tint: 0, size: about(0.55, 0.1) },
  },
  {
    name: "smoke",
    life: about(5, 1),
    launch: { speed: about(3, 2), spread: 180 },
    forces: { drag: 1.2, buoyancy: 0.1, wind: 0.8 },
    look: {
      sprite: "smoke",
      size: about(3.2, 1),
      sizeOverLife: spreadOut(0.3, 1.7),
      rotation: ANY_ANGLE,
      spin: about(0, 8),
      color: "#8a8a90",
      tint: 0,
      opacity: swell(0.06, 0.08),
      cover: 1,
      lit: 1,
    },
  },
];

/** The rockets that carry one kind of shell, launched at `times` in each `period` of seconds. */
function rockets(shell: Shell, times: number[], period: number): LayerInput[] {
  const { stars, pistil = 0, flash = COLORS, layers } = shell;
  const [{ name }] = layers;
  const rocket: LayerInput = {
    name: `${name} rocket`,
    life: about(1.6, 0.15),
    emission: { bursts: times.map((time) => ({ time, count: 1 })), period, fixed: true },
    launch: { speed: about(26, 3), spread: 19 },
    forces: { gravity: 1, drag: 0.12 },
    events: [
      { on: "path", layer: "sparks", rate: 110 },
      { on: "death", layer: name, count: stars },
      { on: "death", layer: `${name} flash` },
      { on: "death", layer: "pistil", count: pistil },
    ],
    look: {
      sprite: "glow",
      size: 0.7,
      color: "#ffcf8f",
      tint: 0,
      brightness: ramp(10, 4),
      ribbon: { seconds: 0.4, width: 0.13, brightness: 0.4, color: GOLD, grain: 0.5 },
    },
  };
  const burst: LayerInput = {
    name: `${name} flash`,
    life: 0.6,
    events: [{ on: "birth", layer: "smoke", count: 7, signal: "burst" }],
    look: {
      ...flash,
      sprite: "glow",
      size: 16,
      sizeOverLife: spreadOut(0.4, 1.6),
      brightness: [
        [0, 1.6],
        [0.3, 0.35],
        [1, 0],
      ],
      opacity: swell(1, 0.06, 0.5),
      light: { color: "#ffe6c8", intensity: 700, range: 90, flash: 1.3 },
    },
  };
  return [rocket, burst, ...layers];
}

const GRAB = { height: 0.3, radius: 0.5 };

function single(shell: Shell, period: number): EffectStyleInput {
  return { layers: [...rockets(shell, [0], period), ...WAKE], grab: GRAB };
}

const SHOW_SECONDS = 18;

/** Fans of comets that climb from the ground between the shells. */
const comets: LayerInput = {
  name: "comets",
  life: about(1.7, 0.1),
  emission: {
    bursts: [0.6, 6.4, 11.4, 15.6].map((time) => ({ time, count: 7 })),
    period: SHOW_SECONDS,
    fixed: true,
  },
  launch: { speed: about(21, 0.6), pattern: "fan", spread: 32, jets: 7 },
  forces: { gravity: 0.6, drag: 0.6, wind: 0.4 },
  events: [{ on: "path", layer: "glitter", rate: 45 }],
  look: { ...COMET, palette: undefined, color: "#ffd9a0" },
};

export const fireworks: EffectInput = {
  description: "Rockets that burst about 25 m up: a timed show, or one kind of shell.",
  style: "show",
  grab: GRAB,
  layers: [
    ...rockets(peony, [0, 4.2, 8.4, 13.2, 14.4], SHOW_SECONDS),
    ...rockets(chrysanthemum, [1.3, 7, 12, 15], SHOW_SECONDS),
    ...rockets(ring, [2.9, 9.6], SHOW_SECONDS),
    ...rockets(crossette, [5.5, 10.8], SHOW_SECONDS),
    ...rockets(willow, [8.9, 16.2], SHOW_SECONDS),
    comets,
    ...WAKE,
  ],
  styles: {
    peony: single(peony, 2),
    chrysanthemum: single(chrysanthemum, 2.4),
    willow: single(willow, 4),
    ring: single(ring, 2),
    crossette: single(crossette, 2.2),
  },
};
