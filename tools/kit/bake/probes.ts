import type { Shape } from "../shape";
import { add, length, scale, subtract, type Vec3 } from "../vector";

/** Where the light of one or more vertices is measured. */
export interface Probe {
  position: Vec3;
  normal: Vec3;
}

/** A probe stands this far off its surface, and at most this far in from its edge, in metres. */
const CLEARANCE = 0.025;
const INSET = 0.2;
/** Vertices share a probe when they agree to about this, in metres and in their normals. */
const SAME_PLACE = 0.02;
const SAME_NORMAL = 0.5;

/**
 * Measures something at every vertex. The corners of a beam or a wall are often buried in what it
 * meets, so each is measured a little way in, towards the middle of its triangles.
 */
export function measureAt<Value>(shape: Shape, measure: (probe: Probe) => Value): Value[] {
  const keys = shape.vertices.map(({ position, normal }) =>
    [...scale(position, 1 / SAME_PLACE), ...scale(normal, 1 / SAME_NORMAL)].map(Math.round).join(),
  );
  const middles = new Map<string, { sum: Vec3; count: number }>();
  for (const triangle of shape.triangles) {
    const middle = scale(add(...triangle.map((index) => shape.vertices[index].position)), 1 / 3);
    for (const index of triangle) {
      const { sum, count } = middles.get(keys[index]) ?? { sum: [0, 0, 0], count: 0 };
      middles.set(keys[index], { sum: add(sum, middle), count: count + 1 });
    }
  }
  const known = new Map<string, Value>();
  return shape.vertices.map(({ position, normal }, index) => {
    const key = keys[index];
    const value = known.get(key);
    if (value !== undefined) return value;
    const { sum, count } = middles.get(key) ?? { sum: position, count: 1 };
    const inward = subtract(scale(sum, 1 / count), position);
    const inset = scale(inward, Math.min(1, INSET / length(inward)));
    const measured = measure({ position: add(position, inset, scale(normal, CLEARANCE)), normal });
    known.set(key, measured);
    return measured;
  });
}
