import { MathUtils, Primitive, type Accessor, type Node } from "@gltf-transform/core";
import type { InstancedMesh } from "@gltf-transform/extensions";
import type { Quat, Vec3 } from "../../../core/geometry";
import { countUp } from "../../../mesh/packed";
import { composeMatrix, IDENTITY, type Matrix } from "../../matrix";

/**
 * An accessor's values, whatever they are stored as.
 * @param width Numbers for each element. One that has fewer is filled up with 1, as opacity is.
 */
export function floatsOf(
  accessor: Accessor,
  width = accessor.getElementSize(),
  count = accessor.getCount(),
): Float32Array {
  const stored = storedIn(accessor) ?? [];
  const size = accessor.getElementSize();
  const type = accessor.getComponentType();
  const isScaled = accessor.getNormalized();
  const values = new Float32Array(count * width).fill(1);
  for (let element = 0; element < count; element++) {
    for (let part = 0; part < Math.min(size, width); part++) {
      const value = stored[element * size + part];
      values[element * width + part] = isScaled
        ? MathUtils.decodeNormalizedInt(value, type)
        : value;
    }
  }
  return values;
}

/** Whether a primitive is made of triangles, as opposed to lines or points. */
export function isSurface(primitive: Primitive): boolean {
  return primitive.getMode() >= Primitive.Mode.TRIANGLES && vertexCountOf(primitive) > 0;
}

export function vertexCountOf(primitive: Primitive): number {
  return primitive.getAttribute("POSITION")?.getCount() ?? 0;
}

export function triangleCountOf(primitive: Primitive): number {
  const corners = primitive.getIndices()?.getCount() ?? vertexCountOf(primitive);
  const isList = primitive.getMode() === Primitive.Mode.TRIANGLES;
  return isList ? Math.floor(corners / 3) : Math.max(0, corners - 2);
}

/** Three vertices for each triangle of a list, strip or fan. */
export function triangleCorners(primitive: Primitive): Uint32Array {
  const stored = storedIn(primitive.getIndices());
  const order = stored ? Uint32Array.from(stored) : countUp(vertexCountOf(primitive));
  const mode = primitive.getMode();
  const count = triangleCountOf(primitive);
  if (mode === Primitive.Mode.TRIANGLES) return order.slice(0, 3 * count);

  const corners = new Uint32Array(3 * count);
  for (let at = 0; at < count; at++) {
    const isFan = mode === Primitive.Mode.TRIANGLE_FAN;
    // Every second triangle of a strip would face the other way.
    const [first, second] = isFan ? [0, at + 1] : [at + (at % 2), at + 1 - (at % 2)];
    corners.set([order[first], order[second], order[at + 2]], 3 * at);
  }
  return corners;
}

/** How many times a node draws its mesh. */
export function instanceCountOf(node: Node): number {
  const instances = node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing");
  return instances ? (instances.listAttributes().at(0)?.getCount() ?? 0) : 1;
}

/** Where a node draws its mesh, in its own space. */
export function* instanceMatrices(node: Node): Generator<Matrix> {
  const instances = node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing");
  if (!instances) yield IDENTITY;
  for (let index = 0; instances && index < instanceCountOf(node); index++) {
    const part = <Value extends number[]>(name: string, fallback: Value): Value =>
      instances.getAttribute(name)?.getElement(index, fallback) ?? fallback;
    yield composeMatrix(
      part<Vec3>("TRANSLATION", [0, 0, 0]),
      part<Quat>("ROTATION", [0, 0, 0, 1]),
      part<Vec3>("SCALE", [1, 1, 1]),
    );
  }
}

function storedIn(accessor: Accessor | null): ArrayLike<number> | undefined {
  return (accessor?.getArray() as ArrayLike<number> | null) ?? undefined;
}
