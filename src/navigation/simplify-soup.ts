import type { TriangleSoup } from "../core/geometry";
import { compactSoup } from "./soup";

/** Above this many triangles a soup is simplified: Havok takes about 5 µs to index each. */
export const MOST_TRIANGLES = 250_000;

/** How far simplifying may move a surface, in metres: freely, and to get down to the most. */
const ERROR = { unnoticed: 0.005, most: 0.02 };

/** Fewer triangles for much the same surfaces. Two million take several seconds. */
export async function simplifySoup({ positions, indices }: TriangleSoup): Promise<TriangleSoup> {
  const { MeshoptSimplifier } = await import("meshoptimizer/simplifier");
  await MeshoptSimplifier.ready;
  const simplify = (corners: Uint32Array, fewest: number, error: number): Uint32Array =>
    MeshoptSimplifier.simplify(corners, positions, 3, fewest, error, ["ErrorAbsolute"])[0];
  // Vertices that were split for normals or textures would pin every seam in place.
  const welded = MeshoptSimplifier.generatePositionRemap(positions, 3);
  const fine = simplify(
    indices.map((vertex) => welded[vertex]),
    0,
    ERROR.unnoticed,
  );
  const mostCorners = 3 * MOST_TRIANGLES;
  const kept = fine.length > mostCorners ? simplify(fine, mostCorners, ERROR.most) : fine;
  return compactSoup(positions, kept);
}
