import { cross, vectorOf } from "../step-vector";
import type { CollisionField } from "./field";

/** A triangle marks the cells within this share of a cell, which covers rounding. */
const MARGIN = 0.02;

/** Sets the bits of a field's grid. All its lengths are in cells. */
export class CellMarker {
  private readonly corner = vectorOf();
  private readonly first = vectorOf();
  private readonly second = vectorOf();
  private readonly normal = vectorOf();
  private readonly low = new Int32Array(3);
  private readonly high = new Int32Array(3);
  private readonly strides: Int32Array;

  constructor(private readonly field: CollisionField) {
    const [across, up] = field.gridSize;
    this.strides = Int32Array.of(1, across, across * up);
  }

  /**
   * Marks each cell that both the box and the plane of the triangle at word `at` pass through,
   * and returns how many columns of cells that took.
   */
  mark(at: number): number {
    const { corner, normal, low, high, strides } = this;
    const { integers, gridStart } = this.field;
    if (!this.measure(at)) return 1;

    // Columns run along the axis w that the triangle faces most; u and v are the other two.
    let w = Math.abs(normal[0]) >= Math.abs(normal[1]) ? 0 : 1;
    if (Math.abs(normal[2]) > Math.abs(normal[w])) w = 2;
    if (normal[w] === 0) return 1;
    const u = (w + 1) % 3;
    const v = (w + 2) % 3;
    const slopeU = -normal[u] / normal[w];
    const slopeV = -normal[v] / normal[w];
    const reach = (Math.abs(slopeU) + Math.abs(slopeV)) / 2 + MARGIN;
    for (let cellU = low[u]; cellU <= high[u]; cellU++) {
      for (let cellV = low[v]; cellV <= high[v]; cellV++) {
        const plane =
          corner[w] + slopeU * (cellU + 0.5 - corner[u]) + slopeV * (cellV + 0.5 - corner[v]);
        const last = Math.min(Math.floor(plane + reach), high[w]);
        for (let cellW = Math.max(Math.floor(plane - reach), low[w]); cellW <= last; cellW++) {
          const bit = cellU * strides[u] + cellV * strides[v] + cellW * strides[w];
          integers[gridStart + (bit >> 5)] |= 1 << bit;
        }
      }
    }
    return (high[u] - low[u] + 1) * (high[v] - low[v] + 1);
  }

  /** Takes up a triangle, and returns whether its box reaches into the grid. */
  private measure(at: number): boolean {
    const { corner, first, second, low, high } = this;
    const { floats, gridOrigin, gridSize, cellsPerMetre } = this.field;
    for (let axis = 0; axis < 3; axis++) {
      corner[axis] = (floats[at + axis] - gridOrigin[axis]) * cellsPerMetre;
      first[axis] = floats[at + 3 + axis] * cellsPerMetre;
      second[axis] = floats[at + 6 + axis] * cellsPerMetre;
      const least = corner[axis] + Math.min(0, first[axis], second[axis]) - MARGIN;
      const most = corner[axis] + Math.max(0, first[axis], second[axis]) + MARGIN;
      if (most < 0 || least >= gridSize[axis]) return false;
      low[axis] = Math.max(least, 0);
      high[axis] = Math.min(most, gridSize[axis] - 1);
    }
    cross(this.normal, first, second);
    return true;
  }
}
