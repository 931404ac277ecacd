import { EmberwalkError } from "../../../core/error";
import { distance, scale } from "../../../core/vector";
import { rimsOf, type Rim } from "../../../mesh/edit/rims";
import { surfaceOf } from "../../../mesh/surface/surface";
import { describeFlaw } from "../../../mesh/surface/topology";
import { vectorAt } from "../../../mesh/triangle-mesh";
import { between, multiply, rotate } from "../../../rig/rotation";
import { NO_JOINT } from "../../../rig/skeleton";
import { influencesOf, rankInfluences } from "../../weight-table";
import type { Meshed } from "../editing/apply-edit";
import type { Piece } from "../editing/pieces";
import type { Plan } from "./join";
import { turnToMatch } from "./stance";

/** Whether a part is turned so that its rim faces the body's, or stands as it stood. */
type Alignment = "facing" | "upright";

/** Joins two pieces by their first rims, with the part scaled until the rims are equally wide. */
export function planAtRims(body: Piece, part: Piece, alignment: Alignment): Plan {
  const [first, second] = [requireRim(body, "body"), requireRim(part, "part")];
  const upright = turnToMatch(part.character, body.character);
  const facing = between(rotate(upright, second.normal), scale(first.normal, -1));
  return {
    body,
    part,
    rotation: alignment === "upright" ? upright : multiply(facing, upright),
    size: first.radius / second.radius,
    axis: first.normal,
    bodyAnchor: first.centre,
    partAnchor: second.centre,
    socket: strongestAt(body.character, first),
    bodyJoints: [...(body.character.skeleton?.names.keys() ?? [0])],
    partJoints: jointsInUse(part.character, strongestAt(part.character, second)),
  };
}

/** A mesh that is open already, by its widest rim or the one nearest to a vertex. */
export function openPiece(character: Meshed, vertex: number | undefined): Piece {
  const surface = surfaceOf(character.mesh);
  const rims = rimsOf(surface);
  if (vertex !== undefined) {
    const at = vectorAt(character.mesh.positions, vertex);
    const away = ({ points }: Rim): number =>
      points.reduce((least, point) => Math.min(least, distance(point, at)), Infinity);
    rims.sort((a, b) => away(a) - away(b));
  }
  return {
    character,
    rims: rims.slice(0, 1),
    flaw: rims.length > 0 ? undefined : describeFlaw(surface),
  };
}

function requireRim({ rims, flaw }: Piece, name: string): Rim {
  if (rims.length > 0 && rims[0].radius > 0) return rims[0];
  throw new EmberwalkError({
    message: `The ${name} has no rim to join by. ${flaw ?? ""}`.trim(),
    hint: "Cut it where it is solid, and leave the cut open.",
  });
}

function strongestAt({ weights }: Meshed, { edges }: Rim): number {
  const influences = weights ? edges.flatMap(({ from }) => influencesOf(weights, from)) : [];
  return rankInfluences(influences).at(0)?.[0] ?? 0;
}

/** The smallest tree that holds `atRim` and every joint that is some vertex's strongest. */
function jointsInUse({ skeleton, weights, mesh }: Meshed, atRim: number): number[] {
  if (!skeleton || !weights) return [0];
  const strongest = new Set([atRim]);
  for (const vertex of new Set(mesh.indices)) {
    strongest.add(rankInfluences(influencesOf(weights, vertex)).at(0)?.[0] ?? atRim);
  }
  const used = [...strongest];
  const shared = skeleton.commonAncestor(used);
  return skeleton
    .subtreeOf(shared === NO_JOINT ? skeleton.lineOf(atRim)[0] : shared)
    .filter((joint) => used.some((each) => skeleton.contains(joint, each)));
}
