/** Where things are, in metres. A pair is x and z; north is −Z. The paths are at y = 0. */
import { smoothLoop, smoothPath } from "../kit/curve";
import type { Plot } from "../kit/fields";
import { outline } from "../kit/solids";
import type { Vec2, Vec3 } from "../kit/vector";

export const GROUNDS: Plot = { west: -27, east: 32, north: -30, south: 21 };
/** The yard where visitors arrive, south of the moon gate at x = 0. */
export const FORECOURT: Plot = { west: -6, east: 6, north: GROUNDS.south, south: 29 };

/** The scene file's water lies at this height, and must cover the shore. */
export const WATER_LEVEL = -0.28;
export const SHORE = smoothLoop(
  outline(
    ...[-5.5, 17, 0, 17.9, 5, 17.4, 9, 17, 12.8, 14.8, 14.3, 10, 14.6, 4.5, 13.4, 0, 13.4, -4],
    ...[14.2, -7, 13, -10, 10, -11.2, 4, -11.2, -1, -10.8, -2, -8, -1, -4, -1.2, -0.6],
    ...[-3.4, 1.1, -5.8, 0.2, -6.4, -2, -7, -5.5, -7.8, -9, -9.6, -12.2, -12.4, -13.6],
    ...[-15.2, -11.4, -14.4, -7, -11.6, -4.4, -11, -2, -11.7, 0.8, -13.6, 4, -14, 8.5],
    ...[-12.4, 13, -9, 15.8],
  ),
  132,
);

/** A stone platform, and the height of its floor. */
export interface Platform extends Plot {
  height: number;
}

/** Inside the moon gate, at the water's edge. */
export const LANDING: Platform = { west: -4.6, east: 4.6, north: 17, south: 21.2, height: 0.03 };
export const PAVILION_TERRACE: Platform = {
  west: 5.8,
  east: 13.2,
  north: -5.7,
  south: 1.7,
  height: 0.9,
};
export const HALL_TERRACE: Platform = {
  west: -3.5,
  east: 11.5,
  north: -15.4,
  south: -10.2,
  height: 0.3,
};
export const HALL_PLINTH: Platform = {
  west: -4.4,
  east: 12.4,
  north: -25.8,
  south: -15.3,
  height: 0.6,
};

export const PAVILION: Vec3 = [9.5, PAVILION_TERRACE.height, -2];
export const HALL: Vec3 = [4, HALL_PLINTH.height, -21.5];
export const ARCHED_BRIDGE: Vec3 = [-8.7, 0, -2];
/** From the south shore to the pavilion's steps. */
export const ZIGZAG = outline(
  ...[7, 18.2, 7, 13.4, 10.4, 13.4, 10.4, 10],
  ...[5.4, 10, 5.4, 6.4, 9.5, 6.4, 9.5, 2.9],
);
/** The foot of the cliff from which the waterfall drops. */
export const ROCKERY: Vec3 = [-12.3, 0, -13];

/** The covered walk has its back to a wall, behind which lies the fountain court. */
export const GALLERY = { wall: 19, south: 15.6, bays: 8, bayLength: 3.2 };
export const FOUNTAIN_COURT: Plot = {
  west: GALLERY.wall,
  east: GROUNDS.east,
  north: -3,
  south: GROUNDS.south,
};
export const FOUNTAIN: Vec3 = [25.5, 0, 7.6];

export const PATH_HALF_WIDTH = 0.95;
export const PATHS: Vec2[][] = [
  outline(0, 28.6, 0, 21),
  outline(-4.4, 19.2, -10, 18.3, -15, 14, -17, 8, -16.6, 2.4, -15.4, -1.2, -13.2, -2),
  outline(-16.7, 3.4, -19.2, -3.5, -22, -11, -21.5, -19.5, -15, -24.5, -8, -22, -5.8, -13),
  outline(-3.8, -2, -3.1, -3.6, -3.8, -8, -5.2, -12, -3.4, -12.9),
  outline(-17, 8, -19.5, 9.4, -22, 9.6),
  outline(4.4, 19.2, 10, 19.1, 15.4, 18, 17.6, 15.6),
  outline(14.6, -2, 16.6, -2),
  outline(17.6, -9.8, 16, -12.4, 11.4, -12.9),
  outline(15.8, -12.4, 16.4, -17.5, 20, -22, 25.5, -21.5, 27.6, -15, 25, -8.5, 25.5, -3, 25.5, 0),
  outline(18.6, 7.6, 21, 7.6),
].map((points) => smoothPath(points, 3 * (points.length - 1)));

/** Paved rounds where the paths widen: each one's x, z and radius. */
export const CLEARINGS: Vec3[] = [
  [0, 25.4, 2.9],
  [-22.4, 9.6, 2.3],
  [25.5, -21.5, 2.2],
];
export const COURT_PAVING: Plot = { west: 20.3, east: 30.7, north: -0.6, south: 15.8 };
