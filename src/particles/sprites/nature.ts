import { smoothstep } from "../../core/scalar";
import { bell, radiusOf, type SpriteRecipe } from "./recipe";

const SIXTH_TURN = Math.PI / 3;

/** Four flakes as the eye sees them fall: soft clumps, with a hint of six arms. */
export const snowflake: SpriteRecipe = {
  width: 64,
  height: 64,
  frames: 4,
  createPainter: (noise) => (texel, x, y, time) => {
    const radius = radiusOf(x, y);
    const arms = Math.cos((2 * Math.PI * Math.atan2(y, x)) / SIXTH_TURN);
    const clumps = noise.rough.at(0.25 * x + time, 0.25 * y + 1.7 * time);
    const edge = 0.84 + 0.07 * time * arms + 0.16 * clumps;
    texel.alpha = smoothstep(edge, 0.2 * edge, radius) * smoothstep(1, 0.85, radius);
    texel.shade = 0.92 + 0.08 * clumps;
  },
};

/** A pointed leaf on its stalk, folded along the midrib. */
export const leaf: SpriteRecipe = {
  width: 64,
  height: 64,
  frames: 1,
  createPainter: () => (texel, x, y) => {
    const along = (y + 0.7) / 1.62;
    const across = Math.abs(x - 0.08 * y * y);
    const halfWidth = along > 0 && along < 1 ? 0.52 * Math.sin(Math.PI * along ** 0.75) : 0;
    const blade = smoothstep(0, 0.05, halfWidth - across);
    const midrib = bell(across, 0.03) * smoothstep(0.95, 0.85, Math.abs(y));
    const veins = bell(Math.sin(11 * (y - 0.9 * across)), 0.3);
    texel.alpha = Math.max(blade, midrib);
    texel.shade = 0.72 + 0.12 * veins + 0.16 * midrib;
    texel.height = 0.4 * across;
  },
};

/** A cupped cherry petal with a notch at its tip, darker towards its stalk. */
export const petal: SpriteRecipe = {
  width: 64,
  height: 64,
  frames: 1,
  createPainter: () => (texel, x, y) => {
    const along = (y + 0.9) / 1.8;
    if (along <= 0 || along >= 1) return;
    const halfWidth = 0.68 * Math.sin(Math.PI * along ** 1.3) ** 0.6;
    const notch = smoothstep(0, 0.06, 0.66 + 1.3 * Math.abs(x) - y);
    texel.alpha = smoothstep(0, 0.06, halfWidth - Math.abs(x)) * notch;
    texel.shade = 0.7 + 0.3 * smoothstep(0, 0.6, along);
    texel.height = 0.35 * (x * x + 0.5 * y * y);
  },
};
