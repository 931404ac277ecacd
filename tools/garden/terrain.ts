/** The plan as fields: what lies at any point of the ground. */
import { smoothstep } from "../../src/core/scalar";
import { fromLoop, fromPath, fromPlot, grown, union, type Field } from "../kit/fields";
import { noise } from "../kit/noise";
import { scale, type Vec3 } from "../kit/vector";
import { GALLERY_DEPTH } from "./buildings/gallery";
import {
  CLEARINGS,
  COURT_PAVING,
  FORECOURT,
  FOUNTAIN_COURT,
  GALLERY,
  GROUNDS,
  HALL_PLINTH,
  HALL_TERRACE,
  LANDING,
  PATH_HALF_WIDTH,
  PATHS,
  PAVILION_TERRACE,
  SHORE,
} from "./plan";

/** The highest that a mound of the lawn rises, in metres. */
const MOUND = 0.55;

export const fromShore = fromLoop(SHORE);

export const fromPaving = union(
  ...PATHS.map((path) => grown(fromPath(path), PATH_HALF_WIDTH)),
  ...CLEARINGS.map(([x, z, radius]): Field => {
    return (point) => Math.hypot(point[0] - x, point[2] - z) - radius;
  }),
  fromPlot(COURT_PAVING, 3),
);

export const fromFloors = union(
  ...[LANDING, PAVILION_TERRACE, HALL_TERRACE, HALL_PLINTH].map((plot) => fromPlot(plot)),
  fromPlot({
    west: GALLERY.wall - GALLERY_DEPTH - 0.45,
    east: GALLERY.wall,
    north: GALLERY.south - GALLERY.bays * GALLERY.bayLength,
    south: GALLERY.south,
  }),
);

export const fromWalls = union(
  ...[GROUNDS, FORECOURT, FOUNTAIN_COURT].map((plot): Field => {
    const fromEdge = fromPlot(plot);
    return (point) => Math.abs(fromEdge(point));
  }),
);

/** Positive on the lawn: the distance from anything paved, built or wet. */
export const intoLawn = union(fromShore, fromPaving, fromFloors);

/** The height of the lawn, which swells away from the paths and the walls. */
export function lawnHeight(point: Vec3): number {
  const clear = smoothstep(0.3, 3, intoLawn(point)) * smoothstep(0, 3, fromWalls(point));
  return MOUND * clear * (0.6 + 0.4 * noise(scale([point[0], 0, point[2]], 0.3)));
}
