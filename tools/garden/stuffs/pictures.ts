/** The atlas of painted things: a landscape in ink, porcelain, a carpet and the garden's name. */
import { lerp, smoothstep } from "../../../src/core/scalar";
import { colour, type Colour } from "../../kit/colour";
import { fraction } from "../../kit/curve";
import { fromPath, union } from "../../kit/fields";
import { tilingCell, tilingNoise } from "../../kit/noise";
import type { Region } from "../../kit/shape";
import { outline } from "../../kit/solids";
import { atlas } from "../../kit/texture";
import { mix, scale, TURN } from "../../kit/vector";

export const PICTURES = {
  /** Twice as wide as it is high. A hanging scroll shows a slice of it. */
  landscape: [0.01, 0.01, 0.99, 0.49],
  porcelain: [0.01, 0.51, 0.49, 0.99],
  /** Two and a half times as wide as it is high. */
  plaque: [0.51, 0.51, 0.99, 0.7],
  carpet: [0.51, 0.72, 0.99, 0.99],
} satisfies Record<string, Region>;

const SILK = colour(0xe6d2a2);
const GOLD = colour(0xf0c468);

/** Ranges of peaks from far to near: the level of each one's foot, its height, and its mineral colour. */
const RANGES = [
  { foot: 0.5, height: 0.42, peaks: 9, tint: colour(0x8fa6a8) },
  { foot: 0.68, height: 0.56, peaks: 7, tint: colour(0x2f6f94) },
  { foot: 0.86, height: 0.42, peaks: 6, tint: colour(0x2f7d66) },
  { foot: 1.02, height: 0.26, peaks: 5, tint: colour(0x23443c) },
];

/** The strokes of 灯园, "lantern garden", each character in a unit square with y down. */
const CHARACTERS = [
  [
    outline(0.08, 0.3, 0.06, 0.5),
    outline(0.42, 0.28, 0.33, 0.42),
    outline(0.23, 0.06, 0.23, 0.52, 0.17, 0.76, 0.04, 0.93),
    outline(0.24, 0.6, 0.38, 0.78),
    outline(0.48, 0.19, 0.97, 0.16),
    outline(0.76, 0.18, 0.76, 0.92, 0.6, 0.86),
  ],
  [
    outline(0.1, 0.95, 0.1, 0.1, 0.9, 0.08, 0.9, 0.96),
    outline(0.1, 0.89, 0.9, 0.88),
    outline(0.34, 0.28, 0.66, 0.27),
    outline(0.25, 0.45, 0.75, 0.43),
    outline(0.43, 0.45, 0.39, 0.63, 0.26, 0.75),
    outline(0.56, 0.45, 0.56, 0.7, 0.75, 0.72, 0.76, 0.62),
  ],
].map((strokes) => union(...strokes.map(fromPath)));

export const PAINTED = atlas(1024, PICTURES, { landscape, porcelain, plaque, carpet });

/** Blue and green peaks that rise out of mist, under a red sun. */
function landscape(u: number, v: number): Colour {
  const sun = smoothstep(0.05, 0.045, Math.hypot(2 * (u - 0.68), v - 0.16));
  return RANGES.reduce(
    (behind, { foot, height, peaks, tint }, seed) => {
      const skyline = smoothstep(-0.55, 0.7, tilingNoise(u, 0, [peaks, 1], 4, 20 + seed));
      const below = v - (foot - height * skyline);
      if (below < 0 || v > foot + 0.05) return behind;
      const folds = Math.abs(tilingNoise(u + 0.15 * below, v, [40, 7], 3, seed));
      const ink = Math.max(smoothstep(0.008, 0, below), 0.6 * smoothstep(0.08, 0, folds));
      const rock = scale(tint, lerp(1, 0.3, ink));
      return mix(rock, SILK, smoothstep(foot - height * 0.55, foot + 0.04, v) ** 0.8);
    },
    mix(SILK, colour(0xc8402c), sun),
  );
}

/** Cobalt flowers on a scrolling stem, between bands of petals. */
function porcelain(u: number, v: number): Colour {
  const fromEnd = Math.min(v, 1 - v);
  const { centre, inside } = tilingCell(u, v, 7);
  const [x, y] = [u - centre[0], v - centre[1]];
  const petals = Math.hypot(x, y) / (0.034 + 0.012 * Math.cos(7 * Math.atan2(y, x)));
  const flowers = (petals < 1 && Math.abs(petals - 0.4) > 0.08) || Math.abs(inside - 0.13) < 0.05;
  const lappets = fromEnd < 0.05 + 0.08 * Math.abs(Math.sin(TURN * 6 * u));
  const rules = Math.abs(fromEnd - 0.165) < 0.008;
  const blue = fromEnd < 0.19 ? lappets || rules : flowers;
  return colour(blue ? 0x1f3f9a : 0xf2f5f8);
}

function plaque(u: number, v: number): Colour {
  const [x, y] = [2.5 * u, v];
  const size = 0.62;
  const strokes = CHARACTERS.map((field, index) =>
    field([(x - 0.48 - 0.92 * index) / size, 0, (y - 0.19) / size]),
  );
  const rim = Math.abs(Math.min(x, 2.5 - x, y, 1 - y) - 0.06);
  const gilt = Math.max(
    smoothstep(0.052, 0.038, Math.min(...strokes)),
    smoothstep(0.02, 0.012, rim),
  );
  return mix(colour(0x16242c), GOLD, gilt);
}

function carpet(u: number, v: number): Colour {
  const [x, y] = [1.7 * (u - 0.5), v - 0.5];
  const fromEdge = Math.min(0.85 - Math.abs(x), 0.5 - Math.abs(y));
  if (fromEdge < 0.13) {
    const key = Math.max(Math.abs(fraction(x * 12) - 0.5), Math.abs(fraction(y * 12 + 0.3) - 0.5));
    const worked =
      Math.abs(fromEdge - 0.065) < 0.04 ? Math.abs(key - 0.28) < 0.07 : fromEdge > 0.115;
    return worked ? scale(GOLD, 0.7) : colour(0x22345a);
  }
  const lobed = Math.hypot(x, y) * (1 + 0.12 * Math.abs(Math.cos(4 * Math.atan2(y, x))));
  const roundel = lobed < 0.28 && fraction(lobed * 14) > 0.55;
  return roundel ? scale(GOLD, 0.7) : colour(0x8e2420);
}
