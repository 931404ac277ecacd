// One scenario for each behaviour of the kernel. Both simulators play them all, and must agree.
import { box, joinSoups, level } from "./soups";

const SPRAY = {
  name: "spray",
  life: { mean: 1, variance: 0.4 },
  emission: { rate: 200 },
  launch: { speed: { mean: 3, variance: 1 }, spread: 40 },
};
const FALLING = {
  ...SPRAY,
  emitter: { shape: "disc", radius: 1.5, offset: [0, 2.5, 0] },
  launch: { speed: 3, direction: [0.3, -1, 0], spread: 20 },
  forces: { gravity: 1 },
};
const CHILD = {
  name: "child",
  life: { mean: 0.5, variance: 0.2 },
  launch: { speed: 1, spread: 180 },
};
const TETRAHEDRON = {
  positions: [0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 1],
  indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
};

const spray = (changes, more = {}) => ({ layers: [{ ...SPRAY, ...changes }], ...more });
const launch = (changes) => spray({ launch: { ...SPRAY.launch, ...changes } });
const shape = (emitter) =>
  spray({ emitter, launch: { outward: 1 } }, { settings: { heading: 30 } });
const feeding = (parent, event, child = {}) => ({
  layers: [
    { ...parent, events: [{ layer: "child", ...event }] },
    { ...CHILD, ...child },
  ],
});
const dragging = (effect, step) => effect.move([step * 0.1, 0, Math.sin(step / 5)]);

/** A floor with a step, a 2 cm roof over part of it, and a pool. */
export const ENVIRONMENT = {
  solid: joinSoups(
    level(0, 8),
    box([0.8, 0, -2], [2, 0.4, 2]),
    box([-2, 1.5, -2], [-0.5, 1.52, 2]),
  ),
  water: [level(0.2, 0.6)],
};
export const WIND = { velocity: [2, 0, 1], gusts: 0.8 };
export const VISITOR = { position: [0.3, 0, 0.2], velocity: [1, 0, 0] };
export const VIEWER = {
  position: [0, 1, 4],
  forward: [0, 0, -1],
  up: [0, 1, 0],
  fov: 30,
  aspect: 1,
};

/** Effects that scenarios feed. */
export const FED_EFFECTS = {
  puff: {
    layers: [
      { ...CHILD, emission: { bursts: [{ count: 3 }] } },
      { ...CHILD, name: "other", emission: { bursts: [{ count: 2 }] } },
    ],
  },
};

