import { smoothstep } from "../../core/scalar";
import { bell, radiusOf, type SpriteRecipe } from "./recipe";

/** A round spot with a soft edge, the same as a point is drawn with. */
export const dot: SpriteRecipe = {
  width: 64,
  height: 64,
  frames: 1,
  createPainter: () => (texel, x, y) => {
    texel.alpha = Math.max(0, 1 - x * x - y * y) ** 2;
  },
};

/** A lamp in haze: a small core and a wide skirt that falls with the square of distance. */
export const glow: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 1,
  createPainter: () => (texel, x, y) => {
    const radius = radiusOf(x, y);
    const skirt = 1 / (1 + (radius / 0.16) ** 2);
    texel.alpha = skirt * smoothstep(1, 0.1, radius);
  },
};

/** A glint: four long rays, four short ones and a core. */
export const star: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 1,
  createPainter: () => {
    const ray = (along: number, across: number, reach: number): number =>
      bell(across, 0.022) * Math.max(0, 1 - Math.abs(along) / reach) ** 2.5;
    return (texel, x, y) => {
      const radius = radiusOf(x, y);
      const u = (x + y) * Math.SQRT1_2;
      const v = (x - y) * Math.SQRT1_2;
      const rays = ray(x, y, 1) + ray(y, x, 1) + 0.5 * (ray(u, v, 0.6) + ray(v, u, 0.6));
      const haze = (0.5 * smoothstep(0.9, 0, radius)) / (1 + (radius / 0.09) ** 2);
      texel.alpha = 0.7 * rays + bell(radius, 0.11) + haze;
    };
  },
};

/** A halo or a shock wave: sharp outside, trailing off inwards. */
export const ring: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 1,
  createPainter: (noise) => (texel, x, y) => {
    const radius = radiusOf(x, y);
    const band = bell(radius - 0.8, radius > 0.8 ? 0.075 : 0.2);
    const spokes = noise.rough.at((0.5 * x) / radius, (0.5 * y) / radius);
    texel.alpha = band * (0.8 + 0.2 * spokes);
    texel.height = 0.2 * band;
  },
};

/** A shaft of light from the foot, which widens, thins out and shows dust drifting through it. */
export const beam: SpriteRecipe = {
  width: 128,
  height: 256,
  frames: 2,
  createPainter: (noise) => (texel, x, y, time) => {
    const along = (y + 1) / 2;
    const halfWidth = 0.1 + 0.88 * along;
    const across = x / halfWidth;
    const rays = 0.8 + 0.28 * noise.rough.at(0.3 * across + time, 0.05 * along + time);
    const body = smoothstep(1, 0.35, Math.abs(across)) * (0.55 + 0.45 * bell(across, 0.4));
    const thinning = (0.1 / halfWidth) * smoothstep(1, 0.25, along);
    texel.alpha = body * rays * thinning * smoothstep(0, 0.015, along);
  },
};
