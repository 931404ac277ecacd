import { colour, type Colour } from "../kit/colour";

/** Factors on a slim man's measurements. Every figure is 1.7 m tall; a scene scales it. */
export interface Build {
  shoulders: number;
  waist: number;
  hips: number;
  limbs: number;
  jaw: number;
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
  /** The height of the skirt's hem, in metres. Below about 0.45 the shins come through it. */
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
  hairstyle: "topknot" | "buns";
  /** The thickness of an eyebrow, in metres. */
  brow: number;
}

export const GOLD = colour(0xe2b25a);
export const LINEN = colour(0xf1e9d8);

export const VISITOR: Look = {
  name: "Visitor",
  build: { shoulders: 1, waist: 1, hips: 1, limbs: 1, jaw: 1, bust: 0 },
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
  brow: 0.0052,
};

export const GUIDE: Look = {
  name: "Guide",
  build: { shoulders: 0.88, waist: 0.86, hips: 1.02, limbs: 0.88, jaw: 0.9, bust: 0.022 },
  dress: {
    robe: colour(0xf0e4cf),
    skirt: colour(0x3f9a8c),
    border: colour(0x2c7d78),
    sash: colour(0xcf4438),
    trousers: colour(0xeadfca),
    boots: colour(0x9c2f2e),
    hem: 0.46,
    sleeve: 0.08,
  },
  skin: colour(0xf2c9ab),
  lips: colour(0xcf524e),
  hair: colour(0x2b1f22),
  hairstyle: "buns",
  brow: 0.003,
};
