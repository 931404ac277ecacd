/**
 * The vectors of the step. A plain array may come to hold its numbers boxed, and a library's
 * functions box them once they have met arrays of many kinds. Either would allocate at each use.
 */
export type StepVector = Float64Array;

/** In radians. */
export const TURN = 2 * Math.PI;

export function vectorOf([x, y, z]: Iterable<number> = [0, 0, 0]): StepVector {
  const vector = new Float64Array(3);
  vector[0] = x;
  vector[1] = y;
  vector[2] = z;
  return vector;
}

/** Sets `out`, which must be neither of the others, to their cross product. */
export function cross(out: StepVector, one: StepVector, other: StepVector): void {
  out[0] = one[1] * other[2] - one[2] * other[1];
  out[1] = one[2] * other[0] - one[0] * other[2];
  out[2] = one[0] * other[1] - one[1] * other[0];
}

/** A squared length below which a vector has no direction to speak of. */
export const NO_DIRECTION = 1e-6;

/** Makes it a unit vector. If it has no direction, it becomes `otherwise`. */
export function normalise(vector: StepVector, otherwise: StepVector): void {
  const squared = vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2];
  const scale = 1 / Math.sqrt(squared);
  for (let axis = 0; axis < 3; axis++) {
    vector[axis] = squared < NO_DIRECTION ? otherwise[axis] : vector[axis] * scale;
  }
}

/** Turns a vector about Y, from the axes of an effect whose X is `side` into the world's. */
export function turnIntoWorld(vector: StepVector, side: StepVector): StepVector {
  const x = vector[0];
  const z = vector[2];
  vector[0] = x * side[0] - z * side[2];
  vector[2] = x * side[2] + z * side[0];
  return vector;
}
