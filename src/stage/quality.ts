export const QUALITY_NAMES = ["low", "medium", "high"] as const;
export type QualityName = (typeof QUALITY_NAMES)[number];

/** What a quality level spends the frame on. */
export interface Quality {
  name: QualityName;
  /** The most canvas pixels to a CSS pixel, along one side. */
  pixelRatio: number;
  /** Samples a pixel. FXAA follows in any case, for the edges of cut-outs such as leaves. */
  samples: 1 | 4;
  /** Taps that keep a texture sharp where it is seen at a slant, as floors are. */
  anisotropy: number;
  /** The side of the sun's shadow map, in texels. */
  shadowSize: number;
  /** Whether creases and contacts are shaded from the depth of the view. */
  ambientOcclusion: boolean;
  /** The size of the water's reflection against the view's. */
  reflectionScale: number;
  /** Whether hot air bends the picture. */
  shimmer: boolean;
  /** The most particles alive at once. */
  particleBudget: number;
}

export const QUALITIES: Readonly<Record<QualityName, Quality>> = {
  low: {
    name: "low",
    pixelRatio: 1,
    samples: 1,
    anisotropy: 1,
    shadowSize: 1024,
    ambientOcclusion: false,
    reflectionScale: 0.3,
    shimmer: false,
    particleBudget: 40_000,
  },
  medium: {
    name: "medium",
    pixelRatio: 1.5,
    samples: 1,
    anisotropy: 4,
    shadowSize: 2048,
    ambientOcclusion: true,
    reflectionScale: 0.5,
    shimmer: true,
    particleBudget: 100_000,
  },
  high: {
    name: "high",
    pixelRatio: 2,
    samples: 4,
    anisotropy: 8,
    shadowSize: 4096,
    ambientOcclusion: true,
    reflectionScale: 0.75,
    shimmer: true,
    particleBudget: 250_000,
  },
};

/** The level to use. "auto" is high, or medium on a touch device and without a GPU. */
export function chooseQuality(
  wanted: QualityName | "auto",
  device: { software: boolean; handheld: boolean },
): Quality {
  const automatic = device.software || device.handheld ? "medium" : "high";
  return QUALITIES[wanted === "auto" ? automatic : wanted];
}
