/** Results as colours. */
import { linearColor, type Rgb } from "../core/color";
import { clamp } from "../core/scalar";
import { mix } from "../core/vector";
import { areaNormal } from "../mesh/polygon";
import type { TriangleMesh } from "../mesh/triangle-mesh";

/** Evenly spaced colours in sRGB. The first gets lighter all the way; the second is pale at 0. */
export const RAMPS = {
  rising: ["#27306e", "#2b5fa0", "#2494a8", "#4cbf8b", "#b5db62", "#fdf0a0"],
  signed: ["#23479c", "#6d9fdc", "#ecebe6", "#ee9a62", "#b8282e"],
};

/** The colour of what has no value. */
export const NO_VALUE_COLOR = "#55565c";

export interface ColorScale {
  ramp: keyof typeof RAMPS;
  /** The values at the ramp's two ends. */
  low: number;
  high: number;
}

interface Statistics {
  /** How many values are finite. The rest is of those. */
  count: number;
  min: number;
  max: number;
  mean: number;
}

/** The share of values at each end that may be outliers. */
const TAIL = 0.04;
/** A tail is cut off if it would take more than this share of the ramp. */
const LONG_TAIL = 0.4;
const AREA_SAMPLES = 4000;

export function statisticsOf(values: Float64Array): Statistics {
  let [count, min, max, sum] = [0, Infinity, -Infinity, 0];
  for (const value of values) {
    if (!Number.isFinite(value)) continue;
    count++;
    sum += value;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  return count > 0 ? { count, min, max, mean: sum / count } : { count, min: 0, max: 0, mean: 0 };
}

/**
 * Values from evenly over a mesh's surface, and the two extremes. A scale made from these suits
 * what is seen, and not a small part that has most of the vertices.
 */
export function sampleByArea(
  values: Float64Array,
  { positions, indices }: TriangleMesh,
): Float64Array {
  const areas = new Float64Array(indices.length / 3).map((_, face) =>
    Math.hypot(...areaNormal(positions, indices.subarray(3 * face, 3 * face + 3))),
  );
  const share = areas.reduce((sum, area) => sum + area, 0) / AREA_SAMPLES;
  const { min, max } = statisticsOf(values);
  const samples = [min, max];
  let covered = 0;
  areas.forEach((area, face) => {
    for (covered += area / share; covered >= 1; covered--) {
      samples.push(values[indices[3 * face + (samples.length % 3)]]);
    }
  });
  return Float64Array.from(samples);
}

/** One scale for all the lists, which a few spikes, as in curvature, do not wash out. */
export function scaleFor(...lists: Float64Array[]): ColorScale {
  const sorted = Float64Array.from(
    lists.flatMap((list) => [...list].filter(Number.isFinite)),
  ).sort();
  if (sorted.length === 0) return { ramp: "rising", low: 0, high: 1 };
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))];
  const longest = LONG_TAIL * (at(1) - at(0));
  const isSpread = at(1 - TAIL) > at(TAIL);
  const low = isSpread && at(TAIL) - at(0) > longest * LONG_TAIL ? at(TAIL) : at(0);
  const high = isSpread && at(1) - at(1 - TAIL) > longest ? at(1 - TAIL) : at(1);
  if (low >= 0 || high <= 0) return { ramp: "rising", low, high };
  const reach = isSpread ? Math.max(-at(TAIL), at(1 - TAIL)) : Math.max(-low, high);
  return { ramp: "signed", low: -reach, high: reach };
}

/** Where a value lies along a scale: 0 at its low end and 1 at its high end. */
export function shareOf(value: number, { low, high }: ColorScale): number {
  return high > low ? (value - low) / (high - low) : 0.5;
}

/** A linear colour and an opacity of 1 for each value. */
export function colorsOf(values: Float64Array, scale: ColorScale): Float32Array {
  const stops = RAMPS[scale.ramp].map(linearColor);
  const colorOf = (value: number): Rgb => {
    if (!Number.isFinite(value)) return linearColor(NO_VALUE_COLOR);
    const place = clamp(shareOf(value, scale), 0, 1) * (stops.length - 1);
    const below = Math.min(Math.floor(place), stops.length - 2);
    return mix(stops[below], stops[below + 1], place - below);
  };
  const colors = new Float32Array(4 * values.length).fill(1);
  values.forEach((value, vertex) => colors.set(colorOf(value), 4 * vertex));
  return colors;
}
