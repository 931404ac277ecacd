import { frameCountOf } from "../sprites/paint-sprite";
import { peakOf, sampleCurve, sampleGradient } from "./curve";
import { heatGlow } from "./heat";
import type { Look } from "./schema";
import { toSpread } from "./values";

/** The groups in which billboards are drawn: one draw each, however many emitters there are. */
export const Bucket = {
  /** Sorted, at half resolution. */
  half: 0,
  /** Whatever covers, is lit or needs the full shader, sorted across all emitters. */
  sorted: 1,
  /** Sprites that only add light, in any order, with a cheap shader. */
  plain: 2,
  /** Dots that only add light, in any order, with no sprite. */
  points: 3,
  /** Hot air. */
  shimmer: 4,
} as const;

/** The bucket of a layer that draws no billboard. */
const NO_BUCKET = -1;

/** What the simulation needs to know about a look. */
export interface LookTraits {
  /** One of `Bucket`, or −1 if it draws no billboard. */
  bucket: number;
  /** It is sorted, and lit, soft, cored or blended between frames: the lean shader will not do. */
  elaborate: boolean;
  /** How much of its path a particle must remember; 0 with no ribbon. */
  trailSeconds: number;
  /** The fraction of life after which a particle has faded for good: 1 if it shows to the end. */
  visibleUntil: number;
  /** How far from its particle a sprite can reach, in metres, leaving out any trail. */
  radius: number;
}

/** Light or cover below this does not change a pixel, even at night. */
const FAINTEST = 1 / 2048;
/** In metres. A wider dot could outgrow the largest point that a GPU draws. */
const WIDEST_SMALL_DOT = 0.1;
const SEARCH_STEPS = 128;

export function lookTraits(look: Look): LookTraits {
  const bucket = bucketOf(look);
  return {
    bucket,
    elaborate: bucket === Bucket.sorted && isElaborate(look),
    trailSeconds: look.ribbon?.seconds ?? 0,
    visibleUntil: visibleUntil(look),
    radius: radiusOf(look),
  };
}

function blendsFrames({ sprite, flipbook }: Look): boolean {
  const frames = typeof sprite === "string" ? frameCountOf(sprite) : sprite.columns * sprite.rows;
  return frames > 1 && flipbook.blend && flipbook.cycles > 0;
}

function isElaborate(look: Look): boolean {
  return peakOf(look.lit) > 0 || look.softness > 0 || look.core > 0 || blendsFrames(look);
}

function bucketOf(look: Look): number {
  if (look.billboard === "none") return NO_BUCKET;
  if (look.shimmer > 0) return Bucket.shimmer;
  if (look.halfResolution) return Bucket.half;
  if (peakOf(look.cover) > 0 || isElaborate(look)) return Bucket.sorted;
  const allAlike = !look.palette && !look.twinkle;
  return allAlike && (look.billboard === "point" || isSmallDot(look))
    ? Bucket.points
    : Bucket.plain;
}

/** Whether it looks just as a point does, which is several times cheaper to draw. */
function isSmallDot(look: Look): boolean {
  const { sprite, billboard, facing, aspect, pivot } = look;
  const round = sprite === "dot" && aspect === 1 && pivot === 0;
  return (
    round && billboard === "screen" && facing === "plane" && widestOf(look) <= WIDEST_SMALL_DOT
  );
}

function isVisibleAt(look: Look, at: number): boolean {
  const { heat } = look;
  const glow = heat ? Math.max(...heatGlow(sampleCurve(heat.energy, at), heat.cold, heat.hot)) : 1;
  const shine = sampleCurve(look.brightness, at) * Math.max(glow, sampleCurve(look.lit, at));
  const light = Math.max(...sampleGradient(look.color, at)) * shine;
  const strength = Math.max(light, sampleCurve(look.cover, at)) * sampleCurve(look.opacity, at);
  return strength > FAINTEST && sampleCurve(look.sizeOverLife, at) > 0;
}

function visibleUntil(look: Look): number {
  let step = SEARCH_STEPS;
  while (step >= 0 && !isVisibleAt(look, step / SEARCH_STEPS)) step--;
  // A layer that never shows is there to carry events, so it lives out its life.
  return step < 0 ? 1 : Math.min(1, (step + 1) / SEARCH_STEPS);
}

function widestOf(look: Look): number {
  const { mean, variance } = toSpread(look.size);
  return (mean + variance) * peakOf(look.sizeOverLife);
}

function radiusOf(look: Look): number {
  return (widestOf(look) / 2) * Math.hypot(1, peakOf(look.aspect) * (1 + Math.abs(look.pivot)));
}
