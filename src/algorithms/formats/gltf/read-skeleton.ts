import type { Node, Root, Skin } from "@gltf-transform/core";
import type { Vec3 } from "../../../core/geometry";
import { checkLimit } from "../../../core/model-limits";
import { length } from "../../../core/vector";
import { scaleOf, setScale, type Pose } from "../../../rig/pose";
import { NO_JOINT, Skeleton, type JointDefinition } from "../../../rig/skeleton";
import type { MorphDefinition } from "../../../rig/skeleton";
import { INFLUENCES } from "../../../rig/skin";
import { jointMatrices, localMatrix } from "../../deform";
import { writeJoint } from "../../frames";
import { IDENTITY, invertMatrix, multiplyMatrices, type Matrix } from "../../matrix";
import type { Piece } from "./read-piece";

/** A file's nodes as one skeleton. */
export interface NodeRig {
  /** It rests in the pose in which its skins were bound. */
  skeleton: Skeleton;
  /** The pose that the nodes have in the file, which is what a clip does not move away from. */
  filePose: Pose;
  jointOf: ReadonlyMap<Node, number>;
  /** The first of each node's morph targets among the skeleton's. */
  firstMorphOf: ReadonlyMap<Node, number>;
}

/** Matrices that differ by less than this share of their size are the same, but for rounding. */
const SAME_POSE = 1e-3;

/**
 * Every node becomes a joint, but for the holders of skinned meshes, which glTF does not move.
 * @param nodes Those of the scene, parents first.
 */
export function readSkeleton(root: Root, nodes: Node[], pieces: Piece[], file: string): NodeRig {
  const numbers = new Map(root.listNodes().map((node, index) => [node, index]));
  const rigid = new Set(pieces.filter(({ table }) => !table).map(({ node }) => node));
  const bones = new Set(pieces.flatMap(({ node }) => node.getSkin()?.listJoints() ?? []));
  const isHolder = (node: Node): boolean =>
    node.getSkin() !== null && !rigid.has(node) && node.listChildren().length === 0;

  const joints: JointDefinition[] = [];
  const jointOf = new Map<Node, number>();
  const add = (node: Node | null): number => {
    if (!node) return NO_JOINT;
    const known = jointOf.get(node);
    if (known !== undefined) return known;
    const parent = add(node.getParentNode());
    jointOf.set(node, joints.length);
    const name = node.getName() || `node${numbers.get(node)}`;
    const [translation, scale] = [node.getTranslation(), node.getScale()];
    return joints.push({ name, parent, translation, rotation: node.getRotation(), scale }) - 1;
  };
  for (const node of nodes) if (bones.has(node) || !isHolder(node)) add(node);
  for (const node of bones) add(node);
  checkLimit("joints", joints.length, { file });

  const { morphs, firstMorphOf } = listMorphs(pieces);

  const skeleton = new Skeleton(joints, morphs);
  const rig = { skeleton, filePose: skeleton.rest.slice(), jointOf, firstMorphOf };
  openCollapsedJoints(skeleton);
  restAsBound(rig, pieces);
  return rig;
}

/** For each joint of a skin, the way from a vertex as stored to where it is at rest. */
export function bindMatrices(skin: Skin, rig: NodeRig, rest: readonly Matrix[]): Matrix[] {
  return skin
    .listJoints()
    .map((node, index) =>
      multiplyMatrices(rest[rig.jointOf.get(node) ?? 0], inverseBindOf(skin, index)),
    );
}

function inverseBindOf(skin: Skin, index: number): Matrix {
  const stored = skin.getInverseBindMatrices();
  const isThere = stored?.getType() === "MAT4" && index < stored.getCount();
  return isThere ? stored.getElement<number[]>(index, []) : IDENTITY;
}

function listMorphs(
  pieces: Piece[],
): Pick<NodeRig, "firstMorphOf"> & { morphs: MorphDefinition[] } {
  const morphs: MorphDefinition[] = [];
  const firstMorphOf = new Map<Node, number>();
  for (const { node, primitive } of pieces) {
    const targets = primitive.listTargets();
    if (targets.length === 0 || firstMorphOf.has(node)) continue;
    firstMorphOf.set(node, morphs.length);
    const weights = node.getWeights().length > 0 ? node.getWeights() : node.getMesh()?.getWeights();
    targets.forEach((target, index) => {
      morphs.push({ name: target.getName(), weight: weights?.at(index) ?? 0 });
    });
  }
  return { morphs, firstMorphOf };
}

/** A part that is hidden by a scale of 0 could not be brought back from a mesh at rest. */
function openCollapsedJoints({ rest, jointCount }: Skeleton): void {
  for (let joint = 0; joint < jointCount; joint++) {
    setScale(rest, joint, scaleOf(rest, joint).map((size) => size || 1) as Vec3);
  }
}

/**
 * A vertex that several joints share moves rightly only if the mesh is stored in the pose in which
 * it was bound. Where the nodes stand in another, the skeleton's rest is moved to that one.
 */
function restAsBound(rig: NodeRig, pieces: Piece[]): void {
  const { skeleton, jointOf } = rig;
  const settled = new Set<number>();
  for (const [skin, shared] of sharedJoints(pieces)) {
    const nodes = skin.listJoints();
    const inverses = new Map(
      [...shared].map((index) => [jointOf.get(nodes[index]) ?? 0, inverseBindOf(skin, index)]),
    );
    const bound = [...inverses].sort(([a], [b]) => a - b);
    const rest = jointMatrices(skeleton);
    const [anchor, anchorInverse] = bound.find(([joint]) => settled.has(joint)) ?? bound[0];
    const meshToModel = multiplyMatrices(rest[anchor], anchorInverse);
    const reach = rest.reduce((most, matrix) => Math.max(most, length(columnOf(matrix, 3))), 0);
    skeleton.parents.forEach((parent, joint) => {
      const above = rest[parent] ?? IDENTITY;
      const placed = (): number[] => multiplyMatrices(above, localMatrix(skeleton.rest, joint));
      const inverse = settled.has(joint) ? undefined : inverses.get(joint);
      const wanted = inverse && multiplyMatrices(meshToModel, invertMatrix(inverse));
      if (wanted && differ(wanted, placed(), reach)) {
        writeJoint(skeleton.rest, joint, multiplyMatrices(invertMatrix(above), wanted));
      }
      rest[joint] = placed();
    });
    for (const joint of inverses.keys()) settled.add(joint);
  }
}

/** For each skin, the joints that move some vertex together with another. */
function sharedJoints(pieces: Piece[]): Map<Skin, Set<number>> {
  const bySkin = new Map<Skin, Set<number>>();
  for (const { node, table } of pieces) {
    const skin = node.getSkin();
    if (!skin || !table) continue;
    const shared = bySkin.get(skin) ?? new Set();
    table.weights.forEach((weight, place) => {
      const second = place - (place % INFLUENCES) + 1;
      if (weight > 0 && table.weights[second] > 0) shared.add(table.joints[place]);
    });
    if (shared.size > 0) bySkin.set(skin, shared);
  }
  return bySkin;
}

function differ(first: Matrix, second: Matrix, reach: number): boolean {
  const gaps = first.map((value, index) => value - second[index]);
  return [0, 1, 2, 3].some((column) => {
    const size = column < 3 ? length(columnOf(second, column)) : reach;
    return length(columnOf(gaps, column)) > size * SAME_POSE;
  });
}

function columnOf(matrix: Matrix, column: number): Vec3 {
  return [matrix[column * 4], matrix[column * 4 + 1], matrix[column * 4 + 2]];
}
