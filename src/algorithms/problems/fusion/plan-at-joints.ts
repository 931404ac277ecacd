import type { Vec3 } from "../../../core/geometry";
import {
  addScaled,
  cross,
  distance,
  dot,
  length,
  scale,
  subtract,
  unit,
  UP,
} from "../../../core/vector";
import type { Vector } from "../../../core/vector";
import { measureBulk, type Bulk } from "../../../mesh/bulk";
import { rimsOf, type Rim } from "../../../mesh/edit/rims";
import { Surface } from "../../../mesh/surface/surface";
import { vectorAt } from "../../../mesh/triangle-mesh";
import { findRoles } from "../../../rig/humanoid/find-roles";
import { PosedSkeleton } from "../../../rig/posed-skeleton";
import { aboutAxis, between, degrees, invert, multiply, rotate } from "../../../rig/rotation";
import { cutAtJoint, cutByField, jointField } from "../editing/pieces";
import type { Piece, Side, Skinned } from "../editing/pieces";
import type { Plan } from "./join";
import { stanceOf, turnToMatch } from "./stance";

/** The most that two rims may differ from facing each other, before they are cut anew. */
const MOST_BEND = degrees(20);
/** How far from a rim's centre a new cut may stray, in its radii. */
const RECUT_REACH = 1.7;
/** A rim that was open already belongs to a joint within this many of its radii. */
const NEAR_RIM = 2;
/** A piece with less than this share of the mesh's area is a scrap, and no measure of size. */
const SCRAP_SHARE = 1e-3;

/** A character, and the joint at which it is cut. */
export type Site = readonly [character: Skinned, joint: number];

/**
 * Puts what one joint moves in the place of what another moved, at the same bulk. A head or a
 * trunk stays upright and faces as the body does; a limb points the way that the old one did.
 */
export function planAtJoints([whole, socket]: Site, [donor, root]: Site): Plan {
  let body = withNearRim(cutAtJoint(whole, socket, "rest"), whole, socket);
  let part = withNearRim(cutAtJoint(donor, root, "part"), donor, root);
  const [bodyJoint, partJoint] = [positionOf(whole, socket), positionOf(donor, root)];
  const lost = cutByField(whole, jointField(whole, socket), "part").character.mesh;
  const [old, bulk] = [measureBulk(lost), measureBulk(part.character.mesh)];
  const isReplacing = old.area > SCRAP_SHARE * measureBulk(whole.mesh).area;

  const { skeleton } = whole;
  const { head } = findRoles(skeleton).roles;
  const isUpright = head !== undefined && skeleton.contains(socket, head);
  const up = rotate(stanceOf(whole), UP);
  const outwards = isReplacing ? subtract(old.centre, bodyJoint) : (body.rims.at(0)?.normal ?? up);
  const axis = isUpright ? up : unit(outwards, up);
  let rotation = turnToMatch(donor, whole);
  if (!isUpright) {
    rotation = multiply(
      between(rotate(rotation, subtract(bulk.centre, partJoint)), axis),
      rotation,
    );
  }

  const [first, second] = [body.rims.at(0), part.rims.at(0)];
  if (first && second) {
    const opposite = scale(rotate(rotation, second.normal), -1);
    const excess = Math.acos(Math.min(1, dot(first.normal, opposite))) - MOST_BEND;
    const hinge = unit(cross(first.normal, opposite));
    if (excess > 0 && length(hinge) > 0) {
      body = leanCut(body, [whole, socket], "rest", hinge, excess * 0.25);
      part = leanCut(part, [donor, root], "part", rotate(invert(rotation), hinge), -excess * 0.75);
    }
  }

  const byRims = first && second && second.radius > 0 ? first.radius / second.radius : undefined;
  const byWholes = measureBulk(whole.mesh).radius / measureBulk(donor.mesh).radius;
  const partAxis = rotate(invert(rotation), axis);
  return {
    body,
    part,
    rotation,
    size: isReplacing ? old.radius / bulk.radius : (byRims ?? byWholes),
    axis,
    bodyAnchor: isReplacing ? baseOf(old, lost.positions, axis) : bodyJoint,
    partAnchor: baseOf(bulk, part.character.mesh.positions, partAxis),
    socket,
    bodyJoints: [...skeleton.names.keys()].filter(
      (joint) => joint === socket || !skeleton.contains(socket, joint),
    ),
    partJoints: donor.skeleton.subtreeOf(root),
  };
}

function positionOf({ skeleton }: Skinned, joint: number): Vec3 {
  return new PosedSkeleton(skeleton).position(joint);
}

/** The point behind a piece's centre, along its axis, that is level with its hindmost. */
function baseOf({ centre }: Bulk, positions: Float64Array, axis: Vector): Vec3 {
  let behind = 0;
  for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
    behind = Math.min(behind, dot(subtract(vectorAt(positions, vertex), centre), axis));
  }
  return addScaled(centre, axis, behind);
}

/** Where the cut made no opening, one may be there already: the piece was cut before, or is hollow. */
function withNearRim(piece: Piece, whole: Skinned, joint: number): Piece {
  if (piece.rims.length > 0) return piece;
  const at = positionOf(whole, joint);
  const isNear = ({ centre, radius }: Rim): boolean => distance(centre, at) < NEAR_RIM * radius;
  return { ...piece, rims: rimsOf(new Surface(piece.character.mesh)).filter(isNear).slice(0, 1) };
}

/**
 * The piece cut again by a plane through its rim's centre, turned about `hinge`. A fox's neck leaves
 * its head backwards and a man's downwards, and the two meet best at a slant. Away from the rim the
 * weights still decide. If the plane makes no rim, the first cut stands.
 */
function leanCut(
  piece: Piece,
  [whole, joint]: Site,
  side: Side,
  hinge: Vector,
  angle: number,
): Piece {
  const [{ centre, normal, radius }] = piece.rims;
  const towardsPart = scale(rotate(aboutAxis(hinge, angle), normal), side === "part" ? -1 : 1);
  const field = jointField(whole, joint).map((level, vertex) => {
    const spoke = subtract(vectorAt(whole.mesh.positions, vertex), centre);
    const beyond = length(spoke) - RECUT_REACH * radius;
    const before = dot(spoke, towardsPart);
    return level > 0 ? Math.max(before, beyond) : Math.min(before, -beyond);
  });
  const leaning = cutByField(whole, field, side);
  return leaning.rims.length > 0 ? leaning : piece;
}
