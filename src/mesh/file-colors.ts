/** OBJ and OFF hold colours in sRGB, as fractions or as bytes. A triangle mesh's are linear. */
import { linearToSrgb, srgbToLinear } from "../core/color";
import { clamp } from "../core/scalar";

export const FULL_BYTE = 255;

/** Colours are fractions unless one is above this, which leaves room for rounding and glow. */
const LARGEST_FRACTION = 2;

/** Where opacity lies among a colour's four numbers. It has no curve. */
const OPACITY = 3;

/** Scanners write colours from 0 to 255, and others from 0 to 1. What is NaN or missing is 1. */
export function colorFractions(written: number[], length: number): Float32Array {
  const full = written.some((value) => value > LARGEST_FRACTION) ? FULL_BYTE : 1;
  const colors = new Float32Array(length).fill(1);
  written.forEach((value, index) => {
    if (!Number.isNaN(value)) colors[index] = clamp(value / full, 0, 1);
  });
  return colors;
}

/** Packed red, green, blue and opacity, from sRGB to linear. */
export function decodeColors(colors: Float32Array): Float32Array {
  return colors.map((value, index) => (index % 4 === OPACITY ? value : srgbToLinear(value)));
}

/** Packed red, green, blue and opacity, from linear to sRGB. */
export function encodeColors(colors: Float32Array): Float32Array {
  return colors.map((value, index) => {
    const linear = clamp(value, 0, 1);
    return index % 4 === OPACITY ? linear : linearToSrgb(linear);
  });
}
