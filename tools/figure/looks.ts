import { colour, type Colour } from "../kit/colour";

/** Factors on a slim man's measurements. Every figure is about 1.7 m tall; a scene scales it. */
export interface Build {
  shoulders: number;
  waist: number;
  hips: number;
  limbs: number;
  jaw: number;
  head: number;
  /** How far the chest stands forward, in metres. */
  bust: number;
}

export interface Dress {
  robe: Colour;
  skirt: Colour;
  /** Collar, cuffs and hem. */
  border: Colour;
  sash: Colour;
  trousers: Colour;
  boots: Colour;
  /** The height of the skirt's hem, in metres. Under `GOWN_HEM` it is a gown. */
  hem: number;
  /** The radius of a sleeve at the cuff, in metres. */
  sleeve: number;
}

/** Everything that tells one figure from another. */
export interface Look {
  name: string;
  build: Build;
  dress: Dress;
  skin: Colour;
  lips: Colour;
  hair: Colour;
  hairstyle: "topknot" | "buns" | "coil" | "cap";
  /** The length of its beard, in metres. Default none. */
  beard?: number;
  /** Its silk is a material of its own, which a crowd can tint. That costs a second draw. */
  dyeable?: boolean;
  /** The thickness of an eyebrow, in metres. */
  brow: number;
}

/** A skirt that ends below this height, in metres, follows the shins and needs no trousers. */
export const GOWN_HEM = 0.3;

export const GOLD = colour(0xe2b25a);
export const LINEN = colour(0xf1e9d8);

export const VISITOR: Look = {
  name: "Visitor",
  build: { shoulders: 1.06, waist: 1, hips: 1, limbs: 1, jaw: 1, head: 1, bust: 0 },
  dress: {
    robe: colour(0xc2362c),
    skirt: colour(0xb52f29),
    border: colour(0x26304d),
    sash: colour(0x26304d),
    trousers: colour(0xdcd3bf),
    boots: colour(0x2c2a33),
    hem: 0.63,
    sleeve: 0.06,
  },
  skin: colour(0xe9bb98),
  lips: colour(0xc4806e),
  hair: colour(0x26202a),
  hairstyle: "topknot",
  dyeable: true,
  brow: 0.0052,
};

export const GUIDE: Look = {
  name: "Guide",
  build: { shoulders: 0.93, waist: 0.86, hips: 1.02, limbs: 0.88, jaw: 0.9, head: 1, bust: 0.022 },
  dress: {
    robe: colour(0xf0e4cf),
    skirt: colour(0x3f9a8c),
    border: colour(0x2c7d78),
    sash: colour(0xcf4438),
    trousers: colour(0xeadfca),
    boots: colour(0x9c2f2e),
    hem: 0.1,
    sleeve: 0.105,
  },
  skin: colour(0xf2c9ab),
  lips: colour(0xcf524e),
  hair: colour(0x2b1f22),
  hairstyle: "coil",
  brow: 0.003,
};

export const LADY: Look = {
  ...GUIDE,
  name: "Lady",
  build: { shoulders: 0.95, waist: 0.95, hips: 1.08, limbs: 0.92, jaw: 0.94, head: 1, bust: 0.028 },
  dress: {
    ...GUIDE.dress,
    robe: colour(0xf2b6be),
    skirt: colour(0xf6ead6),
    border: colour(0xb83c50),
    sash: colour(0x6aa89c),
    sleeve: 0.12,
  },
  hairstyle: "buns",
};

export const SCHOLAR: Look = {
  name: "Scholar",
  build: { shoulders: 1.14, waist: 1.42, hips: 1.2, limbs: 1.12, jaw: 1.08, head: 1, bust: 0.012 },
  dress: {
    robe: colour(0x6f92c4),
    skirt: colour(0x688abc),
    border: colour(0x1f2a48),
    sash: colour(0xd8b46a),
    trousers: colour(0xdcd3bf),
    boots: colour(0x24222a),
    hem: 0.14,
    sleeve: 0.125,
  },
  skin: colour(0xdcac88),
  lips: colour(0xb47868),
  hair: colour(0xc4c2c0),
  hairstyle: "cap",
  beard: 0.15,
  brow: 0.006,
};

export const CHILD: Look = {
  name: "Child",
  build: { shoulders: 1.04, waist: 1.25, hips: 1.1, limbs: 1.14, jaw: 1.08, head: 1.42, bust: 0 },
  dress: {
    robe: colour(0xf0b838),
    skirt: colour(0xeab034),
    border: colour(0xc0302a),
    sash: colour(0xc0302a),
    trousers: colour(0xc83a30),
    boots: colour(0x2c2a33),
    hem: 0.68,
    sleeve: 0.065,
  },
  skin: colour(0xf4c8a8),
  lips: colour(0xd8766a),
  hair: colour(0x241c20),
  hairstyle: "buns",
  brow: 0.0032,
};
