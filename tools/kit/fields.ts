/** Shapes from fields: functions of position that are negative inside and positive outside. */
import { clamp, lerp } from "../../src/core/scalar";
import type { Bounds } from "../../src/core/geometry";
import { pairs, times } from "./curve";
import { areaNormal, merge, vertexAt, type Shape, type Triangle, type Vertex } from "./shape";
import { polygon } from "./solids";
import { add, length, mix, normalise, scale, type Vec2, type Vec3 } from "./vector";

export type Field = (point: Vec3) => number;

/** Slivers under this area, in square metres, are left out of a cut. */
const SMALLEST_AREA = 1e-9;

/**
 * The part of a shape that lies inside a field, which is sampled at its vertices. Cuts by a field
 * and by its negative meet exactly.
 */
export function keepInside(shape: Shape, field: Field): Shape {
  const values = shape.vertices.map(({ position }) => field(position));
  const pieces = shape.triangles.map((triangle) => {
    const kept = pairs([...triangle, triangle[0]]).flatMap(([from, to]) => {
      const corners = values[from] < 0 ? [shape.vertices[from]] : [];
      if (values[from] < 0 === values[to] < 0) return corners;
      const crossing = values[from] / (values[from] - values[to]);
      return [...corners, between(shape.vertices[from], shape.vertices[to], crossing)];
    });
    return polygon(kept);
  });
  const cut = merge(pieces);
  const triangles = cut.triangles.filter((piece) => length(areaNormal(cut, piece)) > SMALLEST_AREA);
  return { ...cut, triangles };
}

function between(from: Vertex, to: Vertex, fraction: number): Vertex {
  return {
    position: mix(from.position, to.position, fraction),
    normal: normalise(mix(from.normal, to.normal, fraction)),
    uv: [lerp(from.uv[0], to.uv[0], fraction), lerp(from.uv[1], to.uv[1], fraction)],
    colour: mix(from.colour, to.colour, fraction),
  };
}

/** The segments along which a field is zero on a shape. */
export function contour(shape: Shape, field: Field): [Vec3, Vec3][] {
  const values = shape.vertices.map(({ position }) => field(position));
  return shape.triangles.flatMap((triangle): [Vec3, Vec3][] => {
    const crossings = pairs([...triangle, triangle[0]])
      .filter(([from, to]) => values[from] < 0 !== values[to] < 0)
      .map(([from, to]) => {
        const crossing = values[from] / (values[from] - values[to]);
        return mix(shape.vertices[from].position, shape.vertices[to].position, crossing);
      });
    return crossings.length > 0 ? [[crossings[0], crossings[1]]] : [];
  });
}

/** The level distance from a path of x and z. */
export function fromPath(path: Vec2[]): Field {
  return ([x, , z]) => {
    let nearest = Infinity;
    for (let index = 1; index < path.length; index++) {
      const from = path[index - 1];
      const runX = path[index][0] - from[0];
      const runZ = path[index][1] - from[1];
      const offX = x - from[0];
      const offZ = z - from[1];
      const along = clamp((offX * runX + offZ * runZ) / (runX ** 2 + runZ ** 2), 0, 1);
      nearest = Math.min(nearest, (offX - along * runX) ** 2 + (offZ - along * runZ) ** 2);
    }
    return Math.sqrt(nearest);
  };
}

/** The signed level distance from a closed loop, whose first point is repeated at its end. */
export function fromLoop(loop: Vec2[]): Field {
  const [fromEdge, sides] = [fromPath(loop), pairs(loop)];
  return (point) => {
    const [x, , z] = point;
    const crossed = sides.filter(
      (side) =>
        side[0][1] > z !== side[1][1] > z &&
        x < lerp(side[0][0], side[1][0], (z - side[0][1]) / (side[1][1] - side[0][1])),
    );
    return fromEdge(point) * (crossed.length % 2 === 1 ? -1 : 1);
  };
}

/** A rectangle on the plan, by the x or z of its sides. */
export interface Plot {
  west: number;
  east: number;
  north: number;
  south: number;
}

/** The signed level distance from a plot, whose corners may be rounded by `radius`. */
export function fromPlot({ west, east, north, south }: Plot, radius = 0): Field {
  return ([x, , z]) => {
    const [a, b] = [Math.max(west - x, x - east) + radius, Math.max(north - z, z - south) + radius];
    return Math.hypot(Math.max(a, 0), Math.max(b, 0)) + Math.min(Math.max(a, b), 0) - radius;
  };
}

/** What lies inside any of the fields. */
export function union(...fields: Field[]): Field {
  return (point) => fields.reduce((nearest, field) => Math.min(nearest, field(point)), Infinity);
}

/** A field whose inside reaches `metres` further. */
export function grown(field: Field, metres: number): Field {
  return (point) => field(point) - metres;
}

/** The parts of a shape that lie inside a field, and outside it. */
export function split(shape: Shape, field: Field): [Shape, Shape] {
  return [keepInside(shape, field), keepInside(shape, (point) => -field(point))];
}

/** The union of two fields, with the crease between them filled to about `radius`. */
export function smoothMin(a: number, b: number, radius: number): number {
  const overlap = Math.max(radius - Math.abs(a - b), 0) / radius;
  return Math.min(a, b) - (overlap * overlap * radius) / 4;
}

/**
 * The surface of a field within a box, by surface nets (Gibson 1998): a vertex in each cell that
 * the surface crosses, and a quad across each grid edge that it crosses. It has no normals yet.
 */
export function isosurface(field: Field, { min, max }: Bounds, cell: number): Shape {
  const counts = times(3, (axis) => Math.ceil((max[axis] - min[axis]) / cell) + 1);
  const strides = [1, counts[0], counts[0] * counts[1]];
  const coordinate = (node: number, axis: number): number =>
    Math.floor(node / strides[axis]) % counts[axis];
  const along = (node: number, axis: number): number => min[axis] + cell * coordinate(node, axis);
  const pointOf = (node: number): Vec3 => [along(node, 0), along(node, 1), along(node, 2)];
  const values = times(strides[2] * counts[2], (node) => field(pointOf(node)));

  const crossings = new Map<number, Vec3[]>();
  const quads: number[][] = [];
  values.forEach((value, node) => {
    const onBorder = counts.some((count, axis) => coordinate(node, axis) % (count - 1) === 0);
    if (onBorder) return;
    for (const axis of [0, 1, 2]) {
      const next = node + strides[axis];
      if (value < 0 === values[next] < 0) continue;
      const point = mix(pointOf(node), pointOf(next), value / (value - values[next]));
      const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const cells = [node - u - v, node - v, node, node - u];
      for (const index of cells) crossings.set(index, [...(crossings.get(index) ?? []), point]);
      quads.push(value < 0 ? cells : cells.toReversed());
    }
  });
  const numbers = new Map([...crossings.keys()].map((index, number) => [index, number]));
  const vertices = [...crossings.values()].map((points) =>
    vertexAt(scale(add(...points), 1 / points.length)),
  );
  const triangles = quads.flatMap((cells): Triangle[] => {
    const [a, b, c, d] = cells.map((index) => numbers.get(index) ?? 0);
    return [
      [a, b, c],
      [a, c, d],
    ];
  });
  return { vertices, triangles };
}
