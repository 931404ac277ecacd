/** Linear red, green and blue. */
export type Rgb = [number, number, number];

/** The linear value of one sRGB channel, both from 0 to 1. */
export function srgbToLinear(encoded: number): number {
  return encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
}

/** The sRGB value of one linear channel, both from 0 to 1. */
export function linearToSrgb(linear: number): number {
  return linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;
}

/** The linear colour of "#rgb" or "#rrggbb" in sRGB. */
export function linearColor(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const channel = (start: number): number =>
    srgbToLinear(parseInt(digits.slice(start, start + 2), 16) / 255);
  return [channel(1), channel(3), channel(5)];
}

/** How bright a colour looks (Rec. 709 weights). */
export function luminance([red, green, blue]: Readonly<Rgb>): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function scaleColor([red, green, blue]: Readonly<Rgb>, factor: number): Rgb {
  return [red * factor, green * factor, blue * factor];
}
