import { lerp, smoothstep } from "../../core/scalar";
import { radiusOf, type SpriteRecipe } from "./recipe";

/** A puff that rolls: its heads well up from the middle, turn over at the rim and fray to wisps. */
export const smoke: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 32,
  createPainter:
    ({ billows, rough, smooth }) =>
    (texel, x, y, time) => {
      const radius = radiusOf(x, y);
      if (radius >= 1) return;
      const eddy = 0.03 + 0.2 * time;
      const u = x + eddy * smooth.at(0.3 * x + 0.1, 0.3 * y - 0.2 * time);
      const v = y + eddy * smooth.at(0.3 * x + 0.6, 0.3 * y + 0.4 - 0.2 * time);
      const spread = (0.3 - 0.09 * time) * (1 + 0.3 * radius * radius);
      const heads = billows.at(spread * u + 0.7, spread * v + 0.15 - 0.22 * time);
      const wisps = rough.at(0.4 * u + 0.3, 0.4 * v - 0.3 * time);
      const body = 0.5 + 0.45 * heads + (0.08 + 0.2 * time) * wisps - radius;
      const thickness = lerp(1, 0.62 + 0.5 * wisps, 0.25 + 0.75 * time);
      const edge = smoothstep(0, 0.22 + 0.42 * time, body) * smoothstep(1, 0.8, radius);
      texel.alpha = edge * thickness;
      texel.shade = 0.55 + 0.45 * heads;
      texel.height = lerp(0.26, 0.17, time) * heads + 0.42 * (1 - radius * radius);
    },
};

/** Four heaps of cumulus, each with a flat, shaded base and a cauliflower top. */
export const cloud: SpriteRecipe = {
  width: 256,
  height: 128,
  frames: 4,
  createPainter:
    ({ billows, rough, smooth }) =>
    (texel, x, y, time) => {
      const u = 0.62 * x + 1.3 * time;
      const v = 0.31 * y + 2.7 * time;
      const heads = billows.at(u, v);
      const wisps = rough.at(1.3 * u, 1.8 * v);
      const aboveBase = y + 0.42;
      const towers = 1.25 + 0.3 * smooth.at(0.5 * u, time);
      const radius = radiusOf(x, aboveBase / (aboveBase > 0 ? towers : 0.5));
      const body = 0.56 + 0.38 * heads + 0.08 * wisps - radius;
      const crispness = lerp(0.55, 0.2, smoothstep(-0.1, 0.5, aboveBase));
      const frame = smoothstep(1, 0.85, Math.abs(x)) * smoothstep(1, 0.85, Math.abs(y));
      texel.alpha = smoothstep(0, crispness, body) * frame;
      texel.shade = lerp(0.62, 1, smoothstep(-0.2, 0.7, aboveBase)) * (0.84 + 0.16 * heads);
      texel.height = 0.075 * heads + 0.2 * (1 - Math.min(radius, 1.1) ** 2);
    },
};

/** Thin, drifting strands with no edge to them, as a loop. */
export const mist: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: 8,
  createPainter:
    ({ rough, smooth }) =>
    (texel, x, y, time) => {
      const falloff = Math.max(0, 1 - x * x - y * y) ** 2;
      const driftX = 0.03 * Math.cos(2 * Math.PI * time);
      const driftY = 0.03 * Math.sin(2 * Math.PI * time);
      const swirl = 0.07 * smooth.at(0.25 * x - driftX, 0.25 * y + driftY);
      const strands = rough.at(0.22 * x + driftX + swirl, 0.34 * y + driftY + swirl);
      texel.alpha = falloff * smoothstep(-0.9, 0.8, strands);
      texel.height = 0.12 * falloff + 0.03 * strands;
    },
};
