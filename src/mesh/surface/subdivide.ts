import { mix } from "../../core/vector";
import { vectorAt } from "../triangle-mesh";
import { Surface } from "./surface";

/** The same shape with each face split in four. Welded vertices keep their numbers. */
export function subdivide(surface: Surface): Surface {
  const { corners, siblings } = surface;
  const positions = [...surface.positions];
  const middles = new Uint32Array(corners.length);
  corners.forEach((from, halfedge) => {
    if (!surface.isFirstOfEdge(halfedge)) {
      middles[halfedge] = middles[siblings[halfedge]];
      return;
    }
    middles[halfedge] = positions.length / 3;
    positions.push(
      ...mix(vectorAt(positions, from), vectorAt(positions, surface.end(halfedge)), 0.5),
    );
  });
  const indices: number[] = [];
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = corners.subarray(first, first + 3);
    const [ab, bc, ca] = middles.subarray(first, first + 3);
    indices.push(a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca);
  }
  return new Surface({ positions: new Float64Array(positions), indices: new Uint32Array(indices) });
}
