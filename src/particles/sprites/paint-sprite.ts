import { Random } from "../../core/random";
import { clamp } from "../../core/scalar";
import * as fire from "./fire";
import * as lights from "./lights";
import type { SpriteName } from "./names";
import * as nature from "./nature";
import type { Noise } from "./noise";
import type { Painter, SpriteFrames, SpriteRecipe, Texel } from "./recipe";
import * as vapour from "./vapour";
import * as water from "./water";

const RECIPES: Record<SpriteName, SpriteRecipe> = {
  ...lights,
  ...fire,
  ...vapour,
  ...water,
  ...nature,
};

/** How many frames a built-in sprite has. */
export function frameCountOf(name: SpriteName): number {
  return RECIPES[name].frames;
}

/** Paints light and alpha, leaving a clear border so that neighbours in an atlas do not bleed. */
function paintFrame(
  paint: Painter,
  { width, height }: SpriteRecipe,
  time: number,
  pixels: Uint8ClampedArray,
  heights: Float32Array,
): void {
  const texel: Texel = { alpha: 0, shade: 1, height: 0 };
  for (let row = 1; row < height - 1; row++) {
    for (let column = 1; column < width - 1; column++) {
      texel.alpha = 0;
      texel.shade = 1;
      texel.height = 0;
      paint(texel, (2 * column + 1) / width - 1, 1 - (2 * row + 1) / height, time);
      const index = row * width + column;
      const alpha = clamp(texel.alpha, 0, 1);
      pixels[4 * index] = 255 * Math.sqrt(alpha * Math.max(texel.shade, 0));
      pixels[4 * index + 3] = 255 * alpha;
      heights[index] = texel.height;
    }
  }
}

/** Turns the slopes of the painted heights into normals. */
function writeNormals(width: number, heights: Float32Array, pixels: Uint8ClampedArray): void {
  const slopePerDifference = width / 4;
  for (let index = 0; index < heights.length; index++) {
    const inside = index >= width && index < heights.length - width;
    const slopeX = inside ? (heights[index - 1] - heights[index + 1]) * slopePerDifference : 0;
    const slopeY = inside
      ? (heights[index + width] - heights[index - width]) * slopePerDifference
      : 0;
    const scale = 127 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
    pixels[4 * index + 1] = 128 + slopeX * scale;
    pixels[4 * index + 2] = 128 + slopeY * scale;
  }
}

/**
 * Generates a built-in sprite. The same name always gives the same pixels.
 * @param still Paints one frame only: the one at this share of its length.
 */
export function paintSprite(name: SpriteName, noise: Noise, still?: number): SpriteFrames {
  const recipe = RECIPES[name];
  const { width, height } = recipe;
  const frames = still === undefined ? recipe.frames : 1;
  const paint = recipe.createPainter(noise, new Random(name));
  const frameBytes = width * height * 4;
  const pixels = new Uint8ClampedArray(frameBytes * frames);
  const heights = new Float32Array(width * height);
  for (let frame = 0; frame < frames; frame++) {
    const framePixels = pixels.subarray(frame * frameBytes, (frame + 1) * frameBytes);
    paintFrame(paint, recipe, still ?? frame / frames, framePixels, heights);
    writeNormals(width, heights, framePixels);
  }
  return { width, height, frames, pixels, colored: false };
}
