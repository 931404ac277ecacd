import { lerp } from "../../src/core/scalar";
import { WHITE, type Colour } from "./colour";
import {
  add,
  cross,
  fromAngles,
  mix,
  multiply,
  NO_ROTATION,
  normalise,
  rotate,
  scale,
  subtract,
  UP,
  type Quat,
  type Vec2,
  type Vec3,
} from "./vector";

/** How much each joint, by name, moves a vertex. */
export type Weights = Partial<Record<string, number>>;

export interface Vertex {
  position: Vec3;
  normal: Vec3;
  /** In metres across the surface, unless the material's texture is an atlas. */
  uv: Vec2;
  colour: Colour;
  weights?: Weights;
  /** How freely it moves in the wind, from 0 (fixed, the default) to 1. */
  sway?: number;
  /** The baked lamplight that falls on it. Default none. */
  light?: Colour;
}

export type Triangle = [number, number, number];

/** Triangles, anticlockwise seen from outside. Operations return a new shape. */
export interface Shape {
  vertices: Vertex[];
  triangles: Triangle[];
}

/** Applied in this order: `size`, `angles`, `rotation`, `at`. */
export interface Placement {
  /** A factor for all axes or for each; a negative one mirrors. Default 1. */
  size?: number | Vec3;
  /** Pitch, yaw and roll in degrees. Default none. */
  angles?: Vec3;
  /** Default none. */
  rotation?: Quat;
  /** Metres. Default the origin. */
  at?: Vec3;
}

/** Points closer than about this, in metres, are one point when normals are smoothed. */
const WELD_DISTANCE = 1e-5;

export function vertexAt(position: Vec3, uv: Vec2 = [0, 0], normal: Vec3 = UP): Vertex {
  return { position, normal, uv, colour: WHITE };
}

export function merge(...groups: (Shape | Shape[])[]): Shape {
  const merged: Shape = { vertices: [], triangles: [] };
  for (const shape of groups.flat()) {
    const first = merged.vertices.length;
    for (const vertex of shape.vertices) merged.vertices.push(vertex);
    for (const [a, b, c] of shape.triangles) {
      merged.triangles.push([a + first, b + first, c + first]);
    }
  }
  return merged;
}

/** Replaces some fields of every vertex. */
export function edit(shape: Shape, change: (vertex: Vertex) => Partial<Vertex>): Shape {
  const vertices = shape.vertices.map((vertex) => ({ ...vertex, ...change(vertex) }));
  return { vertices, triangles: shape.triangles };
}

export function paint(shape: Shape, tint: Colour | ((vertex: Vertex) => Colour)): Shape {
  return edit(shape, (vertex) => ({ colour: typeof tint === "function" ? tint(vertex) : tint }));
}

export function place(shape: Shape, placement: Placement): Shape {
  const { size = 1, angles = [0, 0, 0], rotation = NO_ROTATION, at = [0, 0, 0] } = placement;
  const factors: Vec3 = typeof size === "number" ? [size, size, size] : size;
  const normalFactors = factors.map((factor) => 1 / factor) as Vec3;
  const tilt = fromAngles(angles);
  const turn = (vector: Vec3): Vec3 => rotate(rotate(vector, tilt), rotation);
  const placed = edit(shape, ({ position, normal }) => ({
    position: add(turn(multiply(position, factors)), at),
    normal: normalise(turn(multiply(normal, normalFactors))),
  }));
  return factors[0] * factors[1] * factors[2] < 0 ? reverseWinding(placed) : placed;
}

/** The shape and its reflection in the plane x = 0. */
export function withMirrorImage(shape: Shape): Shape {
  return merge(shape, place(shape, { size: [-1, 1, 1] }));
}

/** The same surface, facing the other way. */
export function flip(shape: Shape): Shape {
  return reverseWinding(edit(shape, ({ normal }) => ({ normal: scale(normal, -1) })));
}

/** Moves every vertex, and shades the result smoothly. */
export function deform(shape: Shape, move: (vertex: Vertex) => Vec3): Shape {
  return shadeSmooth(edit(shape, (vertex) => ({ position: move(vertex) })));
}

/** Square to the triangle, and twice its area long. */
export function areaNormal({ vertices }: Shape, triangle: Triangle): Vec3 {
  const [a, b, c] = triangle.map((index) => vertices[index].position);
  return cross(subtract(b, a), subtract(c, a));
}

/** Gives each vertex the mean normal of the triangles at its position, so seams do not show. */
export function shadeSmooth(shape: Shape): Shape {
  const keys = shape.vertices.map(({ position }) =>
    position.map((value) => Math.round(value / WELD_DISTANCE)).join(),
  );
  const sums = new Map<string, Vec3>();
  const sumAt = (index: number): Vec3 => sums.get(keys[index]) ?? [0, 0, 0];
  for (const triangle of shape.triangles) {
    const normal = areaNormal(shape, triangle);
    for (const index of triangle) sums.set(keys[index], add(sumAt(index), normal));
  }
  const vertices = shape.vertices.map((vertex, index) => ({
    ...vertex,
    normal: normalise(sumAt(index)),
  }));
  return { vertices, triangles: shape.triangles };
}

/** Turns normals `amount` of the way to their triangle's, which at 1 shows every edge. */
export function shadeFlat(shape: Shape, amount = 1): Shape {
  return editCorners(shape, ({ normal }, face) => ({
    normal: normalise(mix(normal, face, amount)),
  }));
}

/** Lays a texture on from the axis that each triangle faces most, so that neighbours line up. */
export function projectUvs(shape: Shape): Shape {
  return editCorners(shape, ({ position: [x, y, z] }, face) => {
    const [alongX, alongY, alongZ] = face.map(Math.abs);
    if (alongY >= Math.max(alongX, alongZ)) return { uv: [x, z] };
    return { uv: alongX > alongZ ? [z, -y] : [x, -y] };
  });
}

/** A part of an image: its left, top, right and bottom, from 0 to 1. */
export type Region = [number, number, number, number];

/** Stretches a region of an atlas once over a lofted shape, the right way up. */
export function intoAtlas(shape: Shape, [left, top, right, bottom]: Region): Shape {
  const extent = (axis: number): number =>
    Math.max(...shape.vertices.map(({ uv }) => Math.abs(uv[axis])));
  const [width, height] = [extent(0), extent(1)];
  return edit(shape, ({ uv: [u, v] }) => ({
    uv: [lerp(left, right, u / width), lerp(bottom, top, -v / height)],
  }));
}

/** Seen from both sides with the same normals, as leaves are when light passes through them. */
export function withBackFaces(shape: Shape): Shape {
  return { ...shape, triangles: [...shape.triangles, ...reverseWinding(shape).triangles] };
}

/** Gives every triangle vertices of its own, changed in the light of its unit normal. */
function editCorners(shape: Shape, change: (vertex: Vertex, face: Vec3) => Partial<Vertex>): Shape {
  const vertices = shape.triangles.flatMap((triangle) => {
    const face = normalise(areaNormal(shape, triangle));
    return triangle.map((index) => ({
      ...shape.vertices[index],
      ...change(shape.vertices[index], face),
    }));
  });
  const triangles = shape.triangles.map((_, n): Triangle => [3 * n, 3 * n + 1, 3 * n + 2]);
  return { vertices, triangles };
}

function reverseWinding({ vertices, triangles }: Shape): Shape {
  return { vertices, triangles: triangles.map(([a, b, c]) => [a, c, b]) };
}
