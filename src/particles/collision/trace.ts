import type { Flight } from "../cpu/flight";
import { Surface } from "../storage/layer-parameters";
import {
  EDGE_SLACK,
  LEAF_MASK,
  LEAF_SHIFT,
  MOST_CELLS_SEARCHED,
  NODE_LEAF_WORD,
  NODE_MAX_WORD,
  NODE_SKIP_WORD,
  NODE_WORDS,
  ON_SURFACE,
  SKIN,
  TRIANGLE_SURFACE_WORD,
  TRIANGLE_WORDS,
  type CollisionField,
} from "./field";

/**
 * Finds the first of `surfaces` that the flight's path crosses: a solid from either side, and water
 * only on the way down, so that a jet can start in its pond. It sets `surface` to what was hit or
 * to 0, `reached` to the share of the path before the hit, and the normal to the one that faces
 * the particle.
 */
export function trace(field: CollisionField, flight: Flight, surfaces: number): void {
  flight.surface = 0;
  flight.reached = 1;
  const { floats, integers, nodeCount } = field;
  // Most of rain, spray and sparks is above everything, which the root's box tells soonest.
  const top = floats[NODE_MAX_WORD + 1];
  if ((flight.y > top && flight.fromY > top) || !nearsAnything(field, flight)) return;

  const stops = flight.y < flight.fromY ? surfaces : surfaces & Surface.solid;
  const minX = Math.min(flight.fromX, flight.x);
  const minY = Math.min(flight.fromY, flight.y);
  const minZ = Math.min(flight.fromZ, flight.z);
  const maxX = Math.max(flight.fromX, flight.x);
  const maxY = Math.max(flight.fromY, flight.y);
  const maxZ = Math.max(flight.fromZ, flight.z);
  let node = 0;
  while (node < nodeCount) {
    const at = node * NODE_WORDS;
    // Summed, since six branches that each go either way are slower than one.
    const gaps =
      +(floats[at] > maxX) +
      +(floats[at + 1] > maxY) +
      +(floats[at + 2] > maxZ) +
      +(floats[at + NODE_MAX_WORD] < minX) +
      +(floats[at + NODE_MAX_WORD + 1] < minY) +
      +(floats[at + NODE_MAX_WORD + 2] < minZ);
    if (gaps > 0) {
      node = integers[at + NODE_SKIP_WORD];
      continue;
    }
    const leaf = integers[at + NODE_LEAF_WORD];
    let triangle = field.trianglesStart + (leaf >> LEAF_SHIFT) * TRIANGLE_WORDS;
    for (let left = leaf & LEAF_MASK; left > 0; left--, triangle += TRIANGLE_WORDS) {
      if (integers[triangle + TRIANGLE_SURFACE_WORD] & stops) cross(field, triangle, flight);
    }
    node++;
  }
}

/** False if the box round the path lies within the grid, and none of its cells holds a triangle. */
function nearsAnything(field: CollisionField, flight: Flight): boolean {
  const { integers, gridOrigin, gridSize, cellsPerMetre: scale } = field;
  const lowY = (Math.min(flight.fromY, flight.y) - gridOrigin[1]) * scale;
  const highY = (Math.max(flight.fromY, flight.y) - gridOrigin[1]) * scale;
  if (!(lowY >= 0 && highY < gridSize[1])) return true;
  const lowX = (Math.min(flight.fromX, flight.x) - gridOrigin[0]) * scale;
  const highX = (Math.max(flight.fromX, flight.x) - gridOrigin[0]) * scale;
  const lowZ = (Math.min(flight.fromZ, flight.z) - gridOrigin[2]) * scale;
  const highZ = (Math.max(flight.fromZ, flight.z) - gridOrigin[2]) * scale;
  if (!(lowX >= 0 && highX < gridSize[0] && lowZ >= 0 && highZ < gridSize[2])) return true;
  const cells = (highX - lowX + 1) * (highY - lowY + 1) * (highZ - lowZ + 1);
  if (cells > MOST_CELLS_SEARCHED) return true;

  const across = gridSize[0] | 0;
  const up = gridSize[1] | 0;
  for (let z = lowZ | 0; z <= (highZ | 0); z++) {
    for (let y = lowY | 0; y <= (highY | 0); y++) {
      for (let x = lowX | 0; x <= (highX | 0); x++) {
        const bit = (z * up + y) * across + x;
        if (integers[field.gridStart + (bit >> 5)] & (1 << bit)) return true;
      }
    }
  }
  return false;
}

/** Records the crossing of the triangle at word `at`, if it is the earliest yet. */
function cross({ floats, integers }: CollisionField, at: number, flight: Flight): void {
  // With corner c, edges a and b, normal n = a × b, path d and s = from − c (Cramer's rule).
  const ax = floats[at + 3];
  const ay = floats[at + 4];
  const az = floats[at + 5];
  const bx = floats[at + 6];
  const by = floats[at + 7];
  const bz = floats[at + 8];
  const nx = ay * bz - az * by;
  const ny = az * bx - ax * bz;
  const nz = ax * by - ay * bx;
  const dx = flight.x - flight.fromX;
  const dy = flight.y - flight.fromY;
  const dz = flight.z - flight.fromZ;
  const sx = flight.fromX - floats[at];
  const sy = flight.fromY - floats[at + 1];
  const sz = flight.fromZ - floats[at + 2];
  const approach = -(dx * nx + dy * ny + dz * nz);
  const height = sx * nx + sy * ny + sz * nz;
  if (height * approach <= 0) return;
  // It stops on its own path, which is known to be clear. Stepping off along the normal instead
  // could take it through the other wall of a sharp corner.
  const length = Math.sqrt(nx * nx + ny * ny + nz * nz);
  const reached = Math.max(Math.abs(height) - SKIN * length, 0) / Math.abs(approach);
  if (reached > flight.reached || Math.abs(height) < ON_SURFACE * length) return;

  const qx = sy * dz - sz * dy;
  const qy = sz * dx - sx * dz;
  const qz = sx * dy - sy * dx;
  const u = (bx * qx + by * qy + bz * qz) / approach;
  const v = -(ax * qx + ay * qy + az * qz) / approach;
  if (u < -EDGE_SLACK || v < -EDGE_SLACK || u + v > 1 + EDGE_SLACK) return;

  const toUnit = Math.sign(approach) / length;
  flight.reached = reached;
  flight.surface = integers[at + TRIANGLE_SURFACE_WORD];
  flight.normalX = nx * toUnit;
  flight.normalY = ny * toUnit;
  flight.normalZ = nz * toUnit;
}
