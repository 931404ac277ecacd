import type { Vec3 } from "../core/geometry";
import { clamp } from "../core/scalar";
import { addScaled, distance, mix, subtract, TINY, unit } from "../core/vector";

const SAMPLES_PER_SPAN = 12;

/** A line through points, which is travelled by its length. */
export class Polyline {
  /** Metres. */
  readonly length: number;
  /** Metres from the start to each point. */
  private readonly marks = [0];

  constructor(readonly points: readonly Vec3[]) {
    for (let index = 1; index < points.length; index++) {
      this.marks.push(this.marks[index - 1] + distance(points[index - 1], points[index]));
    }
    this.length = this.marks[points.length - 1];
  }

  /** @param share From 0 at its start to 1 at its end. */
  pointAt(share: number): Vec3 {
    const { marks, points } = this;
    const metres = clamp(share, 0, 1) * this.length;
    let [low, high] = [0, points.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (marks[middle] <= metres) low = middle;
      else high = middle;
    }
    const span = marks[high] - marks[low];
    return mix(points[low], points[high], span < TINY ? 1 : (metres - marks[low]) / span);
  }
}

/** Points along a Bézier curve of any degree, both ends included. */
export function bezier(controls: readonly Vec3[]): Vec3[] {
  return Array.from({ length: SAMPLES_PER_SPAN + 1 }, (_, sample) => {
    let row = controls;
    while (row.length > 1) {
      row = row.slice(1).map((next, index) => mix(row[index], next, sample / SAMPLES_PER_SPAN));
    }
    return row[0];
  });
}

/** A smooth line through every point. Each span's bulge goes with its length, so none overshoots. */
export function curveThrough(points: readonly Vec3[]): Vec3[] {
  const last = points.length - 1;
  const tangents = points.map((_, index) =>
    unit(subtract(points[Math.min(index + 1, last)], points[Math.max(index - 1, 0)])),
  );
  const spans = points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const third = distance(from, to) / 3;
    const handles = [
      addScaled(from, tangents[index], third),
      addScaled(to, tangents[index + 1], -third),
    ];
    return bezier([from, ...handles, to]).slice(1);
  });
  return [points[0], ...spans];
}
