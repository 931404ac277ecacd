import { next, previous } from "../halfedges";
import { stage, type Progress } from "../progress";
import { Cholesky } from "../sparse/cholesky";
import { laplacianOf, type IntrinsicMesh } from "../surface/laplacian";
import { apexAlong, faceArea, meanOf } from "../surface/metric";
import { subdivide } from "../surface/subdivide";
import type { Surface } from "../surface/surface";
import { piecesOf } from "../surface/topology";
import { dijkstraGeodesics, farthestOf } from "./dijkstra";

/** Heat falls by a factor of e in each √time, and a double can show about 700 such falls. */
const MOST_FALLS = 500;

/** The paper has 1. On Delaunay triangles less is safe, and blurs coarse meshes less. */
export const DEFAULT_HEAT_TIME = 0.3;

/** How often the fit is repeated on its own slopes, which evens out the heat's bias. */
const REFINEMENTS = 8;

/** The error grows with the edges, so a mesh with fewer faces than this is subdivided first. */
const FEWEST_FACES = 1000;

interface HeatOptions {
  /** How long heat flows, in squares of the mean edge. More is smoother. Default 0.3. */
  time?: number;
  progress?: Progress;
}

/**
 * Approximate distances from a vertex, and Infinity where there is no way: heat flows for a moment,
 * and the distance is the function whose slope best matches the flow's direction (Crane, Weischedel
 * and Wardetzky, "Geodesics in Heat", 2013). Costs two sparse factorisations, O(n^1.5).
 */
export function heatDistances(
  surface: Surface,
  source: number,
  { time = DEFAULT_HEAT_TIME, progress }: HeatOptions = {},
): Float64Array {
  const start = surface.welded[source];
  let fine = surface;
  while (fine.faceCount > 0 && fine.faceCount < FEWEST_FACES) fine = subdivide(fine);
  const distances = solve(fine, start, time, progress);
  const pieces = piecesOf(surface);
  return Float64Array.from(surface.welded, (point) =>
    pieces[point] === pieces[start] ? Math.max(0, distances[fine.welded[point]]) : Infinity,
  );
}

function solve(surface: Surface, source: number, time: number, progress?: Progress): Float64Array {
  const start = surface.welded[source];
  const alongEdges = dijkstraGeodesics(surface, source).distances;
  const { matrix, masses, cover } = laplacianOf(surface);
  const step = Math.max(
    time * meanOf(cover.lengths) ** 2,
    (farthestOf(alongEdges) / MOST_FALLS) ** 2,
  );
  // Adding to the diagonal ties a vertex to 0, without which the matrices would be singular.
  const isTied = (vertex: number): boolean =>
    alongEdges[vertex] === Infinity || masses[vertex] === 0;
  const plus = (added: (vertex: number) => number): Float64Array =>
    matrix.diagonal.map((value, vertex) => value + (isTied(vertex) ? 1 : added(vertex)));

  const spark = new Float64Array(surface.vertexCount);
  spark[start] = 1;
  const flowing = plus((vertex) => masses[vertex] / step);
  const heat = new Cholesky({ ...matrix, diagonal: flowing }, stage(progress, 0, 0.5)).solve(spark);

  const pinned = plus((vertex) => spark[vertex]);
  const fit = new Cholesky({ ...matrix, diagonal: pinned }, stage(progress, 0.5, 1));
  let distances = fit.solve(inflow(cover, heat));
  for (let round = 0; round < REFINEMENTS; round++) {
    distances = fit.solve(
      inflow(
        cover,
        distances.map((distance) => -distance),
      ),
    );
  }
  return distances.map((distance) => distance - distances[start]);
}

/** For each vertex, how much runs into it of the unit field that points from hot to cold. */
function inflow({ corners, lengths }: IntrinsicMesh, heat: Float64Array): Float64Array {
  const sums = new Float64Array(heat.length);
  for (let halfedge = 0; halfedge < corners.length; halfedge += 3) {
    // The face lies with a at the origin, b at (base, 0) and c at (along, height).
    const [a, b, c] = [corners[halfedge], corners[next(halfedge)], corners[previous(halfedge)]];
    const base = lengths[halfedge];
    const along = apexAlong(lengths, halfedge);
    const height = (2 * faceArea(lengths, halfedge / 3)) / base;
    const fallX = (heat[a] - heat[b]) / base;
    const fallY = (heat[a] - heat[c] - fallX * along) / height;
    const fall = Math.hypot(fallX, fallY);
    if (!(fall > 0 && fall < Infinity)) continue;
    const intoB = ((fallX / fall) * height - (fallY / fall) * along) / 2;
    const intoC = ((fallY / fall) * base) / 2;
    sums[a] -= intoB + intoC;
    sums[b] += intoB;
    sums[c] += intoC;
  }
  return sums;
}
