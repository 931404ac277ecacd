import type { Bounds, Vec3 } from "../../core/geometry";
import { NODE_MAX_WORD, TRIANGLE_WORDS, type CollisionField } from "./field";

/** In metres. About what a fast particle travels in a step, so finer cells would save nothing. */
const SMALLEST_CELL = 0.125;
/** Two megabytes of bits. */
const MOST_CELLS = 2 ** 24;
const GROWTH = 1.1;
/** The share of the triangles, at each end of each axis, that the grid need not reach. */
const OUTLYING_SHARE = 0.1;
const SAMPLED_TRIANGLES = 1000;
const AXES = [0, 1, 2];

type Grid = Pick<CollisionField, "gridOrigin" | "gridSize" | "cellsPerMetre">;

/**
 * The finest grid that covers where most triangles are, widened as far as its cells allow. Distant
 * hills would otherwise make every cell so coarse that a courtyard had no open air left.
 */
export function planGrid(nodes: Float32Array, triangles: Float32Array): Grid {
  const core = coreOf(triangles);
  const gridOf = (cell: number, margin: number): Grid => {
    const least = AXES.map((axis) => Math.max(core.min[axis] - margin, nodes[axis]) - cell / 2);
    const most = AXES.map((axis) => Math.min(core.max[axis] + margin, nodes[NODE_MAX_WORD + axis]));
    return {
      gridOrigin: least.map(Math.fround) as Vec3,
      gridSize: AXES.map((axis) => Math.ceil((most[axis] - least[axis]) / cell) + 1) as Vec3,
      cellsPerMetre: Math.fround(1 / cell),
    };
  };
  const fits = ({ gridSize: [x, y, z] }: Grid): boolean => x * y * z <= MOST_CELLS;

  let cell = SMALLEST_CELL;
  while (!fits(gridOf(cell, cell))) cell *= GROWTH;
  const widest = Math.max(...AXES.map((axis) => nodes[NODE_MAX_WORD + axis] - nodes[axis]));
  let margin = cell;
  while (margin < widest && fits(gridOf(cell, margin * GROWTH))) margin *= GROWTH;
  return gridOf(cell, margin);
}

function coreOf(triangles: Float32Array): Bounds {
  const count = triangles.length / TRIANGLE_WORDS;
  const length = Math.min(count, SAMPLED_TRIANGLES);
  const outlying = Math.floor(length * OUTLYING_SHARE);
  const places = AXES.map((axis) =>
    Float32Array.from(
      { length },
      (_, sample) => triangles[Math.floor((sample * count) / length) * TRIANGLE_WORDS + axis],
    ).sort(),
  );
  return {
    min: places.map((sorted) => sorted[outlying]) as Vec3,
    max: places.map((sorted) => sorted[length - 1 - outlying]) as Vec3,
  };
}
