import type { EffectInput, LayerInput } from "../definition/schema";
import { about, ANY_ANGLE, fade, ramp, swell } from "./shared";
import { DROP, foam, mist, ripples, WATER } from "./water";

/** Water leaves a lip 3 m up and far enough back that it lands on the effect's position. */
const OVER_THE_LIP = {
  life: 1.1,
  emitter: { shape: "line", length: 1.6, offset: [0, 3, 0.85] },
  launch: { direction: [0, 0, -1], speed: about(1.1, 0.08), jitter: 0.03 },
  forces: { gravity: 1, drag: 0.05 },
  collision: { response: "die" },
} satisfies Partial<LayerInput>;

const sheet: LayerInput = {
  name: "sheet",
  ...OVER_THE_LIP,
  emission: { rate: 330 },
  events: [
    { on: "collision", layer: "spray", chance: 0.4 },
    { on: "collision", layer: "foam", chance: 0.16 },
    { on: "collision", layer: "mist", chance: 0.025 },
  ],
  look: {
    ...WATER,
    sprite: "stream",
    flipbook: { cycles: 0.85 },
    billboard: "stretched",
    mirror: true,
    stretch: 0.13,
    size: about(0.16, 0.06),
    sizeOverLife: ramp(0.9, 1.5),
    color: [
      [0, "#7fa3ad"],
      [0.45, "#e2f0fa"],
    ],
    opacity: swell(0.5, 0.04, 0.9),
    softness: 0.04,
  },
};

const drops: LayerInput = {
  name: "drops",
  ...OVER_THE_LIP,
  emission: { rate: 420, screenArea: 0.02 },
  launch: { ...OVER_THE_LIP.launch, speed: about(1.2, 0.3), jitter: 0.16 },
  events: [
    { on: "collision", layer: "rebound" },
    { on: "collision", layer: "ripples", chance: 0.015, surface: "water" },
  ],
  look: { ...DROP, size: about(0.014, 0.006), stretch: 0.022, opacity: swell(0.8, 0.4, 0.9) },
};

const spray: LayerInput = {
  name: "spray",
  life: about(0.55, 0.15),
  launch: { speed: about(2.3, 1.1), spread: 50 },
  forces: { gravity: 0.6, drag: 1.2 },
  look: {
    ...WATER,
    sprite: "spray",
    size: about(0.55, 0.2),
    sizeOverLife: ramp(0.6, 1.4),
    rotation: ANY_ANGLE,
    opacity: swell(0.75, 0.1, 0.5),
    softness: 0.08,
  },
};

const rebound: LayerInput = {
  name: "rebound",
  life: about(0.45, 0.2),
  launch: { speed: about(2.2, 1.1), spread: 55, align: "normal" },
  forces: { gravity: 1, drag: 0.4 },
  look: { ...DROP, size: about(0.013, 0.006), opacity: fade(0.9, 0.6) },
};

export const waterfall: EffectInput = {
  description: "A fall 1.6 m wide and 3 m high, which lands at its position in spray and ripples.",
  grab: { height: 1, radius: 1 },
  layers: [sheet, drops, spray, rebound, foam(0.8), ripples(2.2, 2.2), mist(1.7, 0.2)],
};
