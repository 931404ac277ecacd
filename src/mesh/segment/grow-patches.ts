import { RADIANS_PER_DEGREE } from "../../core/geometry";
import { dot } from "../../core/vector";
import { faceOf } from "../halfedges";
import type { ShapeMeasures } from "./measures";

/** How far a face may turn from the seed of its patch. */
const SPREAD_COSINE = Math.cos(20 * RADIANS_PER_DEGREE);

/** The most of the surface that a patch may take. A border can run only between patches. */
const LARGEST_SHARE = 0.002;

const UNCLAIMED = -1;

/**
 * The patch of each face. Patches grow from the flattest faces that are left, over those that face
 * nearly the same way, and never across a crease.
 */
export function growPatches(shape: ShapeMeasures): Int32Array {
  const { surface, normals, areas, bulges, creases } = shape;
  const patches = new Int32Array(surface.faceCount).fill(UNCLAIMED);
  const curvatures = bulges.map((bulge, face) => Math.abs(bulge) / (areas[face] || Infinity));
  let count = 0;
  for (const seed of [...patches.keys()].sort((a, b) => curvatures[a] - curvatures[b])) {
    if (patches[seed] !== UNCLAIMED) continue;
    const faces = [seed];
    let room = LARGEST_SHARE * shape.totalArea - areas[seed];
    patches[seed] = count++;
    for (const face of faces) {
      for (let halfedge = 3 * face; halfedge < 3 * face + 3 && room > 0; halfedge++) {
        const other = faceOf(surface.siblings[halfedge]);
        if (patches[other] !== UNCLAIMED || creases[halfedge]) continue;
        if (dot(normals[seed], normals[other]) < SPREAD_COSINE) continue;
        patches[other] = patches[seed];
        room -= areas[other];
        faces.push(other);
      }
    }
  }
  return patches;
}
