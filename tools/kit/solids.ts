/** Shapes with edges: what a mason or a joiner makes. */
import { pairs } from "./curve";
import {
  areaNormal,
  merge,
  place,
  projectUvs,
  shadeFlat,
  vertexAt,
  type Shape,
  type Triangle,
  type Vertex,
} from "./shape";
import { lathe, sweep, type SweepOptions } from "./surfaces";
import { dot, type Vec2, type Vec3 } from "./vector";

const SIGNS = [-1, 1];

/**
 * A box whose base is centred on `foot`, with edges cut back by `bevel` metres. Its faces are
 * shaded flat and its bevels round, so that an edge catches the light.
 */
export function block(foot: Vec3, size: Vec3, bevel = 0.015): Shape {
  /** The vertex at a corner, given by its signs, that lies in the face across `axis`. */
  const corner = (signs: number[], axis: number): Vertex => {
    const position = signs.map((sign, n) => sign * (size[n] / 2 - (n === axis ? 0 : bevel)));
    const normal = signs.map((sign, n) => (n === axis ? sign : 0));
    return vertexAt(position as Vec3, [0, 0], normal as Vec3);
  };
  const faces: Vertex[][] = [];
  for (const axis of [0, 1, 2]) {
    const next = (axis + 1) % 3;
    const signs = (...values: number[]): number[] =>
      [0, 1, 2].map((n) => values[(n - axis + 3) % 3]);
    for (const a of SIGNS) {
      const ring = [signs(a, -1, -1), signs(a, 1, -1), signs(a, 1, 1), signs(a, -1, 1)];
      faces.push(ring.map((at) => corner(at, axis)));
      for (const b of SIGNS) {
        const [start, end] = [signs(a, b, -1), signs(a, b, 1)];
        faces.push([
          corner(start, axis),
          corner(end, axis),
          corner(end, next),
          corner(start, next),
        ]);
      }
    }
  }
  const corners = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => [x, y, z])));
  faces.push(...corners.map((signs) => [0, 1, 2].map((axis) => corner(signs, axis))));
  // With no bevel, only the first face of every three has any area.
  const kept = bevel > 0 ? faces : faces.filter((face, n) => face.length === 4 && n % 3 === 0);
  const box = merge(kept.map(outwardPolygon));
  return projectUvs(place(box, { at: [foot[0], foot[1] + size[1] / 2, foot[2]] }));
}

/** A convex polygon that faces the side from which its vertices run anticlockwise. */
export function polygon(vertices: Vertex[]): Shape {
  return { vertices, triangles: vertices.slice(2).map((_, n): Triangle => [0, n + 1, n + 2]) };
}

function outwardPolygon(vertices: Vertex[]): Shape {
  const face = polygon(vertices);
  const outward = dot(areaNormal(face, [0, 1, 2]), vertices[0].position) > 0;
  return outward ? face : polygon(vertices.toReversed());
}

/** An anticlockwise section for a sweep, with corners cut back by `bevel` if that is given. */
export function rectangle(width: number, height: number, bevel = 0): Vec2[] {
  const [x, y] = [width / 2, height / 2];
  const right: Vec2[] = bevel
    ? [
        [x - bevel, -y],
        [x, bevel - y],
        [x, y - bevel],
        [x - bevel, y],
      ]
    : [
        [x, -y],
        [x, y],
      ];
  return [...right, ...right.map(([a, b]): Vec2 => [-a, -b]), right[0]];
}

/** A sweep that is smooth along its path, and has an edge at each point of its section. */
export function moulding(path: Vec3[], section: Vec2[], options: SweepOptions = {}): Shape {
  return merge(pairs(section).map((side) => sweep(path, side, { upright: true, ...options })));
}

/** A straight square bar with open ends, for lattices and rails. */
export function bar(from: Vec3, to: Vec3, width: number, height = width): Shape {
  return moulding([from, to], rectangle(width, height));
}

/** A lathed shape with flat sides, one of which faces +Z. Radii reach the corners. */
export function faceted(profile: Vec2[], sides: number): Shape {
  return shadeFlat(place(lathe(profile, sides), { angles: [0, 180 / sides, 0] }));
}

/** A profile or path from a flat list of pairs, which keeps a long one on a line or two. */
export function outline(...numbers: number[]): Vec2[] {
  return numbers.flatMap((first, n): Vec2[] => (n % 2 === 0 ? [[first, numbers[n + 1]]] : []));
}
