/** The kinds of firework shell. */
import type { LayerInput } from "../definition/schema";
import type { LookInput } from "../look/schema";
import { about, fade, ramp, swell } from "./shared";

export const GOLD = "#ffb85c";
/** Each shell takes one of these, for all its stars. */
export const COLORS: LookInput = {
  palette: ["#ff3030", "#4dff66", "#4f7dff", "#ffb83d", "#ff45d4", "#7fb4ff"],
  paletteBy: "family",
};
export const STAR: LookInput = {
  ...COLORS,
  sprite: "glow",
  cover: 0.6,
  size: about(0.56, 0.14),
  sizeOverLife: fade(1, 0.6, 0.5),
  brightness: ramp(26, 15),
  opacity: fade(1, 0.7),
  twinkle: {
    rate: 9,
    depth: [
      [0.55, 0],
      [0.8, 0.9],
    ],
  },
};
export const BALL = { spread: 180, pattern: "even", align: "random", inherit: 0.25 } as const;
export const FALLING = { gravity: 0.3, drag: 1.5, wind: 0.4 };
/** A star goes out where it lands, so that none falls through a roof. */
export const BURNS_OUT = { response: "die" } as const;

/** What comes out of a shell. The first layer is fed `stars` particles at the burst. */
export interface Shell {
  stars: number;
  /** The colours of its flash. Default: those of `COLORS`. */
  flash?: LookInput;
  /** How many stars make a smaller, golden ball inside it. Default: none. */
  pistil?: number;
  layers: LayerInput[];
}

export const peony: Shell = {
  stars: 260,
  pistil: 80,
  layers: [
    {
      name: "peony",
      life: about(2.3, 0.4),
      launch: { ...BALL, speed: about(20, 1.3) },
      forces: FALLING,
      collision: BURNS_OUT,
      look: { ...STAR, ribbon: { seconds: 0.5, width: 0.13, brightness: 0.11, grain: 0.4 } },
    },
  ],
};

export const chrysanthemum: Shell = {
  stars: 170,
  layers: [
    {
      name: "chrysanthemum",
      life: about(2.2, 0.3),
      launch: { ...BALL, speed: about(21, 1) },
      forces: FALLING,
      collision: BURNS_OUT,
      events: [
        { on: "path", layer: "glitter", rate: 14 },
        { on: "death", layer: "crackle", count: 4 },
      ],
      look: {
        ...STAR,
        opacity: fade(1, 0.7, 0.15),
        ribbon: { seconds: 1.1, width: 0.15, brightness: 0.16, color: GOLD, grain: 0.7 },
      },
    },
    {
      name: "crackle",
      life: about(0.4, 0.25),
      launch: { speed: about(2.5, 1.5), spread: 180 },
      forces: { gravity: 0.3, drag: 3 },
      look: {
        sprite: "star",
        size: about(0.55, 0.2),
        color: "#ffe2b0",
        tint: 0,
        brightness: 6,
        opacity: swell(1, 0.7),
      },
    },
  ],
};

export const willow: Shell = {
  stars: 130,
  flash: { color: GOLD },
  layers: [
    {
      name: "willow",
      life: about(4.6, 0.7),
      launch: { ...BALL, speed: about(15, 3) },
      forces: { gravity: 0.36, drag: 1.3, wind: 0.4 },
      collision: BURNS_OUT,
      events: [{ on: "path", layer: "glitter", rate: 9 }],
      look: {
        sprite: "glow",
        size: 0.4,
        heat: { energy: ramp(1, 0.75), hot: 3100 },
        brightness: 7,
        opacity: fade(1, 0.65),
        ribbon: { seconds: 3.2, width: 0.26, brightness: 0.3, grain: 0.75 },
      },
    },
  ],
};

export const ring: Shell = {
  stars: 72,
  pistil: 50,
  layers: [
    {
      name: "ring",
      life: about(2.2, 0.15),
      launch: { ...BALL, speed: 19, spread: 90, innerSpread: 90, align: "velocity" },
      forces: { ...FALLING, gravity: 0.2 },
      collision: BURNS_OUT,
      look: { ...STAR, size: 0.65, ribbon: { seconds: 0.3, width: 0.12, brightness: 0.3 } },
    },
  ],
};

export const COMET: LookInput = {
  ...STAR,
  size: 0.6,
  ribbon: { seconds: 1, width: 0.2, brightness: 0.3, color: GOLD, grain: 0.6 },
};

export const crossette: Shell = {
  stars: 18,
  layers: [
    {
      name: "crossette",
      life: about(0.85, 0.06),
      launch: { ...BALL, speed: about(16, 1) },
      forces: { ...FALLING, drag: 1.2 },
      collision: BURNS_OUT,
      events: [
        { on: "path", layer: "glitter", rate: 30 },
        { on: "death", layer: "cross", count: 4 },
      ],
      look: { ...COMET, opacity: 1, sizeOverLife: 1, twinkle: undefined },
    },
    {
      name: "cross",
      life: about(1.4, 0.15),
      launch: { ...BALL, speed: 8, spread: 90, innerSpread: 90, align: "velocity" },
      forces: { ...FALLING, drag: 1.4 },
      collision: BURNS_OUT,
      events: [{ on: "path", layer: "glitter", rate: 18 }],
      look: COMET,
    },
  ],
};
