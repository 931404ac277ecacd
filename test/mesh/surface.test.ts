import { describe, expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { dot } from "../../src/core/vector";
import { gaussianCurvature, meanCurvature, principalCurvatures } from "../../src/mesh/curvature";
import { growRegions } from "../../src/mesh/segment/regions";
import { Cholesky } from "../../src/mesh/sparse/cholesky";
import { laplacianOf } from "../../src/mesh/surface/laplacian";
import { Surface, surfaceOf } from "../../src/mesh/surface/surface";
import { describeFlaw, describeTopology } from "../../src/mesh/surface/topology";
import { vectorAt } from "../../src/mesh/triangle-mesh";
import { blocks, icosphere, largestDifference, lathe, lumpy, meshOf, moved, patch } from "./shapes";
import { pointsOf, refined, together, torus, trianglesOf, uvSphere } from "./shapes";

const CORNERS = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
];
const BOOK = meshOf(CORNERS, [
  [0, 1, 2],
  [1, 0, 3],
  [0, 1, 4],
]);

describe("a surface", () => {
  test("is welded at seams that differ by rounding", () => {
    const wanted = { vertices: 8 * 3 + 2, boundaryEdges: 0, pieces: 1, eulerCharacteristic: 2 };
    expect(describeTopology(uvSphere(8, 4))).toMatchObject(wanted);
  });

  test.each([
    [BOOK, /More than two faces meet at the edge from vertex 0 to vertex 1/],
    [
      meshOf(CORNERS, [
        [0, 1, 2],
        [0, 3, 4],
      ]),
      /Separate fans of faces meet at vertex 0/,
    ],
    [
      meshOf(CORNERS, [
        [0, 1, 2],
        [0, 1, 3],
      ]),
      /edge from vertex 0 to vertex 1 are wound opposite/,
    ],
  ])("names where it is no manifold", (mesh, message) => {
    expect(describeFlaw(new Surface(mesh))).toMatch(message);
  });

  test.each([
    [meshOf(CORNERS, [[0, 1, 1]]), /has no surface/],
    [meshOf(CORNERS, [[0, 1, 5]]), /Triangle 0 names vertex 5/],
    [meshOf(CORNERS.with(3, [0, NaN, 0]), [[0, 1, 2]]), /Vertex 3 has a coordinate/],
  ])("is refused where nothing can be measured", (mesh, message) => {
    expect(() => surfaceOf(mesh)).toThrow(message);
  });

  test("has a Laplacian with no negative weight, which Cholesky inverts", () => {
    const { matrix, masses } = laplacianOf(new Surface(refined(lumpy(icosphere(1), 1), 2)));
    expect(matrix.values.every((value) => value <= 0)).toBe(true);
    const diagonal = matrix.diagonal.map((value, row) => value + masses[row]);
    const random = new Random(3);
    const wanted = masses.map(() => random.next());
    const product = wanted.map((value, row) => {
      let sum = diagonal[row] * value;
      for (let entry = matrix.starts[row]; entry < matrix.starts[row + 1]; entry++) {
        sum += matrix.values[entry] * wanted[matrix.columns[entry]];
      }
      return sum;
    });
    const solved = new Cholesky({ ...matrix, diagonal }).solve(product);
    expect(largestDifference(solved, wanted)).toBeLessThan(1e-10);
  });
});

