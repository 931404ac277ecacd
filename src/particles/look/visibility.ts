import { heatGlow } from "./color";
import { peakOf, sampleCurve, sampleGradient } from "./curve";
import type { Look } from "./look-schema";
import { toSpread } from "./values";

/** Light or cover below this does not change a pixel, even at night. */
const FAINTEST = 1 / 2048;
const SEARCH_STEPS = 128;

function isVisibleAt(look: Look, at: number): boolean {
  const { heat } = look;
  const glow = heat ? Math.max(...heatGlow(sampleCurve(heat.energy, at), heat.cold, heat.hot)) : 1;
  const shine = Math.max(sampleCurve(look.brightness, at) * glow, sampleCurve(look.lit, at));
  const light = Math.max(...sampleGradient(look.color, at)) * shine;
  const strength = Math.max(light, sampleCurve(look.cover, at)) * sampleCurve(look.opacity, at);
  return strength > FAINTEST && sampleCurve(look.sizeOverLife, at) > 0;
}

/** The fraction of life after which a particle has faded for good: 1 if it shows to the end. */
export function visibleUntil(look: Look): number {
  let step = SEARCH_STEPS;
  while (step > 0 && !isVisibleAt(look, step / SEARCH_STEPS)) step--;
  return Math.min(1, (step + 1) / SEARCH_STEPS);
}

/** How far from its particle a sprite can reach, in metres, leaving out any trail. */
export function reachOf(look: Look): number {
  const { mean, variance } = toSpread(look.size);
  const halfWidth = ((mean + variance) * peakOf(look.sizeOverLife)) / 2;
  return halfWidth * Math.hypot(1, peakOf(look.aspect) * (1 + Math.abs(look.pivot)));
}
