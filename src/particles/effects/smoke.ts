import type { EffectInput, LayerInput } from "../definition/schema";
import { about, ANY_ANGLE, spreadOut, swell } from "./shared";

const RISING: Pick<LayerInput, "forces" | "collision"> = {
  forces: {
    buoyancy: 1,
    cooling: 0.6,
    drag: 1,
    wind: 0.6,
    turbulence: { strength: 0.55, size: 1.3, speed: 0.4 },
    visitor: 5,
  },
  collision: { bounce: 0, friction: 0 },
};

const billows: LayerInput = {
  name: "billows",
  life: about(5.5, 1),
  emitter: { shape: "disc", radius: 0.1, offset: [0, 0.08, 0] },
  emission: { rate: 11 },
  launch: { speed: about(0.85, 0.25), spread: 22 },
  ...RISING,
  look: {
    sprite: "smoke",
    mirror: true,
    size: about(1, 0.28),
    sizeOverLife: spreadOut(0.22, 2.1),
    rotation: ANY_ANGLE,
    spin: about(0, 38),
    palette: ["#c4c3c2", "#adadaf", "#d6d5d3"],
    opacity: [
      [0, 0],
      [0.03, 0.9],
      [0.35, 0.85],
      [0.7, 0.42],
      [1, 0],
    ],
    cover: 1,
    lit: 1,
    softness: 0.25,
  },
};

const wisps: LayerInput = {
  name: "wisps",
  life: about(7, 1),
  emitter: { shape: "disc", radius: 0.15, offset: [0, 0.3, 0] },
  emission: { rate: 2.5 },
  launch: { speed: about(0.7, 0.2), spread: 30 },
  ...RISING,
  look: {
    sprite: "mist",
    flipbook: { loop: true },
    size: about(1.3, 0.3),
    sizeOverLife: spreadOut(0.35, 2.2),
    rotation: ANY_ANGLE,
    spin: about(0, 14),
    color: "#b0b1b5",
    opacity: swell(0.12, 0.4, 0.6),
    cover: 1,
    lit: 1,
    softness: 0.6,
  },
};

/** Short lengths that follow one another through the same eddies, and so join into threads. */
const thread: LayerInput = {
  name: "thread",
  life: about(4, 0.3),
  emitter: { shape: "ring", radius: 0.003 },
  emission: { rate: 300 },
  launch: { speed: 0.3, jets: 3, spread: 3, innerSpread: 3 },
  forces: {
    buoyancy: 0.65,
    cooling: 0.6,
    drag: 2,
    wind: 0.08,
    turbulence: { strength: 0.3, size: 0.1, speed: 0.24 },
    visitor: 2,
  },
  look: {
    billboard: "stretched",
    stretch: 0.03,
    size: 0.01,
    sizeOverLife: [
      [0, 0.5],
      [0.3, 1.3],
      [0.6, 2.8],
      [1, 6],
    ],
    color: "#d5dcea",
    brightness: 1.5,
    opacity: [
      [0, 0.3],
      [0.3, 0.25],
      [0.6, 0.08],
      [1, 0],
    ],
    cover: 1,
    lit: 0.95,
  },
};

export const smoke: EffectInput = {
  description:
    "A column of rolling smoke 5 m tall that leans with the wind, or a thread of incense.",
  style: "column",
  grab: { height: 0.6, radius: 0.55 },
  layers: [billows, wisps],
  styles: { incense: { layers: [thread], grab: { height: 0.2, radius: 0.25 } } },
};