/** Each has `layers`, and may have `settings` and something to do before `each` step. */
export const SCENARIOS = {
  "point emitter": shape({ shape: "point" }),
  "line emitter": shape({ shape: "line", length: 2 }),
  "disc emitter": shape({ shape: "disc", radius: 1 }),
  "box emitter": shape({ shape: "box", size: [1, 2, 3], offset: [1, 1, 0] }),
  "sphere emitter": shape({ shape: "sphere", radius: 1, thickness: 0.3 }),
  "cone emitter": shape({ shape: "cone", radius: 1, height: 2 }),
  "ring emitter": shape({ shape: "ring", radius: 1, thickness: 0.1 }),
  "mesh emitter": shape({ shape: "mesh", ...TETRAHEDRON }),

  "varying rate": spray({ emission: { rate: { mean: 3000, variance: 2000 } }, life: 0.1 }),
  bursts: spray({ emission: { bursts: [{ count: { mean: 40, variance: 10 }, every: 0.25 }] } }),
  "emission by distance": spray({ emission: { perMetre: 20 } }, { each: dragging }),
  "emission by screen area": spray({ emission: { rate: 400, screenArea: 1 }, life: 0.1 }),
  "size and intensity": spray(
    { forces: { gravity: 1, drag: 1 } },
    { settings: { size: 2, intensity: 0.5 } },
  ),

  "hollow cone of jets": launch({ innerSpread: 40, jets: 7 }),
  fan: launch({ pattern: "fan" }),
  "fan of jets": launch({ pattern: "fan", jets: 5 }),
  jitter: launch({ jitter: 1 }),
  "sway and pulse": launch({
    sway: { angle: 30, period: 1, circle: true },
    pulse: { depth: 0.5, period: 0.7 },
  }),
  "inherited velocity": { ...launch({ inherit: 0.5 }), each: dragging },

  gravity: spray({ forces: { gravity: 1 } }),
  "drag and gusting wind": spray({ forces: { drag: 3 } }),
  "buoyancy that cools": spray({ forces: { buoyancy: 4, cooling: 0.8 } }),
  "terminal speed": spray({ forces: { gravity: 2, terminalSpeed: 3.5 } }),
  "curl noise": spray({ forces: { drag: 2, turbulence: { strength: 4, size: 0.8, speed: 1 } } }),
  vortex: spray({ forces: { vortex: { strength: 5, pull: 2, axis: [0.2, 1, 0] } } }),
  attractor: spray({ forces: { attractor: { strength: 8, offset: [1, 1, 0] } } }),
  "parting round the visitor": spray({ forces: { visitor: 6 } }),
  "attached particles": spray({ motion: "attached" }, { each: dragging }),

  "death by fading": spray({
    look: {
      opacity: [
        [0, 1],
        [0.5, 0],
      ],
    },
  }),
  "death by cooling until dark": spray({
    look: {
      heat: {
        energy: [
          [0, 0.5],
          [0.2, 1],
          [0.6, 0],
        ],
      },
    },
  }),
  "death by slowing": spray({ forces: { drag: 3, wind: 0 }, death: { slowerThan: 1 } }),
  "death out of bounds": spray(
    { death: { bounds: { min: [-0.3, -1, -1], max: [1, 2, 1] } } },
    { settings: { heading: 30 } },
  ),
  "death out of view": spray({ death: { outOfView: true }, emitter: { offset: [0, 1, 0] } }),
  "death at rest": spray({
    ...FALLING,
    collision: { bounce: 0, friction: 1 },
    death: { atRest: true },
  }),

  bounce: spray({ ...FALLING, collision: { bounce: 0.5, friction: 0.3 } }),
  stick: spray({ ...FALLING, collision: { response: "stick", with: "solid" } }),
  "dying on water": spray({ ...FALLING, collision: { response: "die", with: "water" } }),
  "bouncing between storeys": spray({
    emitter: { offset: [-1.2, 0.7, 0] },
    launch: { speed: 6, spread: 25 },
    forces: { gravity: 1 },
    collision: { bounce: 0.7 },
  }),
  "rising out of water": spray({
    emitter: { offset: [0, 0.05, 0] },
    launch: { speed: 3, spread: 10 },
    forces: { gravity: 1 },
    collision: { response: "die" },
  }),
  "floating on water": spray({ ...FALLING, collision: { response: "stick" } }),

  "birth event": feeding(SPRAY, { on: "birth", count: 2, chance: 0.5 }),
  "path event": feeding({ ...SPRAY, emission: { rate: 10 } }, { on: "path", rate: 25 }),
  "dense path event": feeding(
    { ...SPRAY, emission: { rate: 3 } },
    { on: "path", rate: 200, count: 1.5 },
  ),
  "collision event": feeding(
    { ...FALLING, collision: { response: "die" } },
    { on: "collision", surface: "solid" },
    { motion: "resting" },
  ),
  "splash about the normal": feeding(
    { ...FALLING, collision: {} },
    { on: "collision" },
    { launch: { speed: 1, spread: 50, align: "normal" } },
  ),
  "death event": feeding(
    { ...SPRAY, life: 0.3 },
    { on: "death", count: { mean: 2, variance: 1.5 } },
    { launch: { inherit: 0.5, jitter: 1 } },
  ),
  "even shell": feeding(
    { ...SPRAY, life: 0.3, emission: { rate: 5 } },
    { on: "death", count: 100 },
    { launch: { speed: 3, spread: 180, pattern: "even" } },
  ),
  "tilted ring": feeding(
    { ...SPRAY, life: 0.3, emission: { rate: 5 } },
    { on: "death", count: 40 },
    { launch: { speed: 3, spread: 90, innerSpread: 90, pattern: "even", align: "random" } },
  ),
  "cross about the velocity": feeding(
    { ...SPRAY, life: 0.3 },
    { on: "death", count: 4 },
    { launch: { speed: 3, spread: 90, innerSpread: 90, pattern: "even", align: "velocity" } },
  ),
  "cycle that dies out": spray({
    life: 0.2,
    events: [{ on: "death", layer: "spray", count: 2, chance: 0.3 }],
  }),
  "another effect": spray({
    life: 0.3,
    emission: { rate: 30 },
    events: [{ on: "death", effect: "puff" }],
  }),
  "rocket on the CPU with stars that crackle": {
    layers: [
      {
        ...SPRAY,
        life: 0.3,
        emission: { rate: 6 },
        look: { ribbon: { seconds: 0.2 } },
        events: [{ on: "death", layer: "stars", count: 50, signal: "burst" }],
      },
      { ...CHILD, name: "stars", events: [{ on: "death", layer: "child", count: 3 }] },
      CHILD,
    ],
  },
  trails: spray({ forces: { gravity: 1 }, look: { ribbon: { seconds: 0.5 } } }),
};

const mark = (name) => ({ name, life: 10, motion: "resting" });

/** Effects whose outcome can be counted. */
export const COUNTED_EFFECTS = {
  drops: {
    layers: [
      {
        ...FALLING,
        life: 5,
        emission: { rate: 1000, end: 1 },
        collision: { response: "die" },
        events: [{ on: "collision", layer: "splash" }],
      },
      mark("splash"),
    ],
  },
  shells: {
    layers: [
      {
        ...SPRAY,
        emission: { bursts: [{ count: 10 }] },
        events: [{ on: "death", layer: "star", count: 200 }],
      },
      mark("star"),
    ],
  },
  rain: {
    layers: [
      {
        name: "rain",
        life: 5,
        emitter: { shape: "box", size: [1, 1, 3], offset: [0, 6, 0] },
        emission: { rate: 3000 },
        launch: { speed: 30, direction: [0, -1, 0] },
        collision: { response: "stick" },
      },
    ],
  },
};
