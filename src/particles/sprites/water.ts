import { lerp, smoothstep } from "../../core/scalar";
import { bell, radiusOf, type SpriteRecipe } from "./recipe";

const SPLASH_DROPS = 13;

/** A bead of water: clear in the middle, with a glint. Stretched, it is a streak of rain. */
export const drop: SpriteRecipe = {
  width: 64,
  height: 64,
  frames: 1,
  createPainter: () => (texel, x, y) => {
    const radius = radiusOf(x, y);
    texel.alpha = smoothstep(0.95, 0.45, radius);
    texel.shade = 0.6 + 0.4 * bell(radiusOf(x + 0.15, y - 0.3), 0.4);
    texel.height = 0.4 * (1 - Math.min(radius, 1) ** 2);
  },
};

/** A length of running water: glassy ropes at first, which neck and break into beads. */
export const stream: SpriteRecipe = {
  width: 64,
  height: 128,
  frames: 16,
  createPainter:
    ({ rough, smooth }) =>
    (texel, x, y, time) => {
      const bent = x + 0.14 * smooth.at(0.2 + 0.1 * time, 0.25 * y);
      const body = (1 - (bent / 0.85) ** 2) * smoothstep(1, 0.35, Math.abs(y));
      if (body <= 0) return;
      const ropes = rough.at(0.4 * bent + 0.5, 0.1 * y + 0.12 * time);
      const beads = smooth.at(0.8 * bent, 1.1 * y + 0.1 * time);
      const water = 0.9 * body + 0.4 * ropes + 0.55 * time * beads - lerp(0.1, 0.88, time);
      texel.alpha = smoothstep(0, lerp(0.5, 0.16, time), water) * smoothstep(0, 0.3, body);
      texel.shade = lerp(0.3 + 0.3 * time, 1, smoothstep(-0.2, 0.55, ropes + 0.5 * beads));
      texel.height = 0.3 * Math.max(water, 0);
    },
};

/** A clot of white water that flies apart into droplets. */
export const spray: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 16,
  createPainter:
    ({ rough, smooth }) =>
    (texel, x, y, time) => {
      const body = 1 - x * x - y * y;
      if (body <= 0) return;
      const spread = lerp(1, 0.75, time);
      const clots = rough.at(0.4 * spread * x + 0.2, 0.3 * spread * y);
      const specks = smooth.at(2.9 * spread * x + 0.3 * clots, 2.3 * spread * y + 0.2 * x);
      const grain = rough.at(1.1 * spread * x + 0.6, 0.9 * spread * y);
      const water = body + 0.45 * clots + 0.4 * specks + 0.3 * grain - lerp(0.72, 1.3, time);
      const haze = 0.22 * body * body * (1 + clots) * (1 - 0.6 * time);
      texel.alpha = (0.85 * smoothstep(0, 0.35, water) + haze) * smoothstep(0, 0.3, body);
      texel.shade = 0.8 + 0.3 * grain;
      texel.height = 0.2 * body + 0.04 * clots;
    },
};

/** The crown that a drop throws up, seen from the side, standing on the sprite's foot. */
export const splash: SpriteRecipe = {
  width: 64,
  height: 64,
  frames: 16,
  createPainter: ({ smooth }, random) => {
    const drops = Array.from({ length: SPLASH_DROPS }, (_, index) => ({
      reach: lerp(-0.85, 0.85, (index + random.next()) / SPLASH_DROPS),
      rise: random.between(0.7, 1.7),
      radius: random.between(0.025, 0.05),
    }));
    return (texel, x, y, time) => {
      const up = y + 0.92;
      const flight = lerp(0.12, 0.9, time);
      const lean = x / (0.2 + 0.35 * time + 0.35 * Math.max(up, 0));
      const spikes = 0.7 + 0.45 * smooth.at(0.7 * lean, 0.3);
      const wallHeight = 0.9 * spikes * Math.sin(Math.PI * Math.min(1, 1.4 * flight)) + 0.001;
      const wall = smoothstep(1, 0.6, up / wallHeight) * smoothstep(1, 0.8, Math.abs(lean));
      texel.alpha = wall * smoothstep(0, 0.1, up) * (0.2 + 0.4 * lean * lean);
      for (const { reach, rise, radius } of drops) {
        const offsetX = x - reach * (0.2 + 0.85 * flight);
        if (Math.abs(offsetX) > 3 * radius) continue;
        const offsetY = up - 4 * rise * flight * (1 - flight);
        texel.alpha += bell(radiusOf(offsetX, 0.7 * offsetY), radius);
      }
    };
  },
};

/** Rings on water, the outermost the strongest. */
export const ripple: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 1,
  createPainter: (noise) => (texel, x, y) => {
    const wobble = noise.smooth.at(0.3 * x, 0.3 * y);
    const radius = radiusOf(x, y) + 0.015 * wobble;
    const crests =
      bell(radius - 0.86, 0.04) +
      0.55 * bell(radius - 0.66, 0.04) +
      0.25 * bell(radius - 0.47, 0.04);
    texel.alpha = crests * smoothstep(-0.9, 0.6, wobble);
    texel.height = 0.03 * crests;
  },
};
