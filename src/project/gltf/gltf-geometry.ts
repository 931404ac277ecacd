/** Checks of a glTF file's vertex data. Compressed data is left to its decoder. */
import type { FieldPath } from "../../scene-file/field-path";
import {
  COMPONENT_BYTES,
  COMPONENT_COUNTS,
  FLOAT,
  MODE,
  type Gltf,
  type GltfAccessor,
  type GltfPrimitive,
} from "./gltf-schema";
import { elementBytes, type Fault } from "./gltf-structure";

/** The bytes of each of a file's buffers. One that only stands in for compressed data has none. */
export type Buffers = (Uint8Array | undefined)[];

/** A buffer view's bytes, unless they are compressed. */
export function viewBytes(gltf: Gltf, buffers: Buffers, index: number): Uint8Array | undefined {
  const { buffer, byteOffset, byteLength, extensions } = gltf.bufferViews[index];
  if (extensions?.EXT_meshopt_compression) return undefined;
  return buffers[buffer]?.subarray(byteOffset, byteOffset + byteLength);
}

export function hasTriangles(gltf: Gltf): boolean {
  const isSurface = ({ mode, attributes }: GltfPrimitive): boolean =>
    mode >= MODE.triangles && "POSITION" in attributes;
  const nodes = new Set(gltf.scenes.at(gltf.scene ?? 0)?.nodes);
  for (const index of nodes) {
    const { mesh, children } = gltf.nodes[index];
    if (mesh !== undefined && gltf.meshes[mesh].primitives.some(isSurface)) return true;
    for (const child of children) nodes.add(child);
  }
  return false;
}

/** Positions that are not numbers, and indices of vertices that do not exist. */
export function* geometryFaults(gltf: Gltf, buffers: Buffers): Generator<Fault> {
  // Many primitives may share one accessor.
  const largestValues = new Map<number, number>();
  const largestIn = (index: number): number => {
    const largest =
      largestValues.get(index) ?? largestMagnitude(gltf, buffers, gltf.accessors[index]);
    largestValues.set(index, largest);
    return largest;
  };

  for (const [meshIndex, mesh] of gltf.meshes.entries()) {
    for (const [index, { attributes, indices }] of mesh.primitives.entries()) {
      if (!("POSITION" in attributes)) continue;
      const path: FieldPath = ["meshes", meshIndex, "primitives", index];
      const { count, type } = gltf.accessors[attributes.POSITION];
      if (type !== "VEC3" || !Number.isFinite(largestIn(attributes.POSITION))) {
        yield { path, message: "A vertex position is not three finite numbers." };
      }
      if (Object.values(attributes).some((each) => gltf.accessors[each].count < count)) {
        yield { path, message: `An attribute has fewer values than the ${count} vertices.` };
      }
      if (indices !== undefined && count > 0 && !(largestIn(indices) < count)) {
        const message = `An index is out of range: it refers to vertex ${largestIn(indices)} of ${count}.`;
        yield { path, message };
      }
    }
  }
}

/** NaN if any value is NaN. Whole numbers are read as unsigned, which indices are. */
function largestMagnitude(gltf: Gltf, buffers: Buffers, accessor: GltfAccessor): number {
  const { bufferView, byteOffset, componentType, count, type } = accessor;
  if (bufferView === undefined) return 0;
  const bytes = viewBytes(gltf, buffers, bufferView);
  if (!bytes) return 0;
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = COMPONENT_BYTES[componentType];
  const stride = gltf.bufferViews[bufferView].byteStride || elementBytes(accessor);
  const read = (offset: number): number => {
    if (componentType === FLOAT) return Math.abs(data.getFloat32(offset, true));
    if (size === 4) return data.getUint32(offset, true);
    return size === 2 ? data.getUint16(offset, true) : data.getUint8(offset);
  };

  const components = COMPONENT_COUNTS[type];
  let largest = 0;
  for (let element = 0; element < count; element++) {
    for (let component = 0; component < components; component++) {
      largest = Math.max(largest, read(byteOffset + element * stride + component * size));
    }
  }
  return largest;
}
