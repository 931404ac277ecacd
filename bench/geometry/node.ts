// Geodesics from one pole of ever finer icospheres.
import { dijkstraGeodesics } from "../../src/mesh/geodesic/dijkstra";
import { exactGeodesics } from "../../src/mesh/geodesic/exact";
import { heatDistances } from "../../src/mesh/geodesic/heat";
import { surfaceOf, type Surface } from "../../src/mesh/surface/surface";
import { triangleCount, type TriangleMesh } from "../../src/mesh/triangle-mesh";
import { icosphere } from "./icosphere";

const SPLITS = [3, 4, 5, 6, 7];
const POLE = 0;
const KILOBYTES_PER_MEGABYTE = 1024;

const ENGINES: Record<string, (surface: Surface) => Float64Array> = {
  dijkstra: (surface) => dijkstraGeodesics(surface, POLE).distances,
  exact: (surface) => exactGeodesics(surface, POLE).distances,
  heat: (surface) => heatDistances(surface, POLE),
};

/** Small meshes come first, so the peak of memory so far is that of the latest size. */
export const cases = SPLITS.flatMap((splits) =>
  Object.keys(ENGINES).map((engine) => ({
    workload: `icosphere-${20 * 4 ** splits}`,
    engine,
    measure: () => measure(icosphere(splits), ENGINES[engine]),
  })),
);

/** One run, from the bare mesh to the distances. */
function measure(
  mesh: TriangleMesh,
  solve: (surface: Surface) => Float64Array,
): Record<string, number> {
  const start = performance.now();
  const distances = solve(surfaceOf(mesh));
  const milliseconds = performance.now() - start;
  const error = distances.reduce(
    (sum, distance, vertex) => sum + Math.abs(distance - Math.acos(mesh.positions[3 * vertex + 1])),
    0,
  );
  return {
    triangles: triangleCount(mesh),
    milliseconds,
    peakMegabytes: process.resourceUsage().maxRSS / KILOBYTES_PER_MEGABYTE,
    /** From the distances on a true sphere, of which the mesh falls a little short. */
    meanErrorPercent: (100 * error) / distances.length / Math.PI,
  };
}
