import { STEPS_PER_SECOND } from "../../../core/clock";
import type { Vec3 } from "../../../core/geometry";
import { BUILT_IN_EFFECTS } from "../../../particles/effects";
import { peakOf } from "../../../particles/look/curve";
import { toSpread } from "../../../particles/look/values";
import { ParticleManager } from "../../../particles/manager";
import { Rehearsal, type Piece } from "./rehearsal";

/** The sphere that a preview's camera keeps in view. */
export interface Framing {
  height: number;
  radius: number;
}

const TRIAL = { particles: 1500, seconds: 4, samplesPerSecond: 2 };
/** The rest are strays, such as a fire's highest sparks. */
const SHARE_IN_VIEW = 0.9;
const LEAST_RADIUS_METRES = 0.25;
/** Weather is seen from within, or its drops would be too small to see. */
const WEATHER_RADIUS_METRES = 5;

/** Plays an effect thinly, unseen, to find out where its particles go. */
export async function frameEffect(piece: Piece): Promise<Framing> {
  const manager = new ParticleManager({ effects: BUILT_IN_EFFECTS, budget: TRIAL.particles });
  const rehearsal = await Rehearsal.on(manager);
  rehearsal.show({ ...piece, hidden: [] });
  const samples: Vec3[][] = [];
  for (let step = 1; step <= TRIAL.seconds * STEPS_PER_SECOND; step++) {
    rehearsal.step();
    const isDue = step % (STEPS_PER_SECOND / TRIAL.samplesPerSecond) === 0;
    if (isDue) samples.push(await rehearsal.sample());
  }
  const { definition, layers } = manager.library.resolve(piece.effect, piece.style);
  manager.dispose();

  const places = samples.flat();
  const sizes = layers.map(
    ({ layer: { look } }) => toSpread(look.size).mean * peakOf(look.sizeOverLife),
  );
  const margin = quantile(sizes, 0.5) / 2;
  const heights = places.map(([, y]) => y);
  const top = quantile(heights, SHARE_IN_VIEW) + margin;
  const spread =
    quantile(
      places.map(([x, , z]) => Math.hypot(x, z)),
      SHARE_IN_VIEW,
    ) + margin;
  if (definition.sizing === "whole") {
    return { height: top / 2, radius: Math.max(top / 2, spread, LEAST_RADIUS_METRES) };
  }
  const radius = Math.max(Math.min(spread, WEATHER_RADIUS_METRES), 4 * margin);
  return {
    height: Math.max(quantile(heights, 1 - SHARE_IN_VIEW), Math.min(top, radius) / 2),
    radius,
  };
}

function quantile(values: number[], share: number): number {
  return (
    Float64Array.from(values)
      .sort()
      .at(share * (values.length - 1)) ?? 0
  );
}
