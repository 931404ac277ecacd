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
import { openSocket } from "./open-socket";
import { stanceOf, turnToMatch } from "./stance";

/** The most that a part's rim may face away from the body, before the part is cut anew. */
const MOST_SLANT = degrees(25);
/** How far from a rim's centre a new cut may stray, in its radii. */
const RECUT_REACH = 1.7;
/** A piece with less than this share of the mesh's area is a scrap, and no measure of size. */
const SCRAP_SHARE = 1e-3;
/** In radii of the part: the widest opening that is made, and how far off the body may be. */
const SOCKET_SHARE = 0.4;
const SOCKET_SEARCH = 3;

/**
 * Puts what one joint moves in the place of what another moved. A head or a trunk stays upright,
 * faces as the body does and gets the old one's bulk; a limb gets its direction and length.
 *
 * @param stitch Whether to open a side that comes apart with no rim, so that it can be stitched.
 */
export function planAtJoints(bodyCut: JointCut, partCut: JointCut, stitch: boolean): Plan {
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
  const part = second && (first ?? stitch) ? leanCut(plain, partCut, neckLine) : plain;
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
  const plan: Plan = {
    body,
    part,
    rotation,
    size: sizes.find((size) => size !== undefined && size > 0 && size < Infinity) ?? 1,
    axis,
    bodyAnchor: isSeated ? chinOf(lost, bodyCut.at, axis) : bodyCut.at,
    partAnchor: isSeated ? seatOf(partMesh, partAxis) : partCut.at,
    socket,
    bodyJoints: [...skeleton.names.keys()].filter(
      (joint) => joint === socket || !skeleton.contains(socket, joint),
    ),
    partJoints: donor.skeleton.subtreeOf(partCut.joint),
  };
  if (!stitch) return plan;
  const height = isReplacing ? dot(subtract(old.centre, bodyCut.at), axis) : 0;
  const opened = withRims(plan, partAxis, addScaled(bodyCut.at, axis, height));
  return opened ?? planAtJoints(bodyCut, partCut, false);
}

/**
 * Opens whichever side has no rim, about as wide as the other's. Undefined if that fails.
 * @param above A point of the body's space that the part will cover.
 */
function withRims(plan: Plan, partAxis: Vector, above: Vector): Plan | undefined {
  const { body, part, size, axis } = plan;
  const { centre, radius: bulk } = measureBulk(part.character.mesh);
  const [first, second] = [body.rims.at(0), part.rims.at(0)];
  const given = first ? first.radius / size : second?.radius;
  const radius = Math.min(given ?? Infinity, SOCKET_SHARE * bulk);
  const below = addScaled(above, axis, -SOCKET_SEARCH * bulk * size);
  const outside = addScaled(baseOf(part.character.mesh, partAxis), partAxis, -radius);
  const opened = {
    body: first ? body : openSocket(body, above, below, radius * size),
    part: second ? part : openSocket(part, outside, centre, radius),
  };
  return opened.body.rims.length > 0 && opened.part.rims.length > 0
    ? { ...plan, ...opened }
    : undefined;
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

/** Where an old head sat: at its base but, since hair may hang far down, no lower than its joint. */
function chinOf(head: TriangleMesh, joint: Vector, up: Vector): Vec3 {
  const base = baseOf(head, up);
  return addScaled(base, up, Math.max(0, dot(subtract(joint, base), up)));
}

/** The point of the surface behind a mesh's centre: where a neck should meet a closed head. */
function seatOf(mesh: TriangleMesh, axis: Vector): Vec3 {
  const { centre } = measureBulk(mesh);
  const base = baseOf(mesh, axis);
  const hit = new FaceTree(new Surface(mesh)).firstHit(base, centre).along;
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
