import type { Vec3 } from "../../../core/geometry";
import { add, ring } from "../../../core/vector";
import type { Emitter } from "../../../particles/definition/emitter-schema";
import { meshTriangles } from "../../../particles/definition/mesh-triangles";

const CIRCLE_POINTS = 48;
const MOST_TRIANGLES = 200;
const CROSS_METRES = 0.04;

/** Lines that show an emitter's shape, in metres from the effect's position. */
export function emitterOutline(emitter: Emitter): Vec3[][] {
  return shapeLines(emitter).map((line) => line.map((point) => add(point, emitter.offset)));
}

function shapeLines(emitter: Emitter): Vec3[][] {
  const { radius, thickness = 0, height, length } = emitter;
  const rim = closed(ring(CIRCLE_POINTS, radius));
  switch (emitter.shape) {
    case "point":
      return [0, 1, 2].map((turns) => alongX(CROSS_METRES).map((end) => turned(end, turns)));
    case "line":
      return [alongX(length / 2)];
    case "disc":
      return [rim];
    case "ring":
      return [rim, closed(ring(CIRCLE_POINTS, Math.max(radius - thickness, 0)))];
    case "sphere":
      return [0, 1, 2].map((turns) => rim.map((point) => turned(point, turns)));
    case "cone":
      return [rim, ...ring(4, radius).map((foot): Vec3[] => [foot, [0, height, 0]])];
    case "box":
      return boxLines(emitter.size);
    case "mesh":
      return meshTriangles(emitter)
        .slice(0, MOST_TRIANGLES)
        .map(({ corner, edges }) => closed([corner, ...edges.map((edge) => add(corner, edge))]));
  }
}

function boxLines([width, height, depth]: Vec3): Vec3[][] {
  const level = (y: number): Vec3[] => [
    [-width / 2, y, -depth / 2],
    [width / 2, y, -depth / 2],
    [width / 2, y, depth / 2],
    [-width / 2, y, depth / 2],
  ];
  const [floor, roof] = [level(-height / 2), level(height / 2)];
  return [closed(floor), closed(roof), ...floor.map((corner, index) => [corner, roof[index]])];
}

function alongX(half: number): Vec3[] {
  return [
    [-half, 0, 0],
    [half, 0, 0],
  ];
}

/** The point with its axes moved round, some places on. */
function turned(point: Vec3, turns: number): Vec3 {
  return [point[turns % 3], point[(turns + 1) % 3], point[(turns + 2) % 3]];
}

function closed(points: Vec3[]): Vec3[] {
  return [...points, points[0]];
}
