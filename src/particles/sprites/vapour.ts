import { lerp, smoothstep } from "../../core/scalar";
import { addEddies, Flow } from "./flow";
import { radiusOf, type SpriteRecipe } from "./recipe";

const SMOKE_FRAMES = 32;

/** A puff that rolls: its heads well up from the middle, and eddies draw them out into wisps. */
export const smoke: SpriteRecipe = {
  width: 128,
  height: 128,
  frames: SMOKE_FRAMES,
  createPainter: ({ billows, rough, smooth }) => {
    const flow = new Flow(SMOKE_FRAMES, (velocity, x, y, time) => {
      const welling = 0.9 * Math.max(0.5 - x * x - y * y, -0.15);
      velocity.x = welling * x;
      velocity.y = welling * y;
      addEddies(velocity, smooth, 0.26 * x + 0.1, 0.26 * y - 0.1 * time, 0.24);
      addEddies(velocity, smooth, 0.6 * x + 0.2 * time, 0.6 * y + 0.4, 0.17);
    });
    return (texel, x, y, time) => {
      const radius = radiusOf(x, y);
      if (radius >= 1) return;
      flow.trace(x, y, time);
      const wisps = rough.at(0.45 * flow.x + 0.3, 0.45 * flow.y - 0.15 * time);
      const heads = billows.at(0.33 * flow.x + 0.02 * wisps, 0.33 * flow.y + 0.15);
      const reach = lerp(radius, radiusOf(flow.x, flow.y), 0.4);
      const body = 0.44 + 0.48 * heads + (0.1 + 0.14 * time) * wisps - reach;
      const thickness = lerp(1, 0.6 + 0.55 * wisps, 0.25 + 0.75 * time);
      const edge = smoothstep(0, 0.26 + 0.5 * time, body) * smoothstep(1, 0.7, radius);
      texel.alpha = edge * thickness;
      texel.shade = 0.55 + 0.45 * heads + 0.06 * wisps;
      texel.height = lerp(0.24, 0.17, time) * heads + 0.5 * (1 - radius * radius);
    };
  },
};

/** Four heaps of cumulus, each with a flat, shaded base and a cauliflower top. */
export const cloud: SpriteRecipe = {
  width: 512,
  height: 256,
  frames: 4,
  createPainter:
    ({ billows, rough, smooth }) =>
    (texel, x, y, time) => {
      const u = 0.62 * x + 1.3 * time;
      const v = 0.31 * y + 2.7 * time;
      const aboveBase = y + 0.45;
      const towers = 1.2 + 0.45 * smooth.at(0.6 * u, time);
      const radius = radiusOf(x, aboveBase / (aboveBase > 0 ? towers : 0.45));
      if (radius > 1.1) return;
      const wisps = rough.at(1.9 * u, 2.5 * v);
      const heads = billows.at(u + 0.012 * wisps, v);
      const knots = billows.at(2.9 * u, 2.9 * v + 0.04 * wisps);
      const body = 0.5 + 0.34 * heads + 0.1 * knots + 0.06 * wisps - radius;
      const upper = smoothstep(-0.15, 0.5, aboveBase + 0.25 * (heads - 0.5));
      const frame = smoothstep(1, 0.85, Math.abs(x)) * smoothstep(1, 0.85, Math.abs(y));
      texel.alpha = smoothstep(0, lerp(0.42, 0.11, upper), body) * frame;
      // Light gets right through its thin rim.
      const lit = Math.max(upper, smoothstep(0.3, 0, body));
      texel.shade = lerp(0.5, 1, lit) * (0.8 + 0.2 * heads);
      texel.height = (0.085 * heads + 0.016 * knots) * upper + 0.2 * (1 - radius * radius);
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
