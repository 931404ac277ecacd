/** The garden's images that are files of their own, for the scene file's backdrops and effects. */
import { lerp, smoothstep } from "../../src/core/scalar";
import { colour, WHITE } from "../kit/colour";
import { tilingNoise } from "../kit/noise";
import { createPicture } from "../kit/picture";
import { mix, scale } from "../kit/vector";

/** From near to far: how many peaks each has, its share of the image's height, and its rock's colour. */
const RANGES = [
  { peaks: 19, height: 0.6, rock: colour(0x4c5c6c) },
  { peaks: 15, height: 0.8, rock: colour(0x78849c) },
  { peaks: 11, height: 0.97, rock: colour(0xa4a8c0) },
];
const MIST = colour(0xc4c8d8);

/** Ranges of steep peaks that pale into mist at the foot, as in an ink painting. It repeats. */
export function createRange(): Promise<Uint8Array> {
  const [width, rows] = [2048, 256];
  return createPicture(width, rows, (u, v) =>
    RANGES.reduceRight(
      (behind, { peaks, height, rock }, seed) => {
        const massif = smoothstep(-0.6, 0.8, tilingNoise(u, 0, [peaks, 1], 2, seed)) ** 1.3;
        const skyline = height * (0.35 + 0.6 * massif + 0.05 * tilingNoise(u, 0, [70, 1], 4, seed));
        const below = skyline - (1 - v);
        const cover = smoothstep(0, 1.5 / rows, below);
        if (cover === 0) return behind;
        const folds = tilingNoise(u + 0.004 * Math.sin(14 * v), v, [110, 5], 3, seed);
        const face = mix(
          scale(rock, 1 + 0.3 * folds),
          MIST,
          smoothstep(0.05, 0.7, below + 0.06 * folds),
        );
        return { colour: mix(behind.colour, face, cover), alpha: Math.max(behind.alpha, cover) };
      },
      { colour: RANGES[2].rock, alpha: 0 },
    ),
  );
}

/** A lit silk lantern on its cord, twice as high as it is wide, for visitors to carry. */
export function createHandLantern(): Promise<Uint8Array> {
  const [middle, halfHeight, halfWidth] = [1.05, 0.4, 0.46];
  return createPicture(64, 128, (u, v) => {
    const [x, y] = [Math.abs(u - 0.5), 2 * v - middle];
    const girth = halfWidth * Math.sqrt(Math.max(1 - (y / halfHeight) ** 2, 0));
    if (Math.abs(y) > halfHeight - 0.04) {
      const isCollar = Math.abs(y) < halfHeight + 0.04 && x < 0.17;
      const isTassel = y > 0 && y < 0.88 && x < lerp(-0.03, 0.07, y);
      const tint = colour(isCollar ? 0x8a5a1c : isTassel ? 0x8a1810 : 0x20120c);
      return { colour: tint, alpha: isCollar || isTassel || (y < 0 && x < 0.016) ? 1 : 0 };
    }
    const flame = Math.exp(-5 * ((x / halfWidth) ** 2 + (y / halfHeight) ** 2) ** 1.5);
    const rib = smoothstep(0.7, 1, Math.cos(12 * Math.asin(Math.min(x / girth, 1))));
    const silk = mix(colour(0xd8300e), mix(colour(0xffb050), WHITE, 0.1), flame);
    return { colour: scale(silk, 1 - 0.35 * rib), alpha: smoothstep(0, 0.02, girth - x) };
  });
}
