import { lerp, smoothstep } from "../../core/scalar";
import { bell, radiusOf, type SpriteRecipe } from "./recipe";

/**
 * Tongues of flame, as a loop. Noise that climbs a whole number of tiles in one loop bends a
 * tapering body and eats into it, more with height, so that tips fork and tear off.
 */
export const flame: SpriteRecipe = {
  width: 128,
  height: 256,
  frames: 40,
  createPainter:
    ({ smooth, rough }) =>
    (texel, x, y, time) => {
      const up = (y + 1) / 2;
      const frame = smoothstep(1, 0.8, Math.abs(x)) * smoothstep(1, 0.88, up);
      const climb = 0.8 * Math.sqrt(up + 0.15) - time;
      const sway = smooth.at(0.13 * x + 0.3, climb) * (0.04 + 0.34 * up);
      const bent = x + sway;
      const taper = 1 - (bent / lerp(0.8, 0.42, up)) ** 2 - 1.25 * up;
      if (taper < -0.9) return;
      const curl = smooth.at(0.36 * x + 0.7, 1.7 * up - 2 * time) * (0.02 + 0.1 * up);
      const tongues = rough.at(0.3 * (bent + curl), climb + 0.37);
      const fuel = taper + tongues * (0.3 + 0.75 * up);
      if (fuel <= 0) return;
      // A flame is a hollow sheet, which looks brighter where it is seen edge on.
      const folds = bell(smooth.at(0.42 * (bent + 1.5 * curl) + 0.5, climb) + 0.3 * tongues, 0.24);
      const heat = 0.22 + 0.4 * smoothstep(0, 1, fuel) + 0.38 * folds + 0.22 * bell(fuel, 0.2);
      const foot = smoothstep(0, 0.2, up - 0.13 * x * x + 0.03 * tongues - 0.02);
      texel.alpha = smoothstep(0, 0.13, fuel) * frame * foot;
      texel.shade = heat;
    },
};

/** One calm flame, as a loop: dim at the wick, brightest above it, with a swaying tip. */
export const candle: SpriteRecipe = {
  width: 64,
  height: 128,
  frames: 16,
  createPainter: () => (texel, x, y, time) => {
    const phase = 2 * Math.PI * time;
    const up = (y + 0.92) / (1.74 + 0.08 * Math.sin(2 * phase + 1));
    if (up <= 0 || up >= 1) return;
    const bent = x + 0.16 * up * up * Math.sin(phase - 3 * up);
    const halfWidth = 1.7 * Math.sqrt(up) * (1 - up) ** 0.9;
    const inside = 1 - Math.abs(bent) / halfWidth;
    const wick = bell(bent, 0.32) * bell(up - 0.1, 0.17);
    texel.alpha = smoothstep(0, 0.35, inside) * lerp(0.25, 1, smoothstep(0, 0.3, up));
    texel.shade = lerp(0.45, 1, smoothstep(0.1, 0.7, inside)) * (1 - 0.8 * wick);
  },
};

/** A ball of burning gas that boils outwards. Soot forms on its heads; the creases stay hot. */
export const fireball: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 16,
  createPainter:
    ({ billows, rough }) =>
    (texel, x, y, time) => {
      const radius = radiusOf(x, y);
      if (radius >= 1) return;
      const spread = (0.36 - 0.12 * time) * (1 + 0.35 * radius * radius);
      const heads = billows.at(spread * x + 0.2, spread * y + 0.6 - 0.08 * time);
      const grain = rough.at(1.3 * spread * x, 1.3 * spread * y - 0.15 * time);
      const body = 0.38 + 0.56 * heads + 0.07 * grain - radius;
      texel.alpha = smoothstep(0, 0.14 + 0.25 * time, body) * smoothstep(1, 0.9, radius);
      const soot = smoothstep(0.35, 1, heads + 0.35 * grain) * lerp(0.6, 0.95, time);
      texel.shade = (1 - soot) * lerp(0.45, 1, smoothstep(0, 0.5, body));
      texel.height = 0.3 * heads + 0.45 * (1 - radius * radius);
    },
};
