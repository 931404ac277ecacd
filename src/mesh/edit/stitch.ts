import type { Vec3 } from "../../core/geometry";
import { smoothstep } from "../../core/scalar";
import { addScaled, distance, mix } from "../../core/vector";
import type { TriangleMesh } from "../triangle-mesh";
import { MeshBuilder, mixOf, only, type MeshEdit } from "./mesh-builder";
import { around, pairRims, spreadColumns, type BridgeEnd, type RimPoint } from "./pair-rims";
import type { Rim, RimEdge } from "./rims";

/** Rows of triangles from each rim to the middle of the bridge. */
const HALF_ROWS = 3;

/** How far a column holds the direction in which it leaves its rim: 1 is a Hermite curve's usual. */
const STIFFNESS = 0.8;

/** In radii of its rim. */
const DOME_HEIGHT = 0.5;

/**
 * Joins two rims of a mesh with a curved tube. Each half has the material and texture coordinates
 * of its own rim, drawn out, and moves more with that rim the nearer it is. The mesh's own vertices
 * and triangles keep their numbers.
 */
export function stitchRims(mesh: TriangleMesh, first: Rim, second: Rim): MeshEdit {
  const [start, end] = pairRims(first, second);
  const rings = Array.from({ length: 2 * HALF_ROWS + 1 }, (_, row) =>
    start.feet.map((foot, column) => {
      const head = around(end.feet, -column);
      const fraction = row / (2 * HALF_ROWS);
      return {
        point: curvePoint(foot.point, first.normal, head.point, second.normal, fraction),
        origin: mixOf(foot.origin, head.origin, smoothstep(0, 1, fraction)),
      };
    }),
  );
  const builder = new MeshBuilder(mesh);
  builder.keepAll();
  addHalf(builder, start, (row, column) => around(rings[row], column));
  addHalf(builder, end, (row, column) => around(rings[2 * HALF_ROWS - row], -column));
  return builder.build();
}

/**
 * Closes a rim with a low dome, on which its own colours are drawn out. The mesh's own vertices and
 * triangles keep their numbers, and the triangles at the top have no area.
 */
export function domeRim(mesh: TriangleMesh, rim: Rim): MeshEdit {
  const end = spreadColumns(rim, rim.edges.length);
  const builder = new MeshBuilder(mesh);
  builder.keepAll();
  addHalf(builder, end, (row, column) => {
    const foot = around(end.feet, column);
    const latitude = ((Math.PI / 2) * row) / HALF_ROWS;
    const inwards = mix(rim.centre, foot.point, Math.cos(latitude));
    const point = addScaled(inwards, rim.normal, DOME_HEIGHT * rim.radius * Math.sin(latitude));
    return { point, origin: foot.origin };
  });
  return builder.build();
}

/** A cubic that leaves each of two points along its own unit direction. */
function curvePoint(from: Vec3, leaving: Vec3, to: Vec3, facing: Vec3, t: number): Vec3 {
  const reach = STIFFNESS * distance(from, to) * t * (1 - t);
  const straight = mix(from, to, smoothstep(0, 1, t));
  return addScaled(addScaled(straight, leaving, reach * (1 - t)), facing, reach * t);
}

/** Each edge of the rim fans out to the columns that it spans, and carries on up them in quads. */
function addHalf(
  builder: MeshBuilder,
  { rim, columns, feet }: BridgeEnd,
  placeOf: (row: number, column: number) => RimPoint,
): void {
  rim.edges.forEach((edge, index) => {
    const [left, right] = [columns[index], columns[index + 1]];
    const vertexAt = (row: number, column: number): number => {
      const look = lookAlong(edge, right > left ? (column - left) / (right - left) : 0);
      const name = `bridge ${row} ${(column + feet.length) % feet.length} ${look.join()}`;
      const { point, origin } = placeOf(row, column);
      return builder.add(name, () => ({ position: point, origin, look }));
    };
    const add = (...vertices: number[]): void => builder.addTriangle(vertices, edge.triangle);

    const middle = Math.round((left + right) / 2);
    add(edge.to, edge.from, vertexAt(1, middle));
    for (let column = left; column < right; column++) {
      add(column < middle ? edge.from : edge.to, vertexAt(1, column), vertexAt(1, column + 1));
      for (let row = 1; row < HALF_ROWS; row++) {
        add(vertexAt(row, column + 1), vertexAt(row, column), vertexAt(row + 1, column));
        add(vertexAt(row, column + 1), vertexAt(row + 1, column), vertexAt(row + 1, column + 1));
      }
    }
  });
}

function lookAlong({ from, to }: RimEdge, fraction: number): RimPoint["origin"] {
  return mixOf(only(from), only(to), fraction);
}
