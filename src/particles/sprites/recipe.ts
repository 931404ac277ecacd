import type { Random } from "../../core/random";
import type { Noise } from "./noise";

/** What a painter says about one point of a sprite. */
export interface Texel {
  /** How much of the point the sprite fills, from 0 to 1. */
  alpha: number;
  /** How bright the filled part is, from 0 to 1. It starts at 1. */
  shade: number;
  /** How far it bulges towards the eye, in half widths, which gives it relief. It starts at 0. */
  height: number;
}

/** Paints the point x, y (each from −1 to 1, y up) at `time` (from 0 up to 1 over the frames). */
export type Painter = (texel: Texel, x: number, y: number, time: number) => void;

/** How to make one sprite. */
export interface SpriteRecipe {
  /** Of one frame, in pixels; a power of two. */
  width: number;
  /** Of one frame, in pixels; a power of two. */
  height: number;
  frames: number;
  createPainter(noise: Noise, random: Random): Painter;
}

/** The frames of a sprite as RGBA bytes, one after another, each with its top row first. */
export interface SpriteFrames {
  width: number;
  height: number;
  frames: number;
  /** Otherwise it is grey: red holds its light, and green and blue the x and y of its normal. */
  colored: boolean;
  /** Light is premultiplied, and stored as its square root so that faint glows do not band. */
  pixels: Uint8ClampedArray;
}

/** Distance from the middle of a sprite. `Math.hypot` is several times slower. */
export function radiusOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** A bell curve that is 1 at 0, and 1/e at ± `width`. */
export function bell(value: number, width: number): number {
  return Math.exp(-(value * value) / (width * width));
}
