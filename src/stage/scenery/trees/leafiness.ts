import { clamp } from "../../../core/scalar";

/** How much of a tree is drawn. Each figure changes smoothly with distance. */
interface Leafiness {
  /** The shares of its leaves and of its wood. */
  leaves: number;
  wood: number;
  /** Fewer leaves are larger by this factor, so that the crown stays as full. */
  leafScale: number;
}

/** A tree has all its leaves within this many times its own height. */
const FULL_WITHIN_HEIGHTS = 1.3;
/** Between leaves of a fixed size in the world, 0, and of a fixed size on the screen, 2. */
const THINNING = 1.3;
const LEAST_LEAVES = 0.04;
const LEAST_WOOD = 0.3;
/** A little under a half, because large leaves stick out of the crown and overlap less. */
const GROWTH = 0.45;

/**
 * @param heights The tree's distance over its height.
 * @param most The share of its leaves that the quality level allows.
 */
export function leafinessAt(heights: number, most: number): Leafiness {
  const nearness = Math.min((FULL_WITHIN_HEIGHTS / heights) ** THINNING, 1);
  const leaves = clamp(nearness * most, LEAST_LEAVES, 1);
  return { leaves, wood: Math.max(Math.sqrt(leaves), LEAST_WOOD), leafScale: leaves ** -GROWTH };
}
