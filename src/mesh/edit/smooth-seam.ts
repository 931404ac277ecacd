import type { Vec3 } from "../../core/geometry";
import { smoothstep } from "../../core/scalar";
import { add, addScaled, distance, dot, mix, scale, subtract, unit, UP } from "../../core/vector";
import { MinHeap } from "../min-heap";
import { vertexNormals } from "../normals";
import { itemsOf } from "../packed";
import { areaNormal } from "../polygon";
import { Surface } from "../surface/surface";
import { vectorAt, type TriangleMesh } from "../triangle-mesh";

/** A step towards the neighbours and then a slightly longer one back, so that nothing shrinks. */
const STEPS = [0.5, -0.53];

interface SeamOptions {
  /** How far along the surface from the seam vertices still move, in the mesh's units. */
  reach: number;
  /** How many times to smooth. With 0, only the normals change. */
  passes: number;
}

/**
 * Smooths a mesh at and near some of its vertices, and mends its normals there (Taubin, "A Signal
 * Processing Approach to Fair Surface Design", 1995). Copies of a vertex move together.
 */
export function smoothSeam(
  mesh: TriangleMesh,
  seam: Iterable<number>,
  { reach, passes }: SeamOptions,
): TriangleMesh {
  const surface = new Surface(mesh);
  const freedoms = freedomsNear(surface, seam, reach);
  const moved = mesh.positions.slice();
  for (let pass = 0; pass < passes; pass++) {
    for (const step of STEPS) {
      const targets = [...freedoms].map(([vertex, freedom]) => ({
        vertex,
        at: addScaled(vectorAt(moved, vertex), pull(surface, moved, vertex), step * freedom),
      }));
      for (const { vertex, at } of targets) moved.set(at, 3 * vertex);
    }
  }
  const smoothed = { ...mesh, positions: surface.unweld(moved, 3) };
  if (!mesh.normals) return smoothed;

  const normals = mesh.normals.slice();
  const fresh = vertexNormals(smoothed, surface.welded);
  surface.welded.forEach((point, vertex) => {
    const blend = mix(vectorAt(normals, vertex), vectorAt(fresh, vertex), freedoms.get(point) ?? 0);
    normals.set(unit(blend, UP), 3 * vertex);
  });
  return { ...smoothed, normals };
}

/** How freely each vertex within reach may move: 1 on the seam, fading to 0. */
function freedomsNear(
  surface: Surface,
  seam: Iterable<number>,
  reach: number,
): Map<number, number> {
  const freedoms = new Map<number, number>();
  const queue = new MinHeap();
  for (const vertex of seam) queue.push(0, surface.welded[vertex]);
  while (queue.leastKey <= reach) {
    const away = queue.leastKey;
    const vertex = queue.pop();
    if (freedoms.has(vertex)) continue;
    freedoms.set(vertex, away > 0 ? 1 - smoothstep(0, reach, away) : 1);
    surface.forEachNeighbour(vertex, (neighbour, length) => queue.push(away + length, neighbour));
  }
  return freedoms;
}

/**
 * The way to the neighbours' middle, in which near ones count for more. Only its part along the
 * normal is taken, so that the texture does not slide.
 */
function pull(surface: Surface, positions: Float64Array, vertex: number): Vec3 {
  const at = vectorAt(positions, vertex);
  let middle = at;
  let total = 0;
  surface.forEachNeighbour(vertex, (neighbour) => {
    const other = vectorAt(positions, neighbour);
    const weight = 1 / (distance(at, other) || Infinity);
    total += weight;
    if (weight > 0) middle = mix(middle, other, weight / total);
  });
  let sum: Vec3 = [0, 0, 0];
  for (const halfedge of itemsOf(surface.outgoing, vertex)) {
    sum = add(sum, areaNormal(positions, [vertex, surface.end(halfedge), surface.apex(halfedge)]));
  }
  const squared = dot(sum, sum);
  return scale(sum, squared > 0 ? dot(subtract(middle, at), sum) / squared : 0);
}
