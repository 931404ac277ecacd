import { MOST } from "../../../core/model-limits";
import { INFLUENCES } from "../../../rig/skin";
import type { WeightTable } from "../../character";
import type { ByteReader, ByteWriter } from "./bytes";

export interface SkinSection {
  /** How many joints the skeleton has that it was made for. */
  jointCount: number;
  weights: WeightTable;
}

export function writeSkin(out: ByteWriter, { jointCount, weights: table }: SkinSection): void {
  out.u32(table.joints.length / INFLUENCES, jointCount);
  out.packed(Uint16Array.from(table.joints)).packed(Float32Array.from(table.weights));
}

export function readSkin(reader: ByteReader): SkinSection {
  const places = reader.u32("the number of vertices", MOST.vertices) * INFLUENCES;
  const jointCount = reader.u32("the number of joints", MOST.joints);
  const joints = reader.indices(Uint16Array, places, jointCount, "the vertices' joints");
  const weights = reader.floats(Float32Array, places, "the weights");
  return { jointCount, weights: { joints, weights } };
}
