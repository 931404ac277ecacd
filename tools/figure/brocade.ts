import { lerp, smoothstep } from "../../src/core/scalar";
import { WHITE } from "../kit/colour";
import { fraction } from "../kit/curve";
import type { Pattern } from "../kit/texture";
import { scale, type Vec2 } from "../kit/vector";

/** Tone-on-tone silk: staggered rows of flower roundels, which lighten the cloth's colour. */
export const BROCADE: Pattern = {
  pixels: 128,
  metres: 0.13,
  texel: (u, v) => {
    const figured = Math.max(roundel(u, v), roundel(fraction(u + 0.5), fraction(v + 0.5)));
    return { colour: scale(WHITE, lerp(0.74, 1, figured)) };
  },
};

/** A place in the pattern, in metres, where it is pure white: the heart of a roundel. */
export const PLAIN_SPOT: Vec2 = [BROCADE.metres / 2, BROCADE.metres / 2];

function roundel(u: number, v: number): number {
  const radius = Math.hypot(u - 0.5, v - 0.5);
  const lobes = Math.abs(Math.cos(3 * Math.atan2(v - 0.5, u - 0.5)));
  const line = (at: number, width: number): number =>
    smoothstep(width, width * 0.5, Math.abs(radius - at));
  return Math.max(
    line(0, 0.045),
    line(0.08 + 0.06 * lobes, 0.022),
    line(0.2 + 0.03 * lobes, 0.018),
  );
}
