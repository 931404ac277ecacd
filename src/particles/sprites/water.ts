import { hash32 } from "../../core/random";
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

/**
 * How much of a point is covered by droplets that are scattered one to a unit cell.
 * @param share Of the cells that hold one.
 */
function droplets(u: number, v: number, share: number): number {
  const column = Math.floor(u);
  const row = Math.floor(v);
  const bits = hash32(column + 1024 * row + 0x9000);
  const presence = share - (bits & 255) / 255;
  if (presence <= 0) return 0;
  const radius = 0.14 + 0.2 * (((bits >>> 8) & 255) / 255) ** 2;
  const x = u - column - lerp(radius, 1 - radius, ((bits >>> 16) & 255) / 255);
  const y = v - row - lerp(radius, 1 - radius, (bits >>> 24) / 255);
  return smoothstep(radius, 0.45 * radius, radiusOf(x, y)) * smoothstep(0, 0.15, presence);
}

/** A length of running water: a glassy rod at first, which wobbles, necks and breaks into beads. */
export const stream: SpriteRecipe = {
  width: 64,
  height: 128,
  frames: 16,
  createPainter:
    ({ rough, smooth }) =>
    (texel, x, y, time) => {
      const broken = smoothstep(0.15, 0.85, time);
      const bent = x + 0.3 * broken * smooth.at(0.2 + 0.1 * time, 0.3 * y);
      const necks = smooth.at(0.6, 0.8 * y + 0.1 * time);
      const halfWidth = lerp(0.62, 0.02, broken) + (0.06 + 0.4 * broken) * necks;
      const across = halfWidth > 0.02 ? Math.abs(bent) / halfWidth : 1;
      const rod = smoothstep(1, 0.75, across);
      const beads = droplets(1.6 * x + 0.5, 4 * y, 0.85 * broken) * smoothstep(1, 0.8, Math.abs(x));
      // Clear water shows only at its edges and where it glints.
      const glints = smoothstep(0.1, 0.6, rough.at(0.35 * bent + 0.5, 0.3 * y + 0.9 * time));
      const shine = 0.22 + 0.3 * across * across + 0.65 * glints + 0.3 * broken;
      texel.alpha = Math.max(rod * (0.5 + 0.5 * shine), beads) * smoothstep(1, 0.5, Math.abs(y));
      texel.shade = lerp(Math.min(shine, 1), 1, beads);
      texel.height = 0.25 * rod * (1 - across * across);
    },
};

/** A patch of falling water: a streaked sheet, which tears into lace and then into drops. */
export const cascade: SpriteRecipe = {
  width: 128,
  height: 256,
  frames: 12,
  createPainter:
    ({ rough, billows }) =>
    (texel, x, y, time) => {
      const body = (1 - x * x) * (1 - y * y);
      const ropes = rough.at(0.55 * x + 0.2, 0.07 * y + 0.06 * time);
      const threads = rough.at(1.5 * x + 0.05 * ropes, lerp(0.1, 0.5, time) * y);
      const lace = 0.55 - billows.at(0.5 * x + 0.04 * threads, 0.4 * y + 0.25 * ropes * time);
      const white = body + 0.5 * ropes + 0.4 * threads + 1.3 * time * lace - lerp(0.4, 0.85, time);
      const froth = smoothstep(0, 0.7, white);
      const drops = droplets(13 * x, 8 * y + 3 * ropes, 0.8 * time * body);
      texel.alpha =
        Math.max(0.3 * body * (1 - time) + 0.8 * froth, drops) * smoothstep(0, 0.35, body);
      texel.shade = lerp(0.3 + 0.3 * time, 1, Math.max(froth * (0.8 + 0.4 * threads), drops));
      texel.height = 0.06 * ropes;
    },
};

/** A clot of white water that flies apart into droplets. */
export const spray: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 16,
  createPainter:
    ({ rough }) =>
    (texel, x, y, time) => {
      const body = 1 - x * x - y * y;
      if (body <= 0) return;
      const u = lerp(1, 0.72, time) * x;
      const v = lerp(1, 0.72, time) * y;
      const clots = rough.at(0.4 * u + 0.2, 0.4 * v);
      const grain = rough.at(1.6 * u + 0.6, 1.6 * v);
      const thickness = body * (0.8 + 0.6 * clots) * lerp(1, 0.45, time);
      const coarse = droplets(8 * (u + 0.4 * v), 8 * (v - 0.4 * u), 0.7 * thickness);
      const fine = droplets(17 * u, 17 * v, 1.2 * thickness);
      const froth = 0.8 * smoothstep(0.45, 1.2, thickness + 0.3 * grain) + 0.16 * thickness * body;
      texel.alpha = Math.max(coarse, 0.75 * fine + froth) * smoothstep(0, 0.2, body);
      texel.shade = Math.max(0.75 + 0.25 * grain, coarse);
      texel.height = 0.2 * body + 0.04 * clots;
    },
};

/** Froth on water, seen from above, whose holes open until only lace is left. */
export const foam: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 8,
  createPainter:
    ({ billows, rough }) =>
    (texel, x, y, time) => {
      const body = 1 - x * x - y * y;
      if (body <= 0) return;
      const grain = rough.at(0.9 * x, 0.9 * y);
      const holes = billows.at(0.9 * x + 0.03 * grain, 0.9 * y);
      const froth = 0.55 * body - holes + 0.16 * grain + lerp(0.4, 0.08, time);
      texel.alpha = smoothstep(-0.15, 0.45, froth) * smoothstep(0, 0.5, body);
      texel.shade = 0.85 + 0.15 * grain;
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
