import { length } from "../../../core/vector";
import { areaNormal } from "../../../mesh/polygon";
import { triangleCount } from "../../../mesh/triangle-mesh";
import { NO_JOINT } from "../../../rig/skeleton";
import type { CharacterWith } from "../../character";
import { influencesOf, rankInfluences } from "../../weight-table";

/**
 * Gives each triangle to the joint that moves its corners most.
 *
 * @param smallest A joint with less than this share of the surface hands it to the nearest joint
 * above that has some.
 * @returns Each triangle's segment, and each segment's joint, in the skeleton's order.
 */
export function segmentByWeights(
  { mesh, skeleton, weights }: CharacterWith<"mesh" | "skeleton" | "weights">,
  smallest: number,
): { segments: Int32Array; joints: number[] } {
  const areas = new Float64Array(skeleton.jointCount);
  const strongest = Int32Array.from({ length: triangleCount(mesh) }, (_, triangle) => {
    const corners = mesh.indices.subarray(3 * triangle, 3 * triangle + 3);
    const influences = [...corners].flatMap((vertex) => influencesOf(weights, vertex));
    const joint = rankInfluences(influences).at(0)?.[0] ?? 0;
    areas[joint] += length(areaNormal(mesh.positions, corners));
    return joint;
  });

  const least = smallest * areas.reduce((sum, area) => sum + area, 0);
  const heirs = new Int32Array(skeleton.jointCount).fill(NO_JOINT);
  for (let joint = skeleton.jointCount - 1; joint >= 0; joint--) {
    if (areas[joint] >= least) continue;
    const ancestors = skeleton.lineOf(joint).slice(0, -1);
    heirs[joint] = ancestors.findLast((ancestor) => areas[ancestor] > 0) ?? NO_JOINT;
    if (heirs[joint] !== NO_JOINT) areas[heirs[joint]] += areas[joint];
  }
  const ownerOf = (joint: number): number =>
    heirs[joint] === NO_JOINT ? joint : ownerOf(heirs[joint]);
  const owners = strongest.map(ownerOf);
  const joints = [...new Set(owners)].sort((a, b) => a - b);
  return { segments: owners.map((joint) => joints.indexOf(joint)), joints };
}
