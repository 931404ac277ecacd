import { readFileSync } from "node:fs";
import { NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { vec3 } from "gl-matrix";
import { MeshoptDecoder } from "meshoptimizer";
import { readObj } from "../../src/mesh/obj";
import { objParts } from "../../src/mesh/obj-parts";
import { corpusPath } from "../support/corpus";

/** The triangles of a model of the corpus, in its own units. */
export async function corpusSoup(name) {
  const file = corpusPath(name);
  const { positions, indices } = name.endsWith(".obj")
    ? objTriangles(file)
    : await gltfTriangles(file);
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}

function objTriangles(file) {
  const { mesh } = readObj(readFileSync(file), file);
  const positions = [];
  const indices = [];
  for (const part of objParts({ mesh, materials: [] })) {
    const first = positions.length / 3;
    for (const value of part.positions) positions.push(value);
    for (const vertex of part.indices) indices.push(first + vertex);
  }
  return { positions, indices };
}

async function gltfTriangles(file) {
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({
    "meshopt.decoder": MeshoptDecoder,
    "draco3d.decoder": await draco.createDecoderModule(),
  });
  const positions = [];
  const indices = [];
  for (const node of (await io.read(file)).getRoot().listNodes()) {
    const matrix = node.getWorldMatrix();
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const first = positions.length / 3;
      const vertices = primitive.getAttribute("POSITION");
      for (let vertex = 0; vertex < vertices.getCount(); vertex++) {
        positions.push(...vec3.transformMat4([], vertices.getElement(vertex, []), matrix));
      }
      for (const vertex of primitive.getIndices().getArray()) indices.push(first + vertex);
    }
  }
  return { positions, indices };
}
