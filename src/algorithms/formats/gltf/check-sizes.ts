import type { Node, Root } from "@gltf-transform/core";
import { checkLimit } from "../../../core/model-limits";
import { instanceCountOf, isSurface, triangleCountOf, vertexCountOf } from "./accessors";

/**
 * Refuses a model that would unpack to more than a character may hold. A small file can, by using
 * one mesh or one curve many times over, so this goes by counts alone and reads no data.
 */
export function checkSizes(root: Root, nodes: readonly Node[], file: string): void {
  let [vertices, triangles, morphs] = [0, 0, 0];
  for (const node of nodes) {
    const surfaces = node.getMesh()?.listPrimitives().filter(isSurface) ?? [];
    // A mesh with no instances is still read once.
    const copies = Math.max(1, instanceCountOf(node));
    for (const primitive of surfaces) {
      vertices += vertexCountOf(primitive) * copies;
      triangles += triangleCountOf(primitive) * copies;
    }
    morphs += surfaces.reduce((most, each) => Math.max(most, each.listTargets().length), 0);
    checkLimit("vertices", vertices, { file });
  }
  checkLimit("triangles", triangles, { file });
  checkLimit("morph targets", morphs, { file });
  checkLimit("vertices times morph targets", vertices * morphs, { file });

  let numbers = 0;
  for (const channel of root.listAnimations().flatMap((animation) => animation.listChannels())) {
    const output = channel.getSampler()?.getOutput();
    numbers += output ? output.getCount() * output.getElementSize() : 0;
  }
  checkLimit("numbers in its clips", numbers, { file });
}