describe("curvature", () => {
  test.each([
    ["a lumpy ball", lumpy(icosphere(2), 1), 2],
    ["a cube in loose faces", blocks([[0, 0, 0]]), 2],
    ["a torus with seams", torus(12, 7), 0],
    [
      "two balls",
      together(
        icosphere(0),
        moved(uvSphere(5, 4), ([x, y, z]) => [x + 3, y, z]),
      ),
      4,
    ],
    ["an open sheet", patch(4, 4, (u, v) => [u, v, u * v]), 1],
    ["a book", BOOK, 1],
  ])("totals 2πχ on %s", (_, mesh, characteristic) => {
    const { total, values } = gaussianCurvature(new Surface(mesh));
    expect(Math.abs(total - 2 * Math.PI * characteristic)).toBeLessThan(1e-9);
    expect(values.every(Number.isFinite)).toBe(true);
  });

  test.each([2, 1e-4])("is that of a sphere of radius %d, up to the rim of a cap", (radius) => {
    const cap = lathe(32, 8, (v) => [radius * Math.sin(1 - v), radius * Math.cos(1 - v)]);
    const surface = new Surface(cap);
    const { maximum, minimum } = principalCurvatures(surface);
    const roots = gaussianCurvature(surface).values.map(Math.sqrt);
    for (const values of [roots, meanCurvature(surface), maximum, minimum]) {
      expect(largestDifference(values, () => 1 / radius) * radius).toBeLessThan(0.02);
    }
  });

  test("is that of a torus, in the right directions", () => {
    const mesh = torus(32, 24);
    const points = pointsOf(mesh.positions);
    const round = (vertex) => 4 * (1 - 1 / Math.hypot(points[vertex][0], points[vertex][2]));
    const found = principalCurvatures(new Surface(mesh));
    expect(largestDifference(found.maximum, () => 4)).toBeLessThan(0.06);
    expect(largestDifference(found.minimum, round)).toBeLessThan(0.06);
    const { values } = gaussianCurvature(new Surface(mesh));
    expect(largestDifference(values, (vertex) => 4 * round(vertex))).toBeLessThan(0.15);
    const alongRing = points.map(([x, , z], vertex) =>
      Math.abs(dot(vectorAt(found.minimumDirections, vertex), [z, 0, -x]) / Math.hypot(x, z)),
    );
    expect(Math.min(...alongRing)).toBeGreaterThan(0.99);
  });

  test("is negative on the inside of a ball, and none at a stray vertex", () => {
    const ball = together(icosphere(1), meshOf([[5, 5, 5]], []));
    const values = meanCurvature(new Surface({ ...ball, indices: ball.indices.toReversed() }));
    expect(largestDifference(values, (vertex) => (vertex < 42 ? -1 : Infinity))).toBeLessThan(0.01);
  });

  test("is 0 on a sheet with a triangle of no area", () => {
    const points = [
      [0, 0, 0],
      [2, 0, 0],
      [1, 0, 0],
      [1, 1, 0],
      [1, -1, 0],
    ];
    const surface = new Surface(
      meshOf(points, [
        [0, 1, 2],
        [0, 2, 3],
        [2, 1, 3],
        [1, 0, 4],
      ]),
    );
    const { maximum, minimum } = principalCurvatures(surface);
    const all = [...gaussianCurvature(surface).values, ...maximum, ...minimum];
    expect(largestDifference(all, () => 0)).toBeLessThan(1e-9);
  });
});

describe("growing regions", () => {
  const DEFAULTS = { creaseAngle: 55, contrast: 0.2, smallest: 0.01 };
  const regionsOf = (mesh, options) => growRegions(new Surface(mesh), { ...DEFAULTS, ...options });
  const can = lathe(16, 5, (v) => [v % 1 === 0 ? 0 : 1, Math.min(Math.max(v, 0.2), 0.8) * 4]);

  test.each([
    ["a cube", refined(blocks([[0, 0, 0]]), 1), 6],
    ["a can", can, 3],
    ["a ball", icosphere(2), 1],
    [
      "two balls",
      together(
        icosphere(1),
        moved(icosphere(1), ([x, y, z]) => [x + 3, y, z]),
      ),
      2,
    ],
  ])("finds the faces of %s", (_, mesh, count) => {
    expect(new Set(regionsOf(mesh)).size).toBe(count);
  });

  test("parts both halves of a symmetric mesh alike, though its quads are all split one way", () => {
    const height = (x, z) => 0.1 * Math.cos(5 * x) * Math.sin(5 * z);
    const mesh = patch(12, 12, (u, v) => [2 * u - 1, height(2 * u - 1, v), v]);
    const regions = regionsOf(mesh, { contrast: 0.05 });
    // A border may run along the diagonal of a quad, which has no mirror image.
    const regionOf = (quad) =>
      regions[2 * quad] === regions[2 * quad + 1] ? regions[2 * quad] : NaN;
    const pairs = Array.from({ length: 144 }, (_, quad) =>
      [quad, quad + 11 - 2 * (quad % 12)].map(regionOf),
    ).filter((pair) => pair.every(Number.isFinite));
    const count = new Set(pairs.flat()).size;
    expect(count).toBeGreaterThan(2);
    expect(new Set(pairs.map(String)).size).toBe(count);
  });

  test("parts a smooth dumbbell at its waist, or makes as many as are asked for", () => {
    const waist = (v) => Math.sin(Math.PI * v) * (1 - 0.8 * Math.exp(-(((v - 0.5) / 0.1) ** 2)));
    const mesh = lathe(16, 32, (v) => [waist(v), -2 * Math.cos(Math.PI * v)]);
    const regions = regionsOf(mesh, { count: 2 });
    const heights = trianglesOf(mesh).map(([vertex]) => mesh.positions[3 * vertex + 1]);
    const within = (test) => [...new Set(regions.filter((_, triangle) => test(heights[triangle])))];
    const [low, high] = [within((y) => y < -0.8), within((y) => y > 0.8)];
    expect([...low, ...high].sort()).toEqual([0, 1]);
    expect(new Set(regionsOf(mesh, { count: 5 })).size).toBe(5);
  });
});
