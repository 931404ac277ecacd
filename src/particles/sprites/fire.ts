import { lerp, smoothstep } from "../../core/scalar";
import { addEddies, Flow, type Current } from "./flow";
import { bell, radiusOf, type SpriteRecipe } from "./recipe";

const FLAME_FRAMES = 40;

/**
 * Tongues of flame, as a loop. Fuel comes in at the foot and burns away as it rises through
 * eddies, which climb a whole number of tiles in one loop. So tips fork, curl and tear off.
 */
export const flame: SpriteRecipe = {
  width: 128,
  height: 256,
  frames: FLAME_FRAMES,
  createPainter: ({ smooth, rough }) => {
    const updraught: Current = (velocity, x, y, time) => {
      const up = (y + 1) / 2;
      velocity.x = velocity.y = 0;
      addEddies(velocity, smooth, 0.17 * x + 0.3, 0.36 * y - time, 0.1 + 1.5 * up);
      addEddies(velocity, smooth, 0.42 * x + 0.7, 0.8 * y - 2 * time, 0.4 + 1.3 * up);
      velocity.x -= 0.55 * x;
      velocity.y = 0.7 * velocity.y + 2 + 1.5 * up;
    };
    const flow = new Flow(FLAME_FRAMES, updraught, FLAME_FRAMES);
    return (texel, x, y, time) => {
      flow.trace(x, y, time);
      const { x: source, age } = flow;
      const bed = 1 - (source / 0.85) ** 2 - 1.75 * age;
      if (bed < -0.6) return;
      const fed = time - age;
      const gusts = rough.at(0.42 * source + 0.1, fed);
      const fuel = bed + gusts * (0.2 + 0.75 * age);
      if (fuel <= 0) return;
      // A flame is a hollow sheet, which looks brighter where it is seen edge on.
      const folds = bell(smooth.at(0.5 * source + 0.6, fed) + 0.35 * gusts, 0.22);
      const heat = 0.1 + 0.5 * smoothstep(0, 0.9, fuel) + 0.34 * folds + 0.26 * bell(fuel, 0.17);
      const foot = smoothstep(0.01, 0.14, age - 0.12 * x * x + 0.03 * gusts);
      const frame = smoothstep(1, 0.8, Math.abs(x)) * smoothstep(1, 0.7, y);
      const unburnt = smoothstep(0, 0.12, fuel - 0.014 * flow.thinning + 0.07);
      texel.alpha = smoothstep(0, 0.08, fuel) * Math.min(0.45 + heat, 1) * foot * frame * unburnt;
      texel.shade = heat * (1.15 - 0.6 * age);
    };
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
      const spread = (0.4 - 0.12 * time) * (1 + 0.35 * radius * radius);
      const grain = rough.at(1.3 * spread * x, 1.3 * spread * y - 0.15 * time);
      const heads = billows.at(spread * x + 0.03 * grain + 0.4, spread * y + 0.7 - 0.08 * time);
      const body = 0.5 + 0.42 * heads + 0.08 * grain - radius;
      texel.alpha = smoothstep(0, 0.16 + 0.25 * time, body) * smoothstep(1, 0.9, radius);
      const soot = smoothstep(0.2, 0.95, heads + 0.4 * grain) * lerp(0.7, 0.99, time);
      texel.shade = (1 - soot) * lerp(0.25, 1, smoothstep(0, 0.35, body));
      texel.height = 0.3 * heads + 0.45 * (1 - radius * radius);
    },
};
