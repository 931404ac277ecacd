import type { Vec3 } from "../../core/geometry";

/** A node of the tree: its box's least corner, the node after its subtree, the greatest corner, its leaf. */
export const NODE_WORDS = 8;
export const NODE_SKIP_WORD = 3;
export const NODE_MAX_WORD = 4;
/** The first triangle shifted by `LEAF_SHIFT`, plus their count; 0 for a node with children. */
export const NODE_LEAF_WORD = 7;
export const LEAF_SHIFT = 3;
export const LEAF_MASK = (1 << LEAF_SHIFT) - 1;

/** A triangle: a corner, the two edges from it, and its `Surface`. */
export const TRIANGLE_WORDS = 10;
export const TRIANGLE_SURFACE_WORD = 9;

/** A particle stops this far short of a surface, in metres, so rounding cannot take it through. */
export const SKIN = 0.002;
/** Only a particle that was born on a surface is nearer than this, and it is free to leave. */
export const ON_SURFACE = SKIN / 4;
/** Triangles are widened by this share of their size, so nothing slips between two. */
export const EDGE_SLACK = 1e-4;
/** A path that spans more cells than this skips the grid and goes straight to the tree. */
export const MOST_CELLS_SEARCHED = 27;

/**
 * What particles collide with, in one block of memory that either simulator can read: a tree of
 * boxes over the environment's own triangles, which is exact, and a grid of bits that marks the
 * cells with any triangle in them, which spares a particle in open air the walk through the tree.
 * The grid may leave out the edges of a large scene.
 */
export interface CollisionField {
  /** The nodes in depth-first order, then the triangles, then the grid. */
  integers: Int32Array;
  /** The same memory. */
  floats: Float32Array;
  nodeCount: number;
  /** In words. */
  trianglesStart: number;
  gridStart: number;
  gridOrigin: Vec3;
  /** Cells along each axis. In the grid's bits, X changes fastest. */
  gridSize: Vec3;
  cellsPerMetre: number;
}
