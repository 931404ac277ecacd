import type { Vec3 } from "../../../core/geometry";
import {
  add,
  addScaled,
  cross,
  dot,
  length,
  mix,
  scale,
  subtract,
  unit,
  UP,
} from "../../../core/vector";
import type { Vector } from "../../../core/vector";
import { measureBulk } from "../../../mesh/bulk";
import { sliceMesh } from "../../../mesh/edit/slice";
import { FaceTree } from "../../../mesh/surface/face-tree";
import { Surface } from "../../../mesh/surface/surface";
import { vectorAt, type TriangleMesh } from "../../../mesh/triangle-mesh";
import { findRoles } from "../../../rig/humanoid/find-roles";
import { aboutAxis, between, degrees, invert, multiply, rotate } from "../../../rig/rotation";
import { cutAtJoint, type JointCut } from "../editing/joint-cut";
import type { Piece } from "../editing/pieces";
import type { Plan } from "./join";
import { stanceOf, turnToMatch } from "./stance";

/** The most that a part's rim may face away from the body, before the part is cut anew. */
const MOST_SLANT = degrees(25);
/** How far from a rim's centre a new cut may stray, in its radii. */
const RECUT_REACH = 1.7;
/** A piece with less than this share of the mesh's area is a scrap, and no measure of size. */
const SCRAP_SHARE = 1e-3;

/**
 * Puts what one joint moves in the place of what another moved. A head or a trunk stays upright,
 * faces as the body does and gets the old one's bulk; a limb gets its direction and length.
 */
export function planAtJoints(bodyCut: JointCut, partCut: JointCut): Plan {
  const { character: whole, joint: socket } = bodyCut;
  const donor = partCut.character;
  const body = cutAtJoint(bodyCut, "rest");
  const plain = cutAtJoint(partCut, "part");
  const [first, second] = [body.rims.at(0), plain.rims.at(0)];
  const lost = sliceMesh(whole.mesh, bodyCut.field).mesh;
  const [old, bulk, all] = [lost, plain.character.mesh, whole.mesh].map(measureBulk);
  const isReplacing = old.area > SCRAP_SHARE * all.area;

  const { skeleton } = whole;
  const { head } = findRoles(skeleton).roles;
  const isUpright = head !== undefined && skeleton.contains(socket, head);
  const up = rotate(stanceOf(whole), UP);
  const outwards = isReplacing ? subtract(old.centre, bodyCut.at) : (first?.normal ?? up);
  const axis = isUpright ? up : unit(outwards, up);
  const standing = turnToMatch(donor, whole);
  const pointing = between(rotate(standing, subtract(bulk.centre, partCut.at)), axis);
  const rotation = isUpright ? standing : multiply(pointing, standing);

  const inPartSpace = (direction: Vector): Vec3 => rotate(invert(rotation), direction);
  const neckLine = inPartSpace(unit(add(axis, first?.normal ?? axis), axis));
  const part = first && second ? leanCut(plain, partCut, neckLine) : plain;
  const partAxis = inPartSpace(axis);
  const partMesh = part.character.mesh;
  const byRims = first && second && second.radius > 0 ? first.radius / second.radius : undefined;
  const byLength = reachOf(lost, bodyCut.at, axis) / reachOf(partMesh, partCut.at, partAxis);
  const sizes = [
    isReplacing && !isUpright ? byLength : undefined,
    isReplacing ? old.radius / bulk.radius : byRims,
    all.radius / measureBulk(donor.mesh).radius,
  ];
  const isSeated = isUpright && isReplacing;
  return {
    body,
    part,
    rotation,
    size: sizes.find((size) => size !== undefined && size > 0 && size < Infinity) ?? 1,
    axis,
    bodyAnchor: isSeated ? baseOf(lost, axis) : bodyCut.at,
    partAnchor: isSeated ? seatOf(partMesh, partAxis) : partCut.at,
    socket,
    bodyJoints: [...skeleton.names.keys()].filter(
      (joint) => joint === socket || !skeleton.contains(socket, joint),
    ),
    partJoints: donor.skeleton.subtreeOf(partCut.joint),
  };
}

/** How far a mesh reaches from a point in a unit direction. */
function reachOf({ positions, indices }: TriangleMesh, from: Vector, direction: Vector): number {
  const along = (vertex: number): number =>
    dot(subtract(vectorAt(positions, vertex), from), direction);
  return indices.reduce((most, vertex) => Math.max(most, along(vertex)), 0);
}

/** The point behind a mesh's centre, along an axis, that is level with its hindmost. */
function baseOf(mesh: TriangleMesh, axis: Vector): Vec3 {
  const { centre } = measureBulk(mesh);
  return addScaled(centre, axis, -reachOf(mesh, centre, scale(axis, -1)));
}

/** The point of the surface behind a mesh's centre: where a neck should meet a closed head. */
function seatOf(mesh: TriangleMesh, axis: Vector): Vec3 {
  const { centre } = measureBulk(mesh);
  const base = baseOf(mesh, axis);
  const hit = new FaceTree(new Surface(mesh)).firstHit(base, centre);
  return mix(base, centre, hit < Infinity ? hit : 0);
}

/**
 * A fox's neck leaves its head backwards, and a man's downwards. So a part whose rim does not face
 * down the new neck's line is cut again, by a slanting plane through that rim's centre. Away from
 * the rim the weights still decide. If the plane makes no rim, the first cut stands.
 */
function leanCut(piece: Piece, cut: JointCut, neckLine: Vector): Piece {
  const [{ centre, normal, radius }] = piece.rims;
  const inwards = scale(normal, -1);
  const hinge = cross(neckLine, inwards);
  if (dot(inwards, neckLine) >= Math.cos(MOST_SLANT) || length(hinge) === 0) return piece;
  const towardsPart = rotate(aboutAxis(unit(hinge), MOST_SLANT), neckLine);
  const field = cut.field.map((level, vertex) => {
    if (!cut.isOnLimb(vertex)) return level;
    const spoke = subtract(vectorAt(cut.character.mesh.positions, vertex), centre);
    const beyond = length(spoke) - RECUT_REACH * radius;
    const before = dot(spoke, towardsPart);
    return level > 0 ? Math.max(before, beyond) : Math.min(before, -beyond);
  });
  if (!field.some((level) => level > 0)) return piece;
  const leaning = cutAtJoint({ ...cut, field }, "part");
  return leaning.rims.length > 0 ? leaning : piece;
}
