import { EmberwalkError } from "../../core/error";
import { dijkstraGeodesics, farthestOf, type Geodesics } from "../../mesh/geodesic/dijkstra";
import { exactGeodesics } from "../../mesh/geodesic/exact";
import { DEFAULT_HEAT_TIME, heatDistances } from "../../mesh/geodesic/heat";
import { itemsOf } from "../../mesh/packed";
import { surfaceOf, type Surface } from "../../mesh/surface/surface";
import { fileVertexCount, type TriangleMesh } from "../../mesh/triangle-mesh";
import { defineMethod, type Job, type Result } from "../method";

const inputs = [{ name: "mesh", needs: ["mesh"] }] as const;
const source = { type: "vertex", about: "The vertex to measure from.", default: 0 } as const;
const target = { type: "vertex", about: "A vertex to measure to.", optional: true } as const;

const dijkstra = defineMethod({
  name: "geodesic.dijkstra",
  about: "Distances and the shortest path along edges: quick, and a few percent too long.",
  inputs,
  parameters: { source, target },
  run([{ mesh }], settings, job) {
    const found = dijkstraGeodesics(surfaceAt(mesh, settings.source), settings.source);
    return report(mesh, found, settings.target, job);
  },
});

const exact = defineMethod({
  name: "geodesic.exact",
  about: "The exact distances and shortest path across faces, by MMP window propagation.",
  inputs,
  parameters: { source, target },
  run([{ mesh }], settings, job) {
    const surface = surfaceAt(mesh, settings.source);
    const found = exactGeodesics(surface, settings.source, (done) => job.progress(done));
    return report(mesh, found, settings.target, job);
  },
});

const heat = defineMethod({
  name: "geodesic.heat",
  about: "Smooth, approximate distances, from the way that heat spreads.",
  inputs,
  parameters: {
    source,
    target,
    time: {
      type: "number",
      about: "How long heat flows, in squares of the mean edge. More is smoother.",
      default: DEFAULT_HEAT_TIME,
      min: 0.01,
      max: 10_000,
    },
  },
  run([{ mesh }], { time, ...settings }, job) {
    const distances = heatDistances(surfaceAt(mesh, settings.source), settings.source, {
      time,
      progress: (done) => job.progress(done),
    });
    return report(mesh, { distances, pathTo: () => undefined }, settings.target, job);
  },
});

function surfaceAt(mesh: TriangleMesh, vertex: number): Surface {
  const surface = surfaceOf(mesh);
  if (itemsOf(surface.outgoing, surface.welded[vertex]).length > 0) return surface;
  throw new EmberwalkError({
    field: "source",
    message: `Vertex ${vertex} is in no face, so no way leads from it.`,
    hint: `Choose another, such as ${surface.corners[0]}.`,
  });
}

function report(
  mesh: TriangleMesh,
  { distances, pathTo }: Geodesics,
  to: number | undefined,
  job: Job,
): Result {
  const ofFile = distances.subarray(0, fileVertexCount(mesh));
  const unreachable = ofFile.filter((distance) => distance === Infinity).length;
  const figures = { farthest: farthestOf(distances), unreachable };
  const result = { values: distances, quantity: "Distance", figures };
  if (to === undefined) return result;
  if (distances[to] === Infinity) {
    job.warn(`No way leads to vertex ${to}: it is not on the same piece as the source.`);
    return result;
  }
  const path = pathTo(to);
  return { ...result, paths: path && [path], figures: { distance: distances[to], ...figures } };
}

export const GEODESIC_METHODS = [dijkstra, exact, heat];
