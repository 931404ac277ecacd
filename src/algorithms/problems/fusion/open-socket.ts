import { distance, dot, mix, subtract, unit, type Vector } from "../../../core/vector";
import { refineAround } from "../../../mesh/edit/refine";
import { FaceTree } from "../../../mesh/surface/face-tree";
import { Surface } from "../../../mesh/surface/surface";
import { piecesOf } from "../../../mesh/surface/topology";
import { vectorAt } from "../../../mesh/triangle-mesh";
import { applyEdit, type Meshed } from "../editing/apply-edit";
import { cutByField, type Piece } from "../editing/pieces";

/** An opening is of no use unless it faces back along the line by this cosine or more. */
const LEAST_FACING = 0.5;
/** The shares of the wanted width that are tried in turn, since the shell may be a narrow one. */
const WIDTHS = [1, 0.5, 0.25, 0.125];

/**
 * Gives a piece that has no rim a round opening, in the first shell that a line meets. It stays as
 * it is if the line meets none, or meets it from within, at a slant or near an open edge.
 */
export function openSocket(piece: Piece, start: Vector, end: Vector, radius: number): Piece {
  const { mesh } = piece.character;
  const { along } = new FaceTree(new Surface(mesh)).firstHit(start, end);
  if (along === Infinity) return piece;
  const centre = mix(start, end, along);
  const back = unit(subtract(start, end));
  for (const share of WIDTHS) {
    const opened = cutOutBall(piece.character, { start, end }, centre, share * radius);
    if (opened.rims.length > 0 && dot(opened.rims[0].normal, back) >= LEAST_FACING) return opened;
  }
  return piece;
}

/** Only the shell that the line meets first is cut. */
function cutOutBall(
  character: Meshed,
  { start, end }: { start: Vector; end: Vector },
  centre: Vector,
  radius: number,
): Piece {
  const refined = applyEdit(character, refineAround(character.mesh, centre, radius));

  const surface = new Surface(refined.mesh);
  const shells = piecesOf(surface);
  const { face } = new FaceTree(surface).firstHit(start, end);
  const shell = shells[surface.corners[3 * face]];
  const field = Float64Array.from(surface.welded, (point) =>
    shells[point] === shell
      ? distance(vectorAt(surface.positions, point), centre) - radius
      : radius,
  );
  return cutByField(refined, field, "part");
}
