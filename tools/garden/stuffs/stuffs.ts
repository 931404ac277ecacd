/** What the garden is made of. Each stuff costs a draw for each role that it is used in. */
import { colour, WHITE } from "../../kit/colour";
import type { Stuff } from "../../kit/prop";
import type { Pattern } from "../../kit/texture";
import { leafAtlas } from "./leaves";
import * as patterns from "./patterns";

function solid(name: string, pattern: Pattern, roughness: number, occlusion: number): Stuff {
  return { name, pattern, roughness, occlusion, role: "solid" };
}

export const PAVING = solid("Pebble paving", patterns.PEBBLE_MOSAIC, 0.85, 0.8);
export const MASONRY = solid("Masonry", patterns.SLABS, 0.75, 0.7);
export const STONE = solid("Dressed stone", patterns.GRANITE, 0.8, 0.5);
export const PLASTER = solid("Plaster", patterns.LIMEWASH, 0.92, 0.55);
export const TILES = solid("Roof tiles", patterns.CLAY_TILES, 0.6, 0);
export const TIMBER = solid("Timber", patterns.WOOD_GRAIN, 0.55, 0.35);
export const ROCK = solid("Rock", patterns.LIMESTONE, 0.85, 0.7);
export const EARTH = solid("Moss", patterns.MOSS, 1, 0.65);
export const BARK = solid("Bark", patterns.FURROWED_BARK, 0.95, 0);
export const BRONZE: Stuff = { ...solid("Bronze", patterns.CAST_BRONZE, 0.6, 0.4), metallic: 0.6 };

/** Small things that a visitor brushes past: cords, tassels, canes and lotus. */
export const TRIMMING: Stuff = { name: "Trimming", roughness: 0.5, occlusion: 0, role: "soft" };

export const FOLIAGE: Stuff = {
  name: "Foliage",
  pattern: leafAtlas(),
  roughness: 0.9,
  cutOut: true,
  occlusion: 0,
  role: "soft",
};

export const PAPER: Stuff = {
  name: "Lit paper",
  pattern: patterns.LIT_PAPER,
  roughness: 1,
  glow: { colour: WHITE, strength: 2.6 },
  occlusion: 0,
  role: "backdrop",
};

export const HAZE: Stuff = {
  name: "Far hills",
  roughness: 1,
  unlit: true,
  occlusion: 0,
  role: "backdrop",
};

export const HUES = {
  granite: colour(0xc2bcb0),
  flagstone: colour(0xa9a69f),
  brick: colour(0x7c8086),
  limewash: colour(0xf2eee6),
  tile: colour(0x707884),
  lacquer: colour(0x9c2a1e),
  chestnut: colour(0x5e2c1e),
  rafter: colour(0xa8603a),
  gilt: colour(0xe0ae52),
  rock: colour(0xaaa8a2),
  moss: colour(0x66804a),
  bark: colour(0x6e5a4a),
  lamplight: colour(0xffb870),
};
