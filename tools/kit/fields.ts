/** Shapes from fields: functions of position that are negative inside and positive outside. */
import { clamp, lerp } from "../../src/core/scalar";
import type { Bounds } from "../../src/core/geometry";
import { pairs, times } from "./curve";
import { areaNormal, merge, shadeSmooth, vertexAt, type Shape, type Vertex } from "./shape";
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

/** The signed distance from a closed loop, whose first point is repeated at its end. */
export function distanceFromLoop(loop: Vec2[], [x, y]: Vec2): number {
  let nearest = Infinity;
  let inside = false;
  for (let index = 1; index < loop.length; index++) {
    const [[fromX, fromY], [toX, toY]] = [loop[index - 1], loop[index]];
    const [runX, runY, offX, offY] = [toX - fromX, toY - fromY, x - fromX, y - fromY];
    const along = clamp((offX * runX + offY * runY) / (runX ** 2 + runY ** 2), 0, 1);
    nearest = Math.min(nearest, (offX - along * runX) ** 2 + (offY - along * runY) ** 2);
    if (fromY > y !== toY > y && offX < (offY / runY) * runX) inside = !inside;
  }
  return Math.sqrt(nearest) * (inside ? -1 : 1);
}

/** The union of two fields, with the crease between them filled to about `radius`. */
export function smoothMin(a: number, b: number, radius: number): number {
  const overlap = Math.max(radius - Math.abs(a - b), 0) / radius;
  return Math.min(a, b) - (overlap * overlap * radius) / 4;
}

/**
 * The surface of a field within a box, by surface nets (Gibson 1998): a vertex in each cell that
 * the surface crosses, and a quad across each grid edge that it crosses.
 */
export function isosurface(field: Field, { min, max }: Bounds, cell: number): Shape {
  const counts = times(3, (axis) => Math.ceil((max[axis] - min[axis]) / cell) + 1);
  const strides = [1, counts[0], counts[0] * counts[1]];
  const coordinate = (node: number, axis: number): number =>
    Math.floor(node / strides[axis]) % counts[axis];
  const pointOf = (node: number): Vec3 =>
    times(3, (axis) => min[axis] + cell * coordinate(node, axis)) as Vec3;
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
  const vertexIn = (index: number): Vertex => {
    const points = crossings.get(index) ?? [];
    return vertexAt(scale(add(...points), 1 / points.length));
  };
  return shadeSmooth(merge(quads.map((cells) => polygon(cells.map(vertexIn)))));
}
