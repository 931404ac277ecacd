/**
 * Corner `n` of a list of triangles is also halfedge `n`, which runs from that corner to the
 * triangle's next.
 */
import { firstEqual } from "./first-equal";

export function next(halfedge: number): number {
  return halfedge % 3 === 2 ? halfedge - 2 : halfedge + 1;
}

export function previous(halfedge: number): number {
  return halfedge % 3 === 0 ? halfedge + 2 : halfedge - 1;
}

export function faceOf(halfedge: number): number {
  return Math.floor(halfedge / 3);
}

/**
 * Links the halfedges of each edge in a ring, whichever way they run. A halfedge on a boundary is
 * its own sibling, and one between two triangles is its sibling's sibling.
 */
export function linkSiblings(corners: Uint32Array): Uint32Array {
  const firsts = firstEqual(corners.length, 2, (halfedge, key) => {
    key[0] = Math.min(corners[halfedge], corners[next(halfedge)]);
    key[1] = Math.max(corners[halfedge], corners[next(halfedge)]);
  });
  const siblings = firsts.slice();
  for (let halfedge = 0; halfedge < corners.length; halfedge++) {
    const first = firsts[halfedge];
    if (first === halfedge) continue;
    siblings[halfedge] = siblings[first];
    siblings[first] = halfedge;
  }
  return siblings;
}

/** The distance between two of the packed x, y, z positions. */
export function distanceBetween(positions: Float64Array, a: number, b: number): number {
  const x = positions[3 * a] - positions[3 * b];
  const y = positions[3 * a + 1] - positions[3 * b + 1];
  const z = positions[3 * a + 2] - positions[3 * b + 2];
  return Math.sqrt(x * x + y * y + z * z);
}
