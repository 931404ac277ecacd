import type { EffectInput, EffectStyleInput, LayerInput } from "../definition/schema";
import { about, ANY_ANGLE, fade, ramp, swell } from "./shared";
import { DROP, foam, mist, ripples, splashes, WATER } from "./water";

const GRAVITY = 9.81;
/** Water lives this much longer than it takes to fall back, to reach a basin below the nozzle. */
const EXTRA_SECONDS = 0.35;
const FALLING = { gravity: 1, drag: 0.1, wind: 1 };

interface Nozzle {
  name: string;
  /** Metres a second. */
  speed: number;
  /** Lengths of stream a second, over all its jets. */
  rate: number;
  /** Of a stream as it leaves, in metres. */
  width: number;
  opacity?: number;
  launch?: LayerInput["launch"];
  emitter?: LayerInput["emitter"];
}

/** Water that leaves as a stream, breaks up as it flies and sheds drops. */
function stream({ name, speed, rate, width, opacity = 0.55, launch, emitter }: Nozzle): LayerInput {
  return {
    name,
    life: (2 * speed) / GRAVITY + EXTRA_SECONDS,
    emitter,
    emission: { rate },
    launch: { speed: about(speed, 0.012 * speed), jitter: 0.02, ...launch },
    forces: FALLING,
    collision: { response: "die" },
    events: [
      { on: "path", layer: "drops", rate: 3, chance: Math.min(1, 200 / rate) },
      { on: "collision", layer: "splashes", chance: Math.min(1, 90 / rate) },
      { on: "collision", layer: "ripples", chance: Math.min(1, 9 / rate), surface: "water" },
      { on: "collision", layer: "foam", chance: Math.min(1, 30 / rate) },
    ],
    look: {
      ...WATER,
      sprite: "stream",
      billboard: "stretched",
      mirror: true,
      stretch: 0.045,
      size: about(width, 0.2 * width),
      sizeOverLife: ramp(1, 2),
      aspect: 1.6,
      opacity: fade(opacity, 0.9),
    },
  };
}

const drops: LayerInput = {
  name: "drops",
  life: about(0.9, 0.3),
  launch: { inherit: 0.96, jitter: 0.22 },
  forces: { ...FALLING, drag: 0.3 },
  collision: { response: "die" },
  look: { ...DROP, size: about(0.01, 0.005), opacity: swell(0.9, 0.2, 0.8) },
};

const LANDING: LayerInput[] = [
  drops,
  splashes(0.2),
  ripples(0.8, 1.5),
  { ...foam(0.4), events: [{ on: "birth", layer: "mist", chance: 0.15 }] },
  mist(0.9, 0.09),
];

function style(height: number, ...layers: LayerInput[]): EffectStyleInput {
  return { layers: [...layers, ...LANDING], grab: { height, radius: 0.6 } };
}

/** The white water that tumbles from the top of a tall jet. */
const plume: LayerInput = {
  name: "plume",
  life: 1.5,
  emission: { rate: 60 },
  launch: { speed: about(6.9, 0.4), spread: 5 },
  forces: { ...FALLING, drag: 0.2 },
  collision: { response: "die" },
  look: {
    ...WATER,
    sprite: "spray",
    size: about(0.3, 0.08),
    sizeOverLife: ramp(0.15, 1.7),
    rotation: ANY_ANGLE,
    spin: about(0, 60),
    opacity: swell(0.5, 0.3, 0.7),
    softness: 0.05,
  },
};

const jet = style(
  0.8,
  stream({
    name: "jet",
    speed: 7,
    rate: 220,
    width: 0.055,
    launch: { speed: about(7, 0.25), spread: 2 },
  }),
  plume,
  stream({
    name: "arcs",
    speed: 4.5,
    rate: 560,
    width: 0.026,
    launch: { spread: 15, innerSpread: 15, jets: 8 },
  }),
);

const dome = style(
  0.5,
  stream({ name: "stem", speed: 3.6, rate: 70, width: 0.07, launch: { spread: 1 } }),
  stream({
    name: "veil",
    speed: 2.3,
    rate: 900,
    width: 0.085,
    opacity: 0.13,
    emitter: { offset: [0, 0.65, 0] },
    launch: { spread: 52, innerSpread: 51, jitter: 0.01 },
  }),
);

const fan = style(
  0.7,
  stream({
    name: "fan",
    speed: 5.8,
    rate: 770,
    width: 0.032,
    launch: { pattern: "fan", spread: 28, jets: 11 },
  }),
);

const DANCERS = 6;
const DANCE_RADIUS = 0.9;
const DANCE_SECONDS = 4;

const dancing = style(
  0.8,
  stream({
    name: "middle",
    speed: 7.6,
    rate: 160,
    width: 0.05,
    launch: { spread: 1.2, pulse: { depth: 0.5, period: DANCE_SECONDS } },
  }),
  ...Array.from({ length: DANCERS }, (_, index) => {
    const phase = index / DANCERS;
    const angle = 2 * Math.PI * phase;
    return stream({
      name: `dancer ${index + 1}`,
      speed: 6,
      rate: 90,
      width: 0.032,
      emitter: { offset: [DANCE_RADIUS * Math.cos(angle), 0, DANCE_RADIUS * Math.sin(angle)] },
      launch: {
        sway: { angle: 11, period: DANCE_SECONDS / 2, phase, circle: true },
        pulse: { depth: 0.3, period: DANCE_SECONDS, phase },
      },
    });
  }),
);

export const fountain: EffectInput = {
  description: "Streams of water up to 2.5 m high, which break into drops and splash.",
  style: "jet",
  ...jet,
  styles: { dome, fan, dancing },
};
