import { EmberwalkError } from "../../../core/error";
import { boundsOf } from "../../../core/geometry";
import { dot, length, mix, scale, subtract, type Vector } from "../../../core/vector";
import { rimsOf, type Rim } from "../../../mesh/edit/rims";
import { sliceMesh, type Slice } from "../../../mesh/edit/slice";
import { Surface } from "../../../mesh/surface/surface";
import { triangleCount, vectorAt, vertexCount } from "../../../mesh/triangle-mesh";
import { applyEdit, type Meshed } from "./apply-edit";

/** Which side of a cut: what is cut off, or what that leaves. */
export type Side = "part" | "rest";

/** One side of a cut. */
export interface Piece {
  character: Meshed;
  /** The openings that the cut made, the chief one first. */
  rims: Rim[];
  /** A sentence on where the cut is open but has no rim, if it is anywhere. */
  flaw?: string;
}

export function pieceOf(whole: Meshed, slice: Slice): Piece {
  const surface = new Surface(slice.mesh);
  const onCut = new Set([...slice.onCut].map((vertex) => surface.welded[vertex]));
  const isCut = (vertex: number): boolean => onCut.has(surface.welded[vertex]);
  const all = rimsOf(surface);
  const rims = all.filter(({ edges }) => edges.every(({ from }) => isCut(from)));
  const piece = { character: applyEdit(whole, slice), rims };

  const onRims = new Set(all.flatMap(({ edges }) => edges.map(({ from }) => surface.welded[from])));
  const stray = surface.corners.find(
    (from, halfedge) => surface.isBoundary(halfedge) && isCut(from) && !onRims.has(from),
  );
  if (stray === undefined) return piece;
  const [[vertex]] = slice.origins[stray];
  return {
    ...piece,
    flaw: `The cut stays open near vertex ${vertex}, where the mesh is no manifold.`,
  };
}

/** @param field For each vertex: above 0 in the part, and below 0 in the rest. */
export function cutByField(whole: Meshed, field: Float64Array, side: Side): Piece {
  const levels = side === "part" ? field : field.map((level) => -level);
  return pieceOf(whole, sliceMesh(whole.mesh, levels));
}

/** The distance before a plane. @param point Default: the middle of the mesh. */
function planeField({ mesh }: Meshed, point: Vector | undefined, normal: Vector): Float64Array {
  if (length(normal) === 0) {
    throw new EmberwalkError({
      message: "A plane's normal needs a direction.",
      hint: "Try 0,1,0.",
    });
  }
  const { min, max } = boundsOf(mesh.positions);
  const origin = point ?? mix(min, max, 0.5);
  const direction = scale(normal, 1 / length(normal));
  return Float64Array.from({ length: vertexCount(mesh) }, (_, vertex) =>
    dot(subtract(vectorAt(mesh.positions, vertex), origin), direction),
  );
}

/** @param why A sentence on why a cut might have left nothing. */
export function requireSome(piece: Piece, why: string): Piece {
  if (triangleCount(piece.character.mesh) > 0) return piece;
  throw new EmberwalkError({
    message: `The cut leaves nothing. ${why}`,
    hint: "Cut somewhere else.",
  });
}

/** The side of a cut by a plane, which must hold some of the mesh. */
export function cutAtPlane(
  whole: Meshed,
  point: Vector | undefined,
  normal: Vector,
  side: Side,
): Piece {
  const why = `All of the mesh lies ${side === "part" ? "behind" : "before"} the plane.`;
  return requireSome(cutByField(whole, planeField(whole, point, normal), side), why);
}
