/** The atlas of everything that is lit from within: lanterns, and windows behind their lattices. */
import { lerp, smoothstep } from "../../../src/core/scalar";
import { colour, type Colour } from "../../kit/colour";
import { fraction } from "../../kit/curve";
import { tilingCell } from "../../kit/noise";
import type { Region } from "../../kit/shape";
import { atlas } from "../../kit/texture";
import { mix, scale, TURN } from "../../kit/vector";

export const PAPERS = {
  red: [0.02, 0.02, 0.48, 0.23],
  amber: [0.02, 0.27, 0.48, 0.48],
  /** Six panes in a row, for a palace lantern. */
  framed: [0.02, 0.52, 0.48, 0.7],
  /** Cracked ice, twice as wide as it is high. */
  ice: [0.02, 0.75, 0.48, 0.98],
  /** A door's leaf, three times as high as it is wide. */
  fret: [0.54, 0.02, 0.96, 0.98],
} satisfies Record<string, Region>;

export type Paper = keyof typeof PAPERS;

const LATTICE = colour(0x2a0f08);

export const LIT_PAPER = atlas<Paper>(512, PAPERS, {
  red: (u, v) => silk(colour(0x9c0c06), colour(0xff4a1a), u, v),
  amber: (u, v) => silk(colour(0xb0540f), colour(0xffbc62), u, v),
  framed: (u, v) => {
    const [x, y] = [Math.abs(fraction(6 * u) - 0.5), Math.abs(v - 0.5)];
    const border = Math.abs(Math.max(x - 0.3, (y - 0.4) * 2));
    const pane = mix(colour(0xc87020), colour(0xffcc80), Math.sin(Math.PI * v) ** 2);
    return mix(pane, LATTICE, Math.max(smoothstep(0.41, 0.45, x), 0.7 * bar(border, 0.025)));
  },
  ice: (u, v) => behindLattice(u, v, bar(tilingCell(u, v / 2, 9).inside, 0.1)),
  fret: (u, v) => {
    const [x, y] = [Math.abs(u - 0.5), Math.abs(fraction(3 * v) - 0.5)];
    const [ring, axis] = [Math.max(x, y), Math.min(x, y)];
    const rings = Math.min(...[0.16, 0.33, 0.5].map((at) => Math.abs(ring - at)));
    const tie = ring > 0.33 ? Math.abs(axis - 0.17) : ring > 0.16 ? axis : 1;
    return behindLattice(u, v, bar(Math.min(rings, tie), 0.021));
  },
});

function bar(distance: number, halfWidth: number): number {
  return smoothstep(1.25 * halfWidth, 0.75 * halfWidth, distance);
}

/** Silk over ribs, brightest level with the flame. */
function silk(dim: Colour, bright: Colour, u: number, v: number): Colour {
  const rib = smoothstep(0.7, 1, Math.cos(TURN * 16 * u));
  return scale(mix(dim, bright, Math.sin(Math.PI * v) ** 3), 1 - 0.4 * rib);
}

function behindLattice(u: number, v: number, cover: number): Colour {
  const middle = Math.sin(Math.PI * lerp(0.15, 0.85, u)) * Math.sin(Math.PI * lerp(0.25, 0.95, v));
  return mix(mix(colour(0x8a4412), colour(0xc88c44), middle), LATTICE, cover);
}
