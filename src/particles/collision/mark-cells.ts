import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../core/geometry";
import { NODE_MAX_WORD, type CollisionField } from "./field";

/** In metres. About what a fast particle travels in a step, so finer cells would save nothing. */
const SMALLEST_CELL = 0.125;
/** Two megabytes of bits. */
const MOST_CELLS = 2 ** 24;
const CELL_GROWTH = 1.1;
/** A triangle marks the cells within this share of a cell, which covers rounding. */
const MARGIN = 0.02;

type Grid = Pick<CollisionField, "gridOrigin" | "gridSize" | "cellsPerMetre">;

/** The finest grid that covers the tree's root box, with half a cell to spare all round. */
export function planGrid(nodes: Float32Array): Grid {
  const axes = [0, 1, 2];
  for (let cell = SMALLEST_CELL; ; cell *= CELL_GROWTH) {
    const gridSize = axes.map(
      (axis) => Math.ceil((nodes[NODE_MAX_WORD + axis] - nodes[axis]) / cell) + 1,
    ) as Vec3;
    if (gridSize[0] * gridSize[1] * gridSize[2] <= MOST_CELLS) {
      const gridOrigin = axes.map((axis) => Math.fround(nodes[axis] - cell / 2)) as Vec3;
      return { gridOrigin, gridSize, cellsPerMetre: Math.fround(1 / cell) };
    }
  }
}

/**
 * Sets the bit of each cell that both the box and the plane of the triangle at word `at` pass
 * through, and returns how many columns of cells that took.
 */
export function markCells(field: CollisionField, at: number): number {
  const { floats, integers, gridOrigin, gridSize, cellsPerMetre } = field;
  const corner: Vec3 = [0, 0, 0];
  const low: Vec3 = [0, 0, 0];
  const high: Vec3 = [0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    const first = floats[at + 3 + axis] * cellsPerMetre;
    const second = floats[at + 6 + axis] * cellsPerMetre;
    corner[axis] = (floats[at + axis] - gridOrigin[axis]) * cellsPerMetre;
    low[axis] = Math.floor(corner[axis] + Math.min(0, first, second) - MARGIN);
    high[axis] = Math.floor(corner[axis] + Math.max(0, first, second) + MARGIN);
  }
  const normal: Vec3 = [floats[at + 3], floats[at + 4], floats[at + 5]];
  vec3.cross(normal, normal, [floats[at + 6], floats[at + 7], floats[at + 8]]);

  // Columns run along the axis w that the triangle faces most; u and v are the other two.
  const sizes = normal.map(Math.abs);
  const w = sizes.indexOf(Math.max(...sizes));
  if (sizes[w] === 0) return 1;
  const [u, v] = [(w + 1) % 3, (w + 2) % 3];
  const slopeU = -normal[u] / normal[w];
  const slopeV = -normal[v] / normal[w];
  const reach = (Math.abs(slopeU) + Math.abs(slopeV)) / 2 + MARGIN;
  const strides = [1, gridSize[0], gridSize[0] * gridSize[1]];
  for (let cellU = low[u]; cellU <= high[u]; cellU++) {
    for (let cellV = low[v]; cellV <= high[v]; cellV++) {
      const plane =
        corner[w] + slopeU * (cellU + 0.5 - corner[u]) + slopeV * (cellV + 0.5 - corner[v]);
      const last = Math.min(Math.floor(plane + reach), high[w]);
      for (let cellW = Math.max(Math.floor(plane - reach), low[w]); cellW <= last; cellW++) {
        const bit = cellU * strides[u] + cellV * strides[v] + cellW * strides[w];
        integers[field.gridStart + (bit >> 5)] |= 1 << bit;
      }
    }
  }
  return (high[u] - low[u] + 1) * (high[v] - low[v] + 1);
}
