/** A map made from triangles: a picture of each storey, and where on it one can stand. */
import type { Vec3 } from "../../core/geometry";
import { levelDistance } from "../../core/vector";
import { centreOf, type Grid } from "./grid";
import type { Storey } from "./storeys";

export interface FloorPlan {
  /** Of the pictures: a cell is a pixel. */
  picture: Grid;
  /** Of the storeys' floors. */
  survey: Grid;
  /** From the lowest. None where there is no floor. */
  storeys: (Storey & { pixels: Uint8ClampedArray<ArrayBuffer> })[];
}

/** Where a point lies on the pictures, as shares of their width and height. */
export function placeOnPlan({ picture }: FloorPlan, [x, , z]: Vec3): [number, number] {
  const { west, north, cell, columns, rows } = picture;
  return [(x - west) / (cell * columns), (z - north) / (cell * rows)];
}

/** The floor of a storey that is nearest to a place on its picture, within `reach` metres. */
export function floorNear(
  { picture, survey, storeys }: FloorPlan,
  storey: number,
  [across, down]: [number, number],
  reach: number,
): Vec3 | undefined {
  const { west, north, cell, columns, rows } = picture;
  const wanted: Vec3 = [west + across * cell * columns, 0, north + down * cell * rows];
  let nearest: Vec3 | undefined;
  storeys[storey].floor.forEach((height, index) => {
    if (Number.isNaN(height)) return;
    const point = centreOf(survey, index, height);
    const gap = levelDistance(point, wanted);
    if (gap < reach) [nearest, reach] = [point, gap];
  });
  return nearest;
}
