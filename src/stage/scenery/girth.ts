import { boundsOf, type Vec3 } from "../../core/geometry";

/** The sphere round a model, and the upright cylinder with the same centre. */
export interface Girth {
  centre: Vec3;
  radius: number;
  levelRadius: number;
  halfHeight: number;
}

/** @param positions Packed x, y and z. */
export function girthOf(positions: ArrayLike<number>): Girth {
  const { min, max } = boundsOf(positions);
  const centre = min.map((low, axis) => (low + max[axis]) / 2) as Vec3;
  const girth = { centre, radius: 0, levelRadius: 0, halfHeight: max[1] - centre[1] };
  for (let start = 0; start < positions.length; start += 3) {
    const level = Math.hypot(positions[start] - centre[0], positions[start + 2] - centre[2]);
    girth.levelRadius = Math.max(girth.levelRadius, level);
    girth.radius = Math.max(girth.radius, Math.hypot(level, positions[start + 1] - centre[1]));
  }
  return girth;
}
