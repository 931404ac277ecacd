import { type Bounds, boundsOf, type TriangleSoup, type Vec3 } from "../../core/geometry";
import { cutSection } from "./cut";
import type { FloorPlan } from "./floor-plan";
import { centreOf, gridOver } from "./grid";
import { type Crown, paintSection } from "./paint";
import { findStoreys } from "./storeys";
import { findFootings } from "./walkable";

export interface PlanRequest {
  solid: TriangleSoup;
  /** What stops bodies, and is not drawn. */
  barriers?: TriangleSoup;
  water: TriangleSoup[];
  crowns: Crown[];
  /** The box round the model's detail. The plan reaches a little beyond it. */
  focus: Bounds;
  /** The plan shows what can be walked to from any of these. */
  starts: Vec3[];
}

const SURVEY = { mostCells: 480, finestCell: 0.1 };
const PICTURE = { mostCells: 960, finestCell: 0.015 };
/** The survey reaches beyond the detail by this share of its size, and by at least these metres. */
const REACH = { share: 0.2, least: 6 };
/** Metres round the floors that leave room for their walls, and a share of the size besides. */
const FRAME = { share: 0.02, least: 0.9 };

/** Surveys where one can walk, sorts that into storeys, and cuts and paints each of them. */
export function drawFloorPlan(request: PlanRequest): FloorPlan {
  const { solid, barriers, water, crowns, focus, starts } = request;
  const wanted = widened(boundsOf([focus.min, focus.max, ...starts].flat()), REACH);
  const survey = gridOver(wanted, SURVEY.mostCells, SURVEY.finestCell);
  const footings = findFootings(barriers ? [solid, barriers] : [solid], survey, starts);
  if (footings.length === 0) return { picture: survey, survey, storeys: [] };

  const walked = boundsOf(footings.flatMap(({ cell }) => centreOf(survey, cell)));
  const picture = gridOver(widened(walked, FRAME), PICTURE.mostCells, PICTURE.finestCell);
  let below: Uint8ClampedArray<ArrayBuffer> | undefined;
  const storeys = findStoreys(footings, survey).map((storey, index) => {
    const isUpstairs = index > 0;
    const input = { solid, water, isUpstairs, survey: { grid: survey, floor: storey.floor } };
    below = paintSection(cutSection(input, picture), isUpstairs ? [] : crowns, below);
    return { ...storey, pixels: below };
  });
  return { picture, survey, storeys };
}

function widened({ min, max }: Bounds, by: { share: number; least: number }): Bounds {
  const margin = by.least + by.share * Math.max(max[0] - min[0], max[2] - min[2]);
  return {
    min: [min[0] - margin, min[1], min[2] - margin],
    max: [max[0] + margin, max[1], max[2] + margin],
  };
}
