import type { EffectInput, LayerInput } from "../definition/schema";
import { about, fade, ramp, swell } from "./shared";
import { foam, GLINTING_DROP, mist, ripples, spray, WATER } from "./water";

/** Water leaves a lip 3 m up and far enough back that it lands on the effect's position. */
const OVER_THE_LIP = {
  life: 1.1,
  emitter: { shape: "line", length: 1.45, offset: [0, 3, 0.85] },
  launch: { direction: [0, 0, -1], speed: about(1.1, 0.08), jitter: 0.03 },
  forces: { gravity: 1, drag: 0.05 },
  collision: { response: "die" },
} satisfies Partial<LayerInput>;

const sheet: LayerInput = {
  name: "sheet",
  ...OVER_THE_LIP,
  emission: { rate: 170 },
  events: [
    { on: "collision", layer: "spray", chance: 0.7 },
    { on: "collision", layer: "foam", chance: 0.13 },
    { on: "collision", layer: "mist", chance: 0.05 },
  ],
  look: {
    ...WATER,
    sprite: "cascade",
    billboard: "stretched",
    mirror: true,
    stretch: 0.17,
    size: about(0.3, 0.08),
    sizeOverLife: ramp(0.7, 1.9),
    aspect: ramp(0.1, 1),
    color: [
      [0, "#adc3ca"],
      [0.45, "#e2f0fa"],
    ],
    opacity: swell(0.85, 0.1, 0.9),
    softness: 0.04,
  },
};

/** The smooth, dark water at the lip, before it has taken in air. */
const veil: LayerInput = {
  name: "veil",
  ...OVER_THE_LIP,
  life: 0.5,
  emitter: { ...OVER_THE_LIP.emitter, length: 1.55, offset: [0, 2.97, 0.92] },
  emission: { rate: 300 },
  launch: { ...OVER_THE_LIP.launch, jitter: 0 },
  look: {
    ...WATER,
    sprite: "stream",
    flipbook: { cycles: 0.3 },
    billboard: "stretched",
    stretch: 0.16,
    size: about(0.09, 0.03),
    aspect: 0.3,
    color: "#8aa3ab",
    opacity: fade(0.55, 0.4),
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
  look: {
    ...GLINTING_DROP,
    size: about(0.01, 0.005),
    stretch: 0.022,
    opacity: swell(0.8, 0.4, 0.9),
  },
};

const rebound: LayerInput = {
  name: "rebound",
  life: about(0.45, 0.2),
  launch: { speed: about(2.2, 1.1), spread: 55, align: "normal" },
  forces: { gravity: 1, drag: 0.4 },
  look: { ...GLINTING_DROP, size: about(0.011, 0.005), opacity: fade(0.9, 0.6) },
};

export const waterfall: EffectInput = {
  description: "A fall 1.6 m wide and 3 m high, which lands at its position in spray and ripples.",
  grab: { height: 1, radius: 1 },
  layers: [
    sheet,
    veil,
    drops,
    spray(0.65, 2.5),
    rebound,
    foam(1.1),
    ripples(2.4, 2.4),
    mist(1.9, 0.24),
  ],
};
