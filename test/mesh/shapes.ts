// Meshes whose answers are known, and ways to judge a mesh from outside.
import { Random } from "../../src/core/random";
import { cross, distance, dot } from "../../src/core/vector";
import { vectorAt } from "../../src/mesh/triangle-mesh";

export { icosphere } from "../../bench/geometry/icosphere";

export function meshOf(points, triangles) {
  return { positions: new Float64Array(points.flat()), indices: new Uint32Array(triangles.flat()) };
}

export function pointsOf(packed) {
  return Array.from({ length: packed.length / 3 }, (_, index) => vectorAt(packed, index));
}

export function trianglesOf(mesh) {
  return pointsOf(mesh.indices);
}

/** A grid of quads whose corner (u, v), both from 0 to 1, lies at `place(u, v)`. Seams are not welded. */
export function patch(columns, rows, place, has = () => true) {
  const [points, triangles, uvs] = [[], [], []];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const at = points.push(place(column / columns, row / rows)) - 1;
      uvs.push(column / columns, row / rows);
      if (column === columns || row === rows || !has(column, row)) continue;
      triangles.push([at, at + 1, at + columns + 2], [at, at + columns + 2, at + columns + 1]);
    }
  }
  return { ...meshOf(points, triangles), uvs: new Float32Array(uvs) };
}

const turn = (share) => [Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share)];

/** Round the Y axis. `outline(v)` gives the radius and the height, from the bottom up. */
export function lathe(columns, rows, outline) {
  return patch(columns, rows, (u, v) => {
    const [radius, height] = outline(v);
    return [radius * turn(u)[1], height, radius * turn(u)[0]];
  });
}

export function torus(columns, rows, tube = 0.25) {
  return lathe(columns, rows, (v) => [1 + tube * turn(v)[0], tube * turn(v)[1]]);
}

export function uvSphere(columns, rows) {
  return lathe(columns, rows, (v) => [turn(v / 2)[1], -turn(v / 2)[0]]);
}

/** The outside of unit cubes at these whole coordinates, each face with vertices of its own. */
export function blocks(cells) {
  const filled = new Set(cells.map(String));
  const faces = cells.flatMap((cell) =>
    [0, 1, 2, 3, 4, 5].flatMap((face) => {
      const [axis, far] = [face % 3, face > 2];
      if (filled.has(String(cell.with(axis, cell[axis] + (far ? 1 : -1))))) return [];
      return patch(1, 1, (u, v) => {
        const offsets = far ? [1, u, v] : [0, v, u];
        return cell.map((start, each) => start + offsets[(each - axis + 3) % 3]);
      });
    }),
  );
  return together(...faces);
}

export function together(...meshes) {
  const [points, triangles] = [[], []];
  for (const mesh of meshes) {
    for (const triangle of trianglesOf(mesh))
      triangles.push(triangle.map((at) => at + points.length));
    points.push(...pointsOf(mesh.positions));
  }
  return meshOf(points, triangles);
}

export function moved(mesh, move) {
  return { ...mesh, positions: new Float64Array(pointsOf(mesh.positions).flatMap(move)) };
}

/** A sphere-like mesh with each vertex moved in or out at random, so that many are saddles. */
export function lumpy(mesh, seed, amount = 0.3) {
  const random = new Random(seed);
  return moved(mesh, (point) => {
    const size = 1 + random.between(-amount, amount);
    return point.map((part) => part * size);
  });
}

/** The same surface with a vertex somewhere within each triangle. The old ones keep their numbers. */
export function refined(mesh, seed) {
  const random = new Random(seed);
  const points = pointsOf(mesh.positions);
  const triangles = trianglesOf(mesh).flatMap(([a, b, c]) => {
    const shares = [a, b, c].map(() => random.between(0.02, 1));
    const total = shares[0] + shares[1] + shares[2];
    const inner = [0, 1, 2].map(
      (axis) =>
        dot(
          shares,
          [a, b, c].map((at) => points[at][axis]),
        ) / total,
    );
    const added = points.push(inner) - 1;
    return [
      [a, b, added],
      [b, c, added],
      [c, a, added],
    ];
  });
  return meshOf(points, triangles);
}

export function vertexAt(mesh, point) {
  return pointsOf(mesh.positions).findIndex((each) => distance(each, point) < 1e-9);
}

export function lengthOf(path) {
  const points = pointsOf(path);
  return points.slice(1).reduce((sum, point, index) => sum + distance(point, points[index]), 0);
}

export function volumeOf(mesh) {
  const points = pointsOf(mesh.positions);
  return trianglesOf(mesh).reduce(
    (sum, [a, b, c]) => sum + dot(points[a], cross(points[b], points[c])) / 6,
    0,
  );
}

export function largestDifference(values, wanted) {
  return [...values].reduce((most, value, index) => {
    const right = typeof wanted === "function" ? wanted(index) : wanted[index];
    return value === right ? most : Math.max(most, Math.abs(value - right));
  }, 0);
}

/**
 * How many edges are not run along just once each way, with vertices taken as one only where their
 * coordinates are the very same. 0 for a closed manifold mesh.
 */
export function unpairedEdges(mesh) {
  const names = pointsOf(mesh.positions).map(String);
  const runs = new Map();
  for (const triangle of trianglesOf(mesh)) {
    triangle.forEach((from, corner) => {
      const edge = `${names[from]}>${names[triangle[(corner + 1) % 3]]}`;
      runs.set(edge, (runs.get(edge) ?? 0) + 1);
    });
  }
  const isPaired = (edge) =>
    runs.get(edge) === 1 && runs.get(edge.split(">").reverse().join(">")) === 1;
  return [...runs.keys()].filter((edge) => !isPaired(edge)).length;
}
