import type { Vec3 } from "./vector";

/** Linear red, green and blue, from 0 to 1. */
export type Colour = Vec3;

export const WHITE: Colour = [1, 1, 1];

/** A colour as painters write it, `0xrrggbb` in sRGB. */
export function colour(hex: number): Colour {
  return [hex >> 16, (hex >> 8) & 0xff, hex & 0xff].map((byte) => toLinear(byte / 255)) as Colour;
}

function toLinear(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

export function toSrgb(value: number): number {
  return value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;
}
