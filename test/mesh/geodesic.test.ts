import { describe, expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { distance } from "../../src/core/vector";
import { dijkstraGeodesics, farthestOf } from "../../src/mesh/geodesic/dijkstra";
import { exactGeodesics } from "../../src/mesh/geodesic/exact";
import { heatDistances } from "../../src/mesh/geodesic/heat";
import { Surface } from "../../src/mesh/surface/surface";
import { blocks, icosphere, largestDifference, lathe, lengthOf, lumpy, meshOf } from "./shapes";
import { moved, patch, pointsOf, refined, together, uvSphere, vertexAt } from "./shapes";

const CUBE = blocks([[0, 0, 0]]);
const exact = (mesh, source) => exactGeodesics(new Surface(mesh), source);
const METHODS = [
  ["dijkstra", (surface, source) => dijkstraGeodesics(surface, source).distances],
  ["exact", (surface, source) => exactGeodesics(surface, source).distances],
  ["heat", heatDistances],
];

describe("exact geodesics", () => {
  test.each([1, 1e-6, 1e6])(
    "cross a cube of side %d in √5 sides, over the middle of an edge",
    (side) => {
      const mesh = moved(CUBE, (point) => point.map((part) => part * side));
      const { distances, pathTo } = exact(mesh, vertexAt(CUBE, [0, 0, 0]));
      const target = vertexAt(CUBE, [1, 1, 1]);
      expect(distances[target] / side).toBeCloseTo(Math.sqrt(5), 12);
      const crossings = pointsOf(pathTo(target)).map((point) =>
        point.map((part) => +(part / side).toFixed(9)),
      );
      expect(crossings.map((point) => String(point.sort()))).toContain("0,0.5,1");
    },
  );

  test("are straight lines on a flat sheet", () => {
    const sheet = refined(
      patch(7, 5, (u, v) => [3 * u, v, 2 * v]),
      1,
    );
    const points = pointsOf(sheet.positions);
    const straight = (vertex) => distance(points[vertex], points[10]);
    expect(largestDifference(exact(sheet, 10).distances, straight)).toBeLessThan(1e-12);
  });

  test("bend round the inner corner of an L", () => {
    const shape = patch(
      6,
      6,
      (u, v) => [2 * u, 2 * v, 0],
      (column, row) => column < 3 || row < 3,
    );
    const { distances, pathTo } = exact(shape, vertexAt(shape, [2, 2 / 3, 0]));
    const target = vertexAt(shape, [1 / 3, 2, 0]);
    expect(distances[target]).toBeCloseTo(Math.hypot(1, 1 / 3) + Math.hypot(2 / 3, 1), 12);
    expect(pointsOf(pathTo(target))).toContainEqual([1, 1, 0]);
    expect(distances[vertexAt(shape, [0, 0, 0])]).toBeCloseTo(Math.hypot(2, 2 / 3), 12);
  });

  test("wind round a prism, across its seam", () => {
    const side = 2 * Math.sin(Math.PI / 8);
    const unrolled = (vertex) =>
      Math.hypot(Math.min(vertex % 9, 8 - (vertex % 9)) * side, Math.floor(vertex / 9));
    const { distances } = exact(
      lathe(8, 3, (v) => [1, 3 * v]),
      0,
    );
    expect(largestDifference(distances, unrolled)).toBeLessThan(1e-12);
  });

  test("pass into every leaf of a book", () => {
    const leaves = [0, 2, 4].map((turn) =>
      patch(2, 2, (u, v) => [u * Math.cos(turn), v, u * Math.sin(turn)]),
    );
    const { distances, pathTo } = exact(together(...leaves), 2);
    for (const corner of [17, 26]) {
      expect(distances[corner]).toBeCloseTo(Math.sqrt(5), 12);
      expect(lengthOf(pathTo(corner))).toBeCloseTo(Math.sqrt(5), 12);
    }
  });

  const randomBlocks = (seed) => {
    const random = new Random(seed);
    const cells = Array.from({ length: 27 }, (_, at) => [
      at % 3,
      Math.floor(at / 3) % 3,
      Math.floor(at / 9),
    ]);
    return blocks(cells.filter(() => random.next() < 0.5));
  };
  const soup = (seed) => {
    const random = new Random(seed);
    const points = Array.from({ length: 12 }, () => [random.next(), random.next(), random.next()]);
    const triangles = Array.from({ length: 24 }, () =>
      [0, 1, 2].map(() => random.pick([...points.keys()])),
    );
    return meshOf(
      points,
      triangles.filter((triangle) => new Set(triangle).size === 3),
    );
  };

  test.each([
    ["saddles", lumpy(icosphere(1), 1, 0.5)],
    ["slivers", moved(lumpy(icosphere(1), 2), ([x, y, z]) => [200 * x, y, z / 20])],
    ["blocks that touch at edges and corners", randomBlocks(3)],
    ["a soup of triangles", soup(4)],
  ])("on %s do not depend on the triangles, and are as long as their paths", (_, mesh) => {
    const source = mesh.indices[0];
    const { distances, pathTo } = exact(mesh, source);
    const tolerance = 1e-8 * farthestOf(distances);
    expect(largestDifference(distances, exact(refined(mesh, 5), source).distances)).toBeLessThan(
      tolerance,
    );
    const pathLength = (vertex) => (pathTo(vertex) ? lengthOf(pathTo(vertex)) : Infinity);
    expect(largestDifference(distances, pathLength)).toBeLessThan(tolerance);
    const farthest = distances.indexOf(farthestOf(distances));
    expect(Math.abs(exact(mesh, farthest).distances[source] - distances[farthest])).toBeLessThan(
      tolerance,
    );
  });

  test.each([
    [10, 7, 1, 13],
    [26, 15, 9, 85],
  ])("finish where rays could circle in pockets of no area", (columns, rows, seed, source) => {
    // The collapsed triangles at the poles each become two that lie back to back along an edge.
    const sphere = uvSphere(columns, rows);
    const { distances, pathTo } = exact(refined(sphere, seed), source);
    expect(largestDifference(exact(sphere, source).distances, distances)).toBeLessThan(1e-8);
    expect(lengthOf(pathTo(0))).toBeCloseTo(distances[0], 7);
  });
});

describe("approximate geodesics", () => {
  test("Dijkstra's keep to edges", () => {
    const sheet = patch(4, 4, (u, v) => [4 * u, 4 * v, 0]);
    const { distances, pathTo } = dijkstraGeodesics(new Surface(sheet), 0);
    const target = vertexAt(sheet, [4, 1, 0]);
    expect(distances[target]).toBeCloseTo(3 + Math.SQRT2, 12);
    expect(pointsOf(pathTo(target))).toHaveLength(5);
  });

  test.each([
    ["a sphere", icosphere(2)],
    ["a cube of twelve triangles", CUBE],
    [
      "an L of six",
      patch(
        2,
        2,
        (u, v) => [u, v, 0],
        (column, row) => column + row < 2,
      ),
    ],
    ["a sphere with a seam and crowded poles", uvSphere(24, 12)],
    ["a strip so long that heat would fade to nothing", patch(600, 1, (u, v) => [600 * u, v, 0])],
  ])("heat is within 2%% of exact on %s", (_, mesh) => {
    const surface = new Surface(mesh);
    const { distances } = exactGeodesics(surface, 2);
    const errors = heatDistances(surface, 2).map((each, vertex) =>
      each === distances[vertex] ? 0 : Math.abs(each - distances[vertex]),
    );
    const mean = errors.reduce((sum, error) => sum + error) / errors.length;
    expect(mean / farthestOf(distances)).toBeLessThan(0.02);
  });
});

describe.each(METHODS)("%s distances", (_, measure) => {
  test("are the same whether or not the mesh is split at seams", () => {
    const whole = lumpy(icosphere(1), 6);
    const points = pointsOf(whole.positions);
    const split = meshOf(
      [...whole.indices].map((vertex) => points[vertex]),
      [...whole.indices.keys()],
    );
    const wanted = measure(new Surface(whole), whole.indices[40]);
    const found = measure(new Surface(split), 40);
    expect(largestDifference(found, (corner) => wanted[whole.indices[corner]])).toBeLessThan(1e-9);
  });

  test("are infinite on another piece, even one that touches, and at a stray vertex", () => {
    const ball = icosphere(0);
    const above = moved(ball, ([x, y, z]) => [x, y + 2, z]);
    const found = measure(new Surface(together(ball, above, meshOf([[9, 9, 9]], []))), 3);
    expect([...found].map(Number.isFinite)).toEqual([...found].map((_, vertex) => vertex < 12));
    expect(found.at(-1)).toBe(Infinity);
    expect([...found].filter((each) => each === 0)).toHaveLength(1);
  });
});
