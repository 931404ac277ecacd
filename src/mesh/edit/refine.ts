import type { Vec3 } from "../../core/geometry";
import { add, distance, scale, type Vector } from "../../core/vector";
import { triangleCount, vectorAt, type TriangleMesh } from "../triangle-mesh";
import { MeshBuilder, mixOf, only, type MeshEdit, type Mix } from "./mesh-builder";

/** Edges are halved until they are no longer than this share of the ball's radius. */
const EDGE_SHARE = 0.5;
const MOST_HALVINGS = 8;

interface Corner {
  vertex: number;
  point: Vec3;
  origin: Mix;
}

/**
 * The same surface, with triangles small enough to cut a ball out of. Whether an edge is halved
 * depends on its ends alone, so both its sides agree, and no crack opens.
 */
export function refineAround(mesh: TriangleMesh, centre: Vector, radius: number): MeshEdit {
  const builder = new MeshBuilder(mesh);
  const middleOf = (from: Corner, to: Corner): Corner | undefined => {
    const [point, span] = [scale(add(from.point, to.point), 0.5), distance(from.point, to.point)];
    if (span <= EDGE_SHARE * radius || distance(point, centre) > radius + span) return undefined;
    const name = `${Math.min(from.vertex, to.vertex)} ${Math.max(from.vertex, to.vertex)}`;
    const origin = mixOf(from.origin, to.origin, 0.5);
    return { vertex: builder.add(name, () => ({ origin, position: point })), point, origin };
  };

  const split = (corners: Corner[], like: number, halvings: number): void => {
    const middles = corners.map((from, side) =>
      halvings < MOST_HALVINGS ? middleOf(from, corners[(side + 1) % 3]) : undefined,
    );
    if (middles.some(Boolean)) {
      for (const part of partsOf(corners, middles)) split(part, like, halvings + 1);
    } else {
      builder.addTriangle(
        corners.map(({ vertex }) => vertex),
        like,
      );
    }
  };

  for (let triangle = 0; triangle < triangleCount(mesh); triangle++) {
    const corners = vectorAt(mesh.indices, triangle).map((old) => ({
      vertex: builder.keep(old),
      point: vectorAt(mesh.positions, old),
      origin: only(old),
    }));
    split(corners, triangle, 0);
  }
  return builder.build();
}

/** The triangles that one falls into, given the middle of one or more of its sides. */
function partsOf(corners: Corner[], middles: (Corner | undefined)[]): Corner[][] {
  // Starting from a side with a middle, which follows one with none if there is any such.
  const start = Math.max(
    0,
    middles.findIndex((middle, side) => middle && !middles.at(side - 1)),
  );
  const [a, b, c] = [0, 1, 2].map((step) => corners[(start + step) % 3]);
  const ab = middles[start] as Corner;
  const [bc, ca] = [1, 2].map((step) => middles[(start + step) % 3]);
  if (!bc)
    return [
      [a, ab, c],
      [ab, b, c],
    ];
  if (!ca)
    return [
      [a, ab, c],
      [ab, b, bc],
      [ab, bc, c],
    ];
  return [
    [a, ab, ca],
    [ab, b, bc],
    [ca, bc, c],
    [ab, bc, ca],
  ];
}
