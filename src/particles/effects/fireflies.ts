import type { EffectInput } from "../definition/schema";
import { about, swell } from "./shared";

export const fireflies: EffectInput = {
  description: "A swarm 6 m across that wanders, blinks and keeps out of the visitor's way.",
  sizing: "area",
  grab: { height: 1, radius: 0.8 },
  layers: [
    {
      name: "flies",
      life: about(9, 3),
      emitter: { shape: "box", size: [5, 1.5, 5], offset: [0, 1.1, 0] },
      emission: { rate: 7 },
      launch: { speed: 0.3, spread: 180 },
      forces: {
        drag: 1.2,
        wind: 0.03,
        turbulence: { strength: 0.7, size: 0.9, speed: 0.25 },
        attractor: { strength: 0.08, radius: 3, offset: [0, 1.1, 0] },
        visitor: 3,
      },
      collision: { bounce: 0.8, friction: 0 },
      look: {
        sprite: "glow",
        size: about(0.1, 0.035),
        palette: ["#d2ff4a", "#ecf75a", "#ffdf5c"],
        brightness: 8,
        opacity: swell(1, 0.1, 0.85),
        twinkle: { rate: 0.45, depth: 0.985 },
        light: { color: "#d2ff5a", intensity: 0.15, range: 5, offset: [0, 0.2, 0] },
      },
    },
  ],
};
