/** A point or direction. Right-handed, Y up, metres. */
export type Vec3 = [number, number, number];

/** A rotation as a unit quaternion: x, y, z, w. */
export type Quat = [number, number, number, number];

/** An axis-aligned box. */
export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/** Triangles in world metres. Winding carries no meaning: either side may be a floor. */
export interface TriangleSoup {
  /** x, y, z of each vertex. */
  positions: Float32Array;
  /** Three vertex indices for each triangle. */
  indices: Uint32Array;
}

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The box round packed x, y, z positions. With no positions, `min` is above `max`. */
export function boundsOf(positions: ArrayLike<number>): Bounds {
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (let index = 0; index < positions.length; index++) {
    const axis = index % 3;
    min[axis] = Math.min(min[axis], positions[index]);
    max[axis] = Math.max(max[axis], positions[index]);
  }
  return { min, max };
}

/** The level direction of a heading in degrees: 0 faces −Z, 90 faces −X. */
export function headingToDirection(heading: number): Vec3 {
  const angle = heading * RADIANS_PER_DEGREE;
  return [-Math.sin(angle), 0, -Math.cos(angle)];
}

/** The heading, in degrees from −180 to 180, of a direction's level part. */
export function directionToHeading(x: number, z: number): number {
  return Math.atan2(-x, -z) / RADIANS_PER_DEGREE;
}

/** The same angle in degrees, from −180 up to but not including 180. */
export function wrapDegrees(angle: number): number {
  return angle - 360 * Math.floor((angle + 180) / 360);
}
