/** The sprites that the engine generates. */
export const SPRITE_NAMES = [
  "dot",
  "glow",
  "star",
  "ring",
  "beam",
  "flame",
  "candle",
  "fireball",
  "smoke",
  "cloud",
  "mist",
  "drop",
  "stream",
  "cascade",
  "spray",
  "foam",
  "splash",
  "ripple",
  "snowflake",
  "leaf",
  "petal",
] as const;

export type SpriteName = (typeof SPRITE_NAMES)[number];
