/** Decodes a glTF model's triangles in Node, which the page leaves to its renderer. */
import type { Accessor, Node, Primitive } from "@gltf-transform/core";
import { mat4, vec3 } from "gl-matrix";
import { instanceMatrices, isSurface, triangleCorners } from "../algorithms/formats/gltf/accessors";
import { multiplyMatrices } from "../algorithms/matrix";
import type { TriangleSoup, Vec3 } from "../core/geometry";
import { decodeGltf } from "../project/gltf/decode-gltf";
import type { GltfFiles } from "../project/gltf/read-gltf";
import { loadDraco } from "./load-draco";
import { SoupBuilder } from "./soup-builder";

/**
 * The triangles of a model's default scene in its own units, with skins in their default pose.
 *
 * @throws EmberwalkError if compressed data cannot be decoded.
 */
export function gltfSoup(files: GltfFiles): Promise<TriangleSoup> {
  // Clips can be most of a file, and move nothing here.
  const still = { ...files, gltf: { ...files.gltf, animations: [] } };
  return decodeGltf(still, loadDraco, (model) => {
    const soup = new SoupBuilder();
    const root = model.getRoot();
    (root.getDefaultScene() ?? root.listScenes().at(0))?.traverse((node) => addNode(soup, node));
    return soup.build();
  });
}

function addNode(soup: SoupBuilder, node: Node): void {
  for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
    const positions = primitive.getAttribute("POSITION");
    if (!positions || !isSurface(primitive)) continue;
    const corners = triangleCorners(primitive);
    const skinned = skinnedPositions(node, primitive, positions);
    if (skinned) soup.add(skinned, corners);
    for (const instance of skinned ? [] : instanceMatrices(node)) {
      soup.add(transformed(positions, multiplyMatrices(node.getWorldMatrix(), instance)), corners);
    }
  }
}

function transformed(positions: Accessor, matrix: mat4): Float32Array {
  const result = new Float32Array(3 * positions.getCount());
  const point: Vec3 = [0, 0, 0];
  for (let vertex = 0; vertex < positions.getCount(); vertex++) {
    vec3.transformMat4(point, positions.getElement(vertex, point), matrix);
    result.set(point, 3 * vertex);
  }
  return result;
}

function skinnedPositions(
  node: Node,
  primitive: Primitive,
  positions: Accessor,
): Float32Array | undefined {
  const skin = node.getSkin();
  const joints = primitive.getAttribute("JOINTS_0");
  const weights = primitive.getAttribute("WEIGHTS_0");
  if (!skin || !joints || !weights) return undefined;
  const matrices = skin.listJoints().map((joint, index) => {
    const inverseBind = skin.getInverseBindMatrices()?.getElement<number[]>(index, []);
    return mat4.multiply(mat4.create(), joint.getWorldMatrix(), inverseBind ?? mat4.create());
  });

  const result = new Float32Array(3 * positions.getCount());
  const point: Vec3 = [0, 0, 0];
  const blend = mat4.create();
  for (let vertex = 0; vertex < positions.getCount(); vertex++) {
    const shares = weights.getElement<number[]>(vertex, []);
    mat4.multiplyScalar(blend, blend, 0);
    joints.getElement<number[]>(vertex, []).forEach((joint, slot) => {
      if (shares[slot] > 0) mat4.multiplyScalarAndAdd(blend, blend, matrices[joint], shares[slot]);
    });
    // The transform divides by w, which is the sum of the weights, so they need not sum to 1.
    vec3.transformMat4(point, positions.getElement(vertex, point), blend);
    result.set(point, 3 * vertex);
  }
  return result;
}
