/** Smooth surfaces, all made from a grid of points. */
import { spaced, steps } from "./curve";
import type { Plot } from "./fields";
import { areaNormal, place, shadeSmooth, vertexAt, type Shape, type Triangle } from "./shape";
import {
  add,
  around,
  cross,
  distance,
  length,
  normalise,
  scale,
  squareTo,
  subtract,
  TURN,
  UP,
  type Vec2,
  type Vec3,
} from "./vector";

/** Triangles under this area, in square metres, are left out: a grid has them at its poles. */
const SMALLEST_AREA = 1e-10;

/** Joins equally long rows of points. It faces the side from which rows run right and stack up. */
export function loft(rows: Vec3[][]): Shape {
  const width = rows[0].length;
  const across = rows.map(distancesAlong).reduce((a, b) => (a[width - 1] > b[width - 1] ? a : b));
  const up = distancesAlong(rows.map((row) => row[Math.floor(width / 2)]));
  const vertices = rows.flatMap((row, v) =>
    row.map((point, u) => vertexAt(point, [across[u], -up[v]])),
  );
  const grid: Shape = { vertices, triangles: [] };
  for (let corner = 0; corner < vertices.length - width; corner++) {
    if (corner % width === width - 1) continue;
    const halves: Triangle[] = [
      [corner, corner + 1, corner + width + 1],
      [corner, corner + width + 1, corner + width],
    ];
    grid.triangles.push(...halves.filter((half) => length(areaNormal(grid, half)) > SMALLEST_AREA));
  }
  return shadeSmooth(grid);
}

/** A formula sampled at every `u` and `v`. It faces the side from which u runs right and v up. */
export function surface(us: number[], vs: number[], point: (u: number, v: number) => Vec3): Shape {
  return loft(vs.map((v) => us.map((u) => point(u, v))));
}

/** A level grid over a plot, facing up, with cells about `cell` metres wide. */
export function sheet({ west, east, north, south }: Plot, y: number, cell: number): Shape {
  return surface(spaced(west, east, cell), spaced(south, north, cell), (x, z) => [x, y, z]);
}

/** An upright grid that faces +Z, with the middle of its lower edge at the origin. */
export function panel(width: number, height: number, cell = Infinity): Shape {
  const columns = spaced(-width / 2, width / 2, cell);
  return surface(columns, spaced(0, height, cell), (x, y) => [x, y, 0]);
}

/** A profile of radius and height, from the bottom up, turned about the Y axis. */
export function lathe(profile: Vec2[], sides: number): Shape {
  const angles = steps(sides, 0, TURN);
  return loft(profile.map(([radius, y]) => angles.map((angle) => around(angle, radius, y))));
}

export function ellipsoid(at: Vec3, radii: number | Vec3, sides = 10): Shape {
  const latitudes = steps(Math.ceil(sides * 0.6), 0, Math.PI);
  const profile = latitudes.map((angle): Vec2 => [Math.sin(angle), -Math.cos(angle)]);
  return place(lathe(profile, sides), { size: radii, at });
}

/** The unit circle, anticlockwise, with its first point repeated at the end. */
export function circle(sides: number): Vec2[] {
  return steps(sides, 0, TURN).map((angle) => [Math.cos(angle), Math.sin(angle)]);
}

export interface SweepOptions {
  /** The section's scale at each fraction of the path. Default 1. */
  size?: (along: number) => number;
  /** Where the section's second axis points at the start. Default +Y, or +Z for a steep start. */
  up?: Vec3;
  /** Holds that axis towards `up` all the way, as for a rail. Default: it twists least. */
  upright?: boolean;
}

/** An anticlockwise section carried along a path. */
export function sweep(path: Vec3[], section: Vec2[], options: SweepOptions = {}): Shape {
  const last = path.length - 1;
  const tangents = path.map((_, index) =>
    normalise(subtract(path[Math.min(index + 1, last)], path[Math.max(index - 1, 0)])),
  );
  const firstUp: Vec3 = options.up ?? (Math.abs(tangents[0][1]) > 0.9 ? [0, 0, 1] : UP);
  let up = firstUp;
  return loft(
    path.map((centre, index) => {
      up = squareTo(tangents[index], options.upright ? firstUp : up);
      const side = cross(up, tangents[index]);
      const size = options.size?.(index / last) ?? 1;
      return section.map(([x, y]) => add(centre, scale(side, x * size), scale(up, y * size)));
    }),
  );
}

/** A round sweep with open ends, whose radius may vary with the fraction of the path. */
export function tube(path: Vec3[], radius: number | ((along: number) => number), sides = 6): Shape {
  return sweep(path, circle(sides), { size: typeof radius === "number" ? () => radius : radius });
}

function distancesAlong(points: Vec3[]): number[] {
  let total = 0;
  return points.map((point, index) => (total += distance(point, points[Math.max(index - 1, 0)])));
}
