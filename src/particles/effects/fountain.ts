import type { Vec3 } from "../../core/geometry";
import { EARTH_GRAVITY } from "../definition/reach";
import type { EffectInput, EffectStyleInput, LayerInput } from "../definition/schema";
import type { LookInput } from "../look/schema";
import { about, ANY_ANGLE, fade, ramp, swell } from "./shared";
import { foam, GLINTING_DROP, mist, ripples, spray, WATER } from "./water";

/** Water lives this much longer than it takes to fall back, to reach a basin below the nozzle. */
const EXTRA_SECONDS = 0.35;
/** Water starts this far above the foot, so that a spout that is set a little high lets it out. */
const CLEARANCE = 0.05;
const FALLING = { gravity: 1, drag: 0.1, wind: 1 };

interface Nozzle {
  name: string;
  /** Metres a second. */
  speed: number;
  /** Lengths of stream a second, over all its jets. */
  rate: number;
  /** Of a stream as it leaves, in metres. */
  width: number;
  look?: LookInput;
  launch?: LayerInput["launch"];
  /** From the fountain's foot. */
  at?: Vec3;
}

/** Water that leaves as a stream, breaks up as it flies and sheds drops. */
function stream({ name, speed, rate, width, look, launch, at = [0, 0, 0] }: Nozzle): LayerInput {
  const [x, y, z] = at;
  return {
    name,
    life: (2 * speed) / EARTH_GRAVITY + EXTRA_SECONDS,
    emitter: { offset: [x, y + CLEARANCE, z] },
    emission: { rate },
    launch: { speed: about(speed, 0.005 * speed), jitter: 0.012, ...launch },
    forces: FALLING,
    collision: { response: "die" },
    events: [
      { on: "path", layer: "drops", rate: 3, chance: Math.min(0.7, 300 / rate) },
      { on: "collision", layer: "spray", chance: Math.min(0.5, 200 / rate) },
      { on: "collision", layer: "ripples", chance: Math.min(0.03, 9 / rate), surface: "water" },
      { on: "collision", layer: "foam", chance: Math.min(0.08, 24 / rate) },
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
      opacity: fade(0.85, 0.9),
      ...look,
    },
  };
}

const drops: LayerInput = {
  name: "drops",
  life: about(0.9, 0.3),
  launch: { inherit: 0.96, jitter: 0.22 },
  forces: { ...FALLING, drag: 0.3 },
  collision: { response: "die" },
  look: { ...GLINTING_DROP, size: about(0.009, 0.004), opacity: swell(0.9, 0.2, 0.8) },
};

const LANDING: LayerInput[] = [
  drops,
  spray(0.24, 1.7),
  ripples(0.8, 1.5),
  { ...foam(0.55), events: [{ on: "birth", layer: "mist", chance: 0.15 }] },
  mist(0.9, 0.09),
];

/** A fountain is lit from within, which shows after dark. */
function style(height: number, layers: LayerInput[]): EffectStyleInput {
  const lamp: LayerInput = {
    name: "lamp",
    life: 1,
    emitter: { offset: [0, height, 0] },
    emission: { rate: 1, fixed: true },
    look: { billboard: "none", light: { color: "#ffeed6", intensity: 3.2, range: 13 } },
  };
  return { layers: [...layers, ...LANDING, lamp], grab: { height, radius: 0.6 } };
}

/** The white water that tumbles from the top of a tall jet. */
const plume: LayerInput = {
  name: "plume",
  life: 1.5,
  emitter: { offset: [0, CLEARANCE, 0] },
  emission: { rate: 130 },
  launch: { speed: about(6.9, 0.4), spread: 4 },
  forces: { ...FALLING, drag: 0.2 },
  collision: { response: "die" },
  look: {
    ...WATER,
    sprite: "spray",
    size: about(0.27, 0.07),
    sizeOverLife: ramp(0.15, 1.7),
    rotation: ANY_ANGLE,
    spin: about(0, 60),
    opacity: swell(0.8, 0.3, 0.7),
    softness: 0.05,
  },
};

const jet = style(0.8, [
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
    speed: 4.9,
    rate: 560,
    width: 0.03,
    launch: { spread: 17, innerSpread: 17, jets: 8 },
  }),
]);

const dome = style(0.5, [
  stream({ name: "stem", speed: 4, rate: 70, width: 0.07, launch: { spread: 1 } }),
  stream({
    name: "veil",
    speed: 2.6,
    rate: 620,
    width: 0.13,
    look: { sprite: "cascade", stretch: 0.1, opacity: fade(0.3, 0.9), flipbook: { cycles: 1 } },
    at: [0, 0.76, 0],
    launch: { spread: 52, innerSpread: 51, jitter: 0.01 },
  }),
]);

const fan = style(0.7, [
  stream({
    name: "fan",
    speed: 6.3,
    rate: 770,
    width: 0.038,
    launch: { pattern: "fan", spread: 22, jets: 11 },
  }),
]);

const DANCERS = 9;
/** Between neighbours in their row, in metres. */
const DANCER_SPACING = 0.42;
const DANCE_SECONDS = 5;

/** One of a row of jets that sway together, while a wave of height runs along them. */
function dancer(index: number): LayerInput {
  const fromMiddle = index - (DANCERS - 1) / 2;
  return stream({
    name: `dancer ${index + 1}`,
    speed: 7.3,
    rate: 105,
    width: 0.04,
    at: [DANCER_SPACING * fromMiddle, 0, 0],
    launch: {
      direction: [0.02 * fromMiddle, 1, -0.05],
      sway: { angle: 7, period: DANCE_SECONDS, phase: index / (4 * DANCERS) },
      pulse: { depth: 0.24, period: 1.5 * DANCE_SECONDS, phase: index / DANCERS },
    },
  });
}

const dancing = style(
  1,
  Array.from({ length: DANCERS }, (_, index) => dancer(index)),
);

export const fountain: EffectInput = {
  description: "Streams of water up to 3 m high, which break into drops and splash.",
  style: "jet",
  ...jet,
  styles: { dome, fan, dancing },
};
