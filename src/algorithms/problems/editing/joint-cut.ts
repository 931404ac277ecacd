import type { Vec3 } from "../../../core/geometry";
import { centroid, distance, length, mix } from "../../../core/vector";
import type { Rim } from "../../../mesh/edit/rims";
import { Surface } from "../../../mesh/surface/surface";
import { piecesOf } from "../../../mesh/surface/topology";
import { faceOf } from "../../../mesh/halfedges";
import { vectorAt, vertexCount } from "../../../mesh/triangle-mesh";
import { findRoles, looseLimbJoints } from "../../../rig/humanoid/find-roles";
import { PosedSkeleton } from "../../../rig/posed-skeleton";
import { influencesOf, totalOf } from "../../weight-table";
import { withLimbsJoined } from "../animating/standing";
import type { Skinned } from "./apply-edit";
import { cutByField, requireSome, type Piece, type Side } from "./pieces";

/** A weight within this of a half is a half, but for rounding. */
const WEIGHT_TOLERANCE = 1e-4;

/** A shell beside the limb's own is cut only if each side gets this share of it. */
const SCRAP_SHARE = 0.25;

/** Where a character comes apart at a joint. */
export interface JointCut {
  character: Skinned;
  joint: number;
  /** The joint's position. */
  at: Vec3;
  /** For each vertex: above 0 where the joint and those below it move it more than all others. */
  field: Float64Array;
  /** Whether a vertex is on the shell that the limb itself is made of, and not on hair or clothes. */
  isOnLimb: (vertex: number) => boolean;
}

/** A connected piece of a mesh. */
interface Shell {
  /** Its area before and behind the cut, in any unit. */
  part: number;
  rest: number;
  /** Where the cut crosses its edges. */
  crossings: Vec3[];
}

export function planJointCut(given: Skinned, givenJoint: number): JointCut {
  const [character, joint] = withWholeLimb(given, givenJoint);
  const at = new PosedSkeleton(character.skeleton).position(joint);
  const levels = weightField(character, joint);
  const surface = new Surface(character.mesh);
  const pieces = piecesOf(surface);
  const shells = measureShells(surface, pieces, levels);
  const shellAt = (vertex: number): Shell | undefined => shells.get(pieces[surface.welded[vertex]]);

  const crossed = [...shells.values()].filter(({ crossings }) => crossings.length > 0);
  const scores = crossed.map(({ crossings }) => {
    const centre = centroid(crossings);
    const spread = crossings.reduce((sum, point) => sum + distance(point, centre), 0);
    return encircling({ centre, radius: spread / crossings.length }, at);
  });
  const limb = crossed.at(scores.indexOf(Math.max(...scores)));
  const field = levels.map((level, vertex) => {
    const shell = shellAt(vertex);
    if (!shell || shell === limb || shell.crossings.length === 0) return level;
    const share = shell.part / (shell.part + shell.rest);
    return Math.min(share, 1 - share) < SCRAP_SHARE ? share - 0.5 : level;
  });
  return { character, joint, at, field, isOnLimb: (vertex) => shellAt(vertex) === limb };
}

/** One side of the cut, which must hold some of the mesh. The rim round the joint comes first. */
export function cutAtJoint({ character, joint, at, field }: JointCut, side: Side): Piece {
  const mover = `The joint "${character.skeleton.names[joint]}" and those below it`;
  const why = `${mover} move ${side === "part" ? "none" : "all"} of the mesh.`;
  const piece = requireSome(cutByField(character, field, side), why);
  return { ...piece, rims: piece.rims.sort((a, b) => encircling(b, at) - encircling(a, at)) };
}

/** More, the wider a ring is and the nearer its centre is to a point. */
function encircling({ centre, radius }: Pick<Rim, "centre" | "radius">, point: Vec3): number {
  return radius - distance(centre, point);
}

function weightField({ mesh, skeleton, weights }: Skinned, joint: number): Float64Array {
  const mask = skeleton.maskFrom(joint);
  return Float64Array.from({ length: vertexCount(mesh) }, (_, vertex) => {
    const influences = influencesOf(weights, vertex);
    const share = totalOf(influences.filter(([each]) => mask[each])) / (totalOf(influences) || 1);
    return Math.abs(share - 0.5) < WEIGHT_TOLERANCE ? 0 : share - 0.5;
  });
}

function measureShells(
  surface: Surface,
  pieces: Uint32Array,
  field: Float64Array,
): Map<number, Shell> {
  const { positions } = surface;
  const shells = new Map<number, Shell>();
  surface.corners.forEach((from, halfedge) => {
    const to = surface.end(halfedge);
    const shell = shells.get(pieces[from]) ?? { part: 0, rest: 0, crossings: [] };
    shells.set(pieces[from], shell);
    shell[field[from] > 0 ? "part" : "rest"] += length(surface.areaNormal(faceOf(halfedge)));
    if (field[from] <= 0 || field[to] > 0) return;
    const fraction = field[from] / (field[from] - field[to]);
    shell.crossings.push(mix(vectorAt(positions, from), vectorAt(positions, to), fraction));
  });
  return shells;
}

/** The character and its joint, with a foot or hand that an IK rig left loose hung from the limb. */
function withWholeLimb(character: Skinned, joint: number): [Skinned, number] {
  const { skeleton } = character;
  const parents = [...looseLimbJoints(skeleton, findRoles(skeleton).roles).values()];
  if (!parents.some((parent) => skeleton.contains(joint, parent))) return [character, joint];
  const joined = withLimbsJoined(character).character as Skinned;
  return [joined, joined.skeleton.find(skeleton.names[joint])];
}
