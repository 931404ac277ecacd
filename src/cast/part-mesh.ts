import { Buffer as GpuBuffer } from "@babylonjs/core/Buffers/buffer.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { MorphTarget } from "@babylonjs/core/Morph/morphTarget.js";
import { MorphTargetManager } from "@babylonjs/core/Morph/morphTargetManager.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Part } from "./model/read-parts";

/** A mesh for a part, with the part's own material. Disposing the mesh frees all that was made. */
export function createPartMesh(name: string, part: Part, scene: Scene): Mesh {
  const mesh = new Mesh(name, scene);
  const vertexCount = part.positions.length / 3;
  const columns = new Map([
    ["position", part.positions],
    ...part.attributes,
    ["matricesIndices", part.bindings],
    ["matricesWeights", part.weights],
  ]);

  // One interleaved buffer: WebGPU allows eight, and the instances need three of them.
  const stride =
    [...columns.values()].reduce((sum, values) => sum + values.length, 0) / vertexCount;
  const vertices = new Float32Array(vertexCount * stride);
  const layout: { kind: string; offset: number; width: number }[] = [];
  let offset = 0;
  for (const [kind, values] of columns) {
    const width = values.length / vertexCount;
    for (let index = 0; index < values.length; index++) {
      vertices[Math.floor(index / width) * stride + offset + (index % width)] = values[index];
    }
    layout.push({ kind, offset, width });
    offset += width;
  }
  const buffer = new GpuBuffer(scene.getEngine(), vertices, false, stride);
  for (const column of layout) {
    const view = buffer.createVertexBuffer(column.kind, column.offset, column.width);
    mesh.setVerticesBuffer(view, true, vertexCount);
  }
  mesh.setIndices(part.indices, vertexCount);

  mesh.material = part.material;
  mesh.hasVertexAlpha = part.hasVertexAlpha;
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  mesh.isPickable = false;
  const morphs = part.morphs.length > 0 ? copyMorphs(part, scene) : null;
  mesh.morphTargetManager = morphs;
  mesh.onDisposeObservable.addOnce(() => {
    buffer.dispose();
    morphs?.dispose();
  });
  return mesh;
}

function copyMorphs(part: Part, scene: Scene): MorphTargetManager {
  const manager = new MorphTargetManager(scene);
  manager.areUpdatesFrozen = true;
  for (const { target } of part.morphs) {
    const copy = new MorphTarget(target.name, target.influence, scene);
    copy.setPositions(target.getPositions() ?? part.positions);
    copy.setNormals(target.getNormals());
    copy.setTangents(target.getTangents());
    manager.addTarget(copy);
  }
  // Otherwise a shader is compiled whenever the number of weights above 0 changes.
  manager.numMaxInfluencers = part.morphs.length;
  manager.areUpdatesFrozen = false;
  return manager;
}
