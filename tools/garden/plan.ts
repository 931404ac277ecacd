/** Where things are, in metres. A pair is x and z; north is −Z. The paving is at y = 0. */
import { smoothLoop } from "../kit/curve";
import { outline } from "../kit/solids";
import type { Vec3 } from "../kit/vector";

export const COURT = { west: -15, east: 15, north: -14, south: 12 };

/** The walled yards behind the two moon gates: each one's middle, half width and far wall. */
export const FORECOURT = { x: 0, halfWidth: 5, end: 19 };
export const BAMBOO_YARD = { x: -10.5, halfWidth: 4.5, end: -19 };

/** The scene file's water lies at `WATER_LEVEL`, and must cover the shore. */
export const WATER_LEVEL = -0.28;
export const POND_FLOOR = -0.6;
export const SHORE = smoothLoop(
  outline(
    ...[-9.2, -1.4, -6.2, 0.2, -3, 0.7, -1.2, 2.6, 1.4, 3, 3.6, 1.6, 6.6, 0.8, 9.2, -0.8],
    ...[9.6, -3.6, 7.5, -5.2, 2.5, -5.2, -0.4, -3.2, -2.6, -3.5, -3.3, -5.6, -2.9, -8.2],
    ...[-4.6, -9.9, -6.9, -9.2, -7.2, -6.4, -7.4, -3.9],
  ),
  76,
);

/** Steps down into the pond, by which a visitor who has waded in walks out. */
export const WATER_STAIR: Vec3 = [0.2, 0, 3.05];

export const TERRACE = { at: [5, 0, -8.6] as Vec3, side: 8.2, height: 0.9 };
export const BRIDGE: Vec3 = [-5.25, 0, -5];

/** The outlines of the planted beds. They run on under the walls. */
export const BEDS = [
  outline(-15.2, 12.2, -6, 12.2, -6.8, 10, -10.5, 8.8, -12.2, 5.5, -15.2, 4.2),
  outline(15.2, 12.2, 15.2, 7.4, 12, 7.6, 9.5, 9.2, 6.4, 10, 5.6, 12.2),
  outline(-15.2, 1.5, -13.2, 0.5, -12.6, -4, -13.4, -9, -13, -14.2, -15.2, -14.2, -15.4, -6),
  outline(
    -8.4,
    -14.2,
    -8.4,
    -11,
    -7.4,
    -9.6,
    -4.6,
    -10.3,
    -2.4,
    -9.4,
    -1.4,
    -11.6,
    0.2,
    -14.2,
    -4,
    -14.4,
  ),
  outline(-10.8, -0.8, -9.6, 1.3, -7.2, 1.7, -6.4, 0.6, -9.3, -1.2),
  outline(7, 1.2, 8.4, 2.4, 10.4, 1.4, 10.8, -1, 9.7, -1.4, 8.8, 0),
  outline(-15.2, -19.2, -15.2, -16, -12.5, -16.9, -8.5, -16.9, -6, -16, -6, -19.2, -10.5, -19.4),
  outline(-5.2, 12.4, -5.2, 18, -3.4, 17, -2.8, 14.5, -2.6, 12.4),
  outline(5.2, 12.4, 2.6, 12.4, 2.8, 14.5, 3.4, 17, 5.2, 18),
].map((corners) => smoothLoop(corners, corners.length * 4));
