import { Material } from "@babylonjs/core/Materials/material.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { MorphTarget } from "@babylonjs/core/Morph/morphTarget.js";
import { MorphTargetManager } from "@babylonjs/core/Morph/morphTargetManager.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { fitMorphs } from "../stage/models/fit-device";
import { setInterleaved } from "../stage/models/interleave";
import type { Part } from "./model/read-parts";

/** A mesh for a part, with the part's own material. Disposing the mesh frees all that was made. */
export function createPartMesh(name: string, part: Part, scene: Scene): Mesh {
  const mesh = new Mesh(name, scene);
  setInterleaved(mesh, part.columns);
  mesh.setIndices(part.indices, part.columns.position.length / 3);
  mesh.material = part.material;
  mesh.hasVertexAlpha = part.hasVertexAlpha;
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  mesh.isPickable = false;
  const morphs = part.morphs.length > 0 ? copyMorphs(part, scene) : null;
  mesh.morphTargetManager = morphs;
  mesh.onDisposeObservable.addOnce(() => morphs?.dispose());
  return mesh;
}

function copyMorphs(part: Part, scene: Scene): MorphTargetManager {
  const manager = new MorphTargetManager(scene);
  manager.areUpdatesFrozen = true;
  for (const { target } of part.morphs) {
    const copy = new MorphTarget(target.name, target.influence, scene);
    copy.setPositions(target.getPositions() ?? part.columns.position);
    copy.setNormals(target.getNormals());
    copy.setTangents(target.getTangents());
    copy.setUVs(target.getUVs());
    copy.setColors(target.getColors());
    manager.addTarget(copy);
  }
  manager.areUpdatesFrozen = false;
  fitMorphs(manager, scene.getEngine());
  return manager;
}
