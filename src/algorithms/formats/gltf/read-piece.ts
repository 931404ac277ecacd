import type { Node, Primitive } from "@gltf-transform/core";
import type { TriangleMesh } from "../../../mesh/triangle-mesh";
import { INFLUENCES } from "../../../rig/skin";
import type { WeightTable } from "../../character";
import { floatsOf, triangleCorners, vertexCountOf } from "./accessors";
import { uvsOf } from "./read-material";

/** One primitive of one node, as the file has it. */
export interface Piece {
  node: Node;
  primitive: Primitive;
  mesh: TriangleMesh;
  /** Its joints are numbered as in the node's skin. */
  table?: WeightTable;
  /** For each of its morph targets, how far it moves each vertex. */
  morphs: Float32Array[];
}

/** Weights that were stored in bytes miss 1 by less than this. */
const WEIGHT_SLACK = 0.02;

export function readPiece(node: Node, primitive: Primitive, warn: (text: string) => void): Piece {
  const count = vertexCountOf(primitive);
  const attribute = (name: string, width: number): Float32Array | undefined => {
    const accessor = primitive.getAttribute(name);
    return accessor ? floatsOf(accessor, width, count) : undefined;
  };
  const mesh: TriangleMesh = {
    positions: Float64Array.from(attribute("POSITION", 3) ?? []),
    indices: triangleCorners(primitive),
    normals: attribute("NORMAL", 3),
    colors: attribute("COLOR_0", 4),
    uvs: uvsOf(primitive.getMaterial(), (set) => attribute(`TEXCOORD_${set}`, 2), warn),
  };
  const morphs = primitive.listTargets().map((target) => {
    const moves = target.getAttribute("POSITION");
    return moves ? floatsOf(moves, 3, count) : new Float32Array(count * 3);
  });

  const sets: InfluenceSet[] = [];
  for (;;) {
    const joints = attribute(`JOINTS_${sets.length}`, INFLUENCES);
    const weights = attribute(`WEIGHTS_${sets.length}`, INFLUENCES);
    if (!joints || !weights) break;
    sets.push({ joints, weights });
  }
  const jointCount = node.getSkin()?.listJoints().length ?? 0;
  const table = jointCount > 0 && sets.length > 0 ? tableOf(sets, jointCount, warn) : undefined;
  return { node, primitive, mesh, table, morphs };
}

interface InfluenceSet {
  joints: Float32Array;
  weights: Float32Array;
}

/** The heaviest influences on each vertex, scaled to sum to 1. */
function tableOf(
  sets: InfluenceSet[],
  jointCount: number,
  warn: (text: string) => void,
): WeightTable {
  const places = sets[0].joints.length;
  const table = { joints: new Uint16Array(places), weights: new Float32Array(places) };
  const totalOf = (found: [number, number][]): number =>
    found.reduce((total, [, weight]) => total + weight, 0);
  for (let first = 0; first < places; first += INFLUENCES) {
    const found: [joint: number, weight: number][] = [];
    for (const { joints, weights } of sets) {
      for (let at = first; at < first + INFLUENCES; at++) {
        const isJoint = Number.isInteger(joints[at]) && joints[at] >= 0 && joints[at] < jointCount;
        if (weights[at] > 0 && isJoint) found.push([joints[at], weights[at]]);
      }
    }
    if (Math.abs(totalOf(found) - 1) > WEIGHT_SLACK) {
      warn("Skin weights that did not add up to 1 were scaled.");
    }
    if (found.length === 0) found.push([0, 1]);
    if (found.length > INFLUENCES) {
      warn(`Vertices with more than ${INFLUENCES} joints keep their heaviest ${INFLUENCES}.`);
      found.sort((a, b) => b[1] - a[1]).length = INFLUENCES;
    }
    const total = totalOf(found);
    found.forEach(([joint, weight], place) => {
      table.joints[first + place] = joint;
      table.weights[first + place] = weight / total;
    });
  }
  return table;
}
