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
  emission: { rate: 10 },
  launch: { speed: about(0.85, 0.25), spread: 22 },
  ...RISING,
  look: {
    sprite: "smoke",
    mirror: true,
    size: about(1, 0.28),
    sizeOverLife: spreadOut(0.22, 2.1),
    rotation: ANY_ANGLE,
    spin: about(0, 30),
    palette: ["#c4c3c2", "#adadaf", "#d6d5d3"],
    opacity: [
      [0, 0],
      [0.03, 0.9],
      [0.35, 0.8],
      [0.7, 0.36],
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

export const smoke: EffectInput = {
  description: "A column of rolling smoke, about 5 m tall, that leans with the wind.",
  grab: { height: 0.6, radius: 0.55 },
  layers: [billows, wisps],
};
