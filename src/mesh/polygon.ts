import earcut from "earcut";
import type { Vec3 } from "../core/geometry";

/**
 * A polygon's normal, as long as twice its area. It suits concave and warped polygons too.
 *
 * @param vertices The polygon's corners in order, as indices into the packed `positions`.
 */
export function areaNormal(positions: ArrayLike<number>, vertices: ArrayLike<number>): Vec3 {
  const normal: Vec3 = [0, 0, 0];
  const origin = 3 * vertices[0];
  for (let corner = 1; corner + 1 < vertices.length; corner++) {
    const from = 3 * vertices[corner];
    const to = 3 * vertices[corner + 1];
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      normal[axis] +=
        (positions[from + u] - positions[origin + u]) *
          (positions[to + v] - positions[origin + v]) -
        (positions[from + v] - positions[origin + v]) * (positions[to + u] - positions[origin + u]);
    }
  }
  return normal;
}

/**
 * Splits a polygon into triangles that keep its winding.
 *
 * @returns Three corner numbers for each triangle, as indices into `vertices`.
 */
export function triangulate(positions: ArrayLike<number>, vertices: ArrayLike<number>): number[] {
  if (vertices.length === 3) return [0, 1, 2];
  const outline = flatten(positions, vertices);
  const triangles = isConvex(outline) ? [] : earcut(outline);
  // A convex polygon needs no search, and one with no area defeats it.
  if (triangles.length === 0) return fan(vertices.length);
  for (let first = 0; first < triangles.length; first += 3) {
    const [a, b, c] = triangles.slice(first, first + 3);
    if (turn(outline, a, b, c) >= 0) continue;
    triangles[first + 1] = c;
    triangles[first + 2] = b;
  }
  return withSkippedCorners(triangles, vertices.length);
}

/**
 * Earcut skips corners that lie on a straight edge, which would open a crack between the polygon
 * and its neighbours. This splits the triangle on such an edge at each of them.
 */
function withSkippedCorners(triangles: number[], cornerCount: number): number[] {
  const used = new Set(triangles);
  if (used.size === cornerCount) return triangles;
  const after = (corner: number): number => (corner + 1) % cornerCount;
  // The list grows, and the triangles that are added have their edges looked at in turn.
  for (let slot = 0; slot < triangles.length; slot++) {
    const first = slot - (slot % 3);
    const toSlot = first + ((slot + 1) % 3);
    const to = triangles[toSlot];
    const apex = triangles[first + ((slot + 2) % 3)];
    const skipped: number[] = [];
    let corner = after(triangles[slot]);
    for (; !used.has(corner); corner = after(corner)) skipped.push(corner);
    if (corner !== to || skipped.length === 0) continue;
    triangles[toSlot] = skipped[0];
    skipped.forEach((each, index) => {
      used.add(each);
      triangles.push(each, skipped.at(index + 1) ?? to, apex);
    });
  }
  return triangles;
}

/** The polygon as packed 2D points, seen along the axis that it faces most, anticlockwise. */
function flatten(positions: ArrayLike<number>, vertices: ArrayLike<number>): number[] {
  const normal = areaNormal(positions, vertices);
  const sizes = normal.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  const mirror = normal[axis] < 0 ? -1 : 1;
  const outline: number[] = [];
  for (let corner = 0; corner < vertices.length; corner++) {
    const at = 3 * vertices[corner];
    outline.push(mirror * positions[at + ((axis + 1) % 3)], positions[at + ((axis + 2) % 3)]);
  }
  return outline;
}

function isConvex(outline: number[]): boolean {
  const count = outline.length / 2;
  for (let corner = 0; corner < count; corner++) {
    if (turn(outline, corner, (corner + 1) % count, (corner + 2) % count) <= 0) return false;
  }
  return true;
}

/** Positive where the points a, b and c run anticlockwise. */
function turn(outline: number[], a: number, b: number, c: number): number {
  const x = outline[2 * a];
  const y = outline[2 * a + 1];
  return (
    (outline[2 * b] - x) * (outline[2 * c + 1] - y) -
    (outline[2 * b + 1] - y) * (outline[2 * c] - x)
  );
}

function fan(cornerCount: number): number[] {
  const triangles: number[] = [];
  for (let corner = 1; corner + 1 < cornerCount; corner++) triangles.push(0, corner, corner + 1);
  return triangles;
}
