import { smoothstep } from "../../src/core/scalar";
import { colour } from "../kit/colour";
import type { Finish } from "../kit/material";
import { latticeValue, tilingNoise, wrap } from "../kit/noise";
import type { Texel } from "../kit/texture";

export const PALE = colour(0xaaa292);
export const PAVING = colour(0x77746e);
export const ROCK = colour(0x74716b);
export const CHARCOAL = colour(0x241c18);

const SLABS_ACROSS = 5;

function slabs(u: number, v: number): Texel {
  const row = Math.floor(v * SLABS_ACROSS);
  const along = u * SLABS_ACROSS + latticeValue(row, 1, 1);
  const toJoint = Math.min(
    ...[along, v * SLABS_ACROSS].map((at) => 0.5 - Math.abs(wrap(at, 1) - 0.5)),
  );
  const grain = tilingNoise(u, v, [10, 10], 5);
  const face = smoothstep(0.004, 0.026, toJoint + 0.012 * grain);
  const own = latticeValue(Math.floor(along) % SLABS_ACROSS, row, 0);
  const shade = (0.58 + 0.26 * own + 0.2 * grain) * (0.45 + 0.55 * face);
  return { colour: [shade, shade, shade], height: 0.008 * face + 0.008 * grain };
}

/** Light and dark in blotches, `relief` metres high. */
function mottled(contrast: number, relief: number): (u: number, v: number) => Texel {
  return (u, v) => {
    const grain = tilingNoise(u, v, [4, 4], 5, 1) + 0.1 * tilingNoise(u, v, [64, 64], 1, 2);
    const shade = 1 - contrast * (0.6 - grain);
    return { colour: [shade, shade, shade], height: relief * grain };
  };
}

const SLABS = { pixels: 512, metres: 3.2, texel: slabs };

export const MASONRY: Finish = { name: "masonry", roughness: 0.85, pattern: SLABS };
export const WET: Finish = {
  name: "wet paving",
  roughness: 0.2,
  pattern: { ...SLABS, pixels: 256 },
};
export const ROUGH: Finish = {
  name: "rough",
  roughness: 0.8,
  pattern: { pixels: 256, metres: 2.6, texel: mottled(0.45, 0.09) },
};
export const LAWN: Finish = {
  name: "lawn",
  roughness: 1,
  pattern: { pixels: 256, metres: 2.5, texel: mottled(0.55, 0.03) },
};
export const PLAIN: Finish = { name: "plain", roughness: 0.9 };
