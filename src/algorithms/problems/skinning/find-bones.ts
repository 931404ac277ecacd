import { addScaled, distance, subtract, unit, type Vector } from "../../../core/vector";
import type { Bone } from "../../../mesh/skinning/bone-weights";
import { windingNumber, type FaceTree } from "../../../mesh/surface/face-tree";
import type { Surface } from "../../../mesh/surface/surface";
import { sizeOf } from "../../../mesh/weld";
import { findRoles } from "../../../rig/humanoid/find-roles";
import { PosedSkeleton } from "../../../rig/posed-skeleton";
import type { Skeleton } from "../../../rig/skeleton";

/** Joints that an animator poses others with, or that hold a prop. */
const CONTROL = /(^|[^A-Za-z])[Ii][Kk]|IK|[Pp]ole|[Tt]arget|[Cc]ontrol|[Cc]trl|CTRL|[Ss]lot/;
/** Joints that only mark where the bone before them ends. */
const END_MARK = /(^|[^a-z])(end|leaf|tip|nub)|End|Nub|Site/;

/** A point that the surface wraps more than this is within it. An open mesh wraps less than 1. */
const INSIDE_WINDING = 0.3;
/** Joints closer than this share of the mesh's size are at one place. */
const SAME_PLACE_SHARE = 1e-4;
/** How far towards the surface the last bone of a chain is drawn on. */
const LAST_BONE_SHARE = 0.7;

/**
 * The bones that should move a mesh: from each joint to its children, and on from the last of a
 * chain towards the surface. Controls, eyes, end marks and roots outside the body move none.
 */
export function findBones(skeleton: Skeleton, surface: Surface, tree: FaceTree): Bone[] {
  const { names, parents } = skeleton;
  const rest = new PosedSkeleton(skeleton);
  const size = sizeOf(surface.mesh);
  const joints = [...names.keys()];
  const isInside = joints.map(
    (joint) => Math.abs(windingNumber(surface, rest.position(joint))) > INSIDE_WINDING,
  );
  if (!isInside.includes(true)) isInside.fill(true);
  const { hips = 0, leftEye, rightEye } = findRoles(skeleton).roles;
  const aboveHips = skeleton.lineOf(hips).slice(0, -1);
  const isSpare = (joint: number): boolean =>
    CONTROL.test(names[joint]) || joint === leftEye || joint === rightEye;
  const isInBody = (joint: number): boolean =>
    !aboveHips.includes(joint) && isInside[joint] && !isSpare(joint);
  const isApart = (joint: number, other: number): boolean =>
    distance(rest.position(joint), rest.position(other)) > SAME_PLACE_SHARE * size;
  const isUsable = joints.map((joint) => !isSpare(joint) && skeleton.lineOf(joint).some(isInBody));

  const bones = joints.flatMap((joint): Bone[] => {
    if (!isUsable[joint]) return [];
    const start = rest.position(joint);
    const children = skeleton.childrenOf(joint).filter((child) => isUsable[child]);
    const ends = children.filter((child) => isApart(joint, child));
    if (ends.length > 0) return ends.map((end) => ({ joint, start, end: rest.position(end) }));
    if (skeleton.subtreeOf(joint).some((below) => isUsable[below] && isApart(joint, below)))
      return [];
    const parent = parents[joint];
    if (!isUsable[parent]) return [{ joint, start, end: start }];
    if (!isInside[joint] || END_MARK.test(names[joint]) || !isApart(joint, parent)) return [];
    return [{ joint, start, end: drawOn(tree, start, rest.position(parent), size) }];
  });
  if (bones.length > 0) return bones;
  return joints.map((joint) => ({ joint, start: rest.position(joint), end: rest.position(joint) }));
}

function drawOn(tree: FaceTree, start: Vector, before: Vector, size: number): Vector {
  const direction = unit(subtract(start, before));
  const hit = tree.firstHit(start, addScaled(start, direction, size)).along;
  return addScaled(start, direction, hit < Infinity ? hit * size * LAST_BONE_SHARE : 0);
}
