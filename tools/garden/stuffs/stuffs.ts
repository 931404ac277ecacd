/** What the garden is made of. Each stuff costs a draw for each role that it is used in. */
import { colour, WHITE } from "../../kit/colour";
import type { Role, Stuff } from "../../kit/prop";
import type { Pattern } from "../../kit/texture";
import { leafAtlas } from "./leaves";
import { LIT_PAPER } from "./papers";
import * as patterns from "./patterns";
import { PAINTED } from "./pictures";

/** Metres. One value for all that sways, so that a leaf keeps to its cane and a lantern to its cord. */
const SWAY = 0.12;

function stuff(
  name: string,
  role: Role,
  pattern: Pattern,
  roughness: number,
  occlusion: number,
): Stuff {
  return { name, role, pattern, roughness, occlusion };
}

/** For what lies too low, or too far back, to show in the pond. */
function unreflected(plain: Stuff): Stuff {
  return { ...plain, reflect: false };
}

export const PAVING = unreflected(
  stuff("Pebble paving", "floor", patterns.PEBBLE_MOSAIC, 0.95, 0.75),
);
export const MASONRY = stuff("Masonry", "floor", patterns.SLABS, 0.88, 0.65);
export const EARTH = unreflected(stuff("Moss", "floor", patterns.MOSS, 1, 0.7));
export const STONE = stuff("Dressed stone", "solid", patterns.GRANITE, 0.8, 0.45);
export const PLASTER = stuff("Plaster", "solid", patterns.LIMEWASH, 0.92, 0.45);
export const TILES = stuff("Roof tiles", "solid", patterns.CLAY_TILES, 0.5, 0);
export const TIMBER = stuff("Timber", "solid", patterns.WOOD_GRAIN, 0.5, 0.35);
/** Rocks are fenced off, so that nobody climbs from one into the pond or over a wall. */
export const ROCK = stuff("Rock", "soft", patterns.LIMESTONE, 0.9, 0.6);
export const PAINTWORK = unreflected(stuff("Paintwork", "floor", PAINTED, 0.45, 0));
export const BRONZE: Stuff = {
  ...unreflected(stuff("Bronze", "floor", patterns.CAST_BRONZE, 0.6, 0.4)),
  metallic: 0.45,
};

/** What is too small or too far for a texture to show: cords, canes, lotus and distant buildings. */
export const TRIMMING: Stuff = {
  name: "Trimming",
  role: "ornament",
  roughness: 0.65,
  occlusion: 0,
  translucent: true,
  sway: SWAY,
};

/** The land outside the walls, on which the scene file scatters its woods by this name. */
export const COUNTRY = unreflected({ ...TRIMMING, name: "Country", roughness: 1 });

export const FOLIAGE: Stuff = {
  ...unreflected(stuff("Foliage", "ornament", leafAtlas(1024), 0.9, 0)),
  cutOut: true,
  translucent: true,
  sway: SWAY,
};

export const PAPER: Stuff = {
  ...stuff("Lit paper", "ornament", LIT_PAPER, 1, 0),
  glow: { colour: WHITE, strength: 2.6 },
  sway: SWAY,
};

/** A simple shape that is met in place of a rock. */
export const PROXY: Stuff = { name: "Unseen proxy", role: "proxy", roughness: 1, occlusion: 0 };
export const FENCE: Stuff = { name: "Unseen fence", role: "barrier", roughness: 1, occlusion: 0 };

export const HUES = {
  granite: colour(0xc2bcb0),
  flagstone: colour(0xa9a69f),
  brick: colour(0x7c8086),
  limewash: colour(0xf0f2f2),
  tile: colour(0x707884),
  lacquer: colour(0x8a281c),
  chestnut: colour(0x5e2c1e),
  rafter: colour(0xa8603a),
  boards: colour(0xa87448),
  gilt: colour(0xe0ae52),
  rock: colour(0xaeb2b4),
  moss: colour(0x66804a),
  bark: colour(0x6e5a4a),
  underwater: colour(0xffd09c),
  lamplight: colour(0xffb462),
};
