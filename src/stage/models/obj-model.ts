import { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { srgbToLinear } from "../../core/color";
import type { ModelFiles } from "../../core/model-files";
import { objModelParts, type MeshPart } from "../../mesh/obj-parts";
import { ObjMaterials } from "./obj-materials";

const FILL_MODES = {
  triangles: Material.TriangleFillMode,
  lines: Material.LineListDrawMode,
  points: Material.PointListDrawMode,
};

export async function loadObjModel(files: ModelFiles, scene: Scene): Promise<AssetContainer> {
  const container = new AssetContainer(scene);
  const materials = new ObjMaterials(files, scene);
  for (const part of objModelParts(files)) {
    const mesh = createMesh(part, scene);
    const material = materials.create(part);
    material.fillMode = FILL_MODES[part.topology];
    mesh.material = material;
    container.meshes.push(mesh);
    container.materials.push(material);
  }
  container.removeAllFromScene();
  await materials.loaded();
  return container;
}

function createMesh(part: MeshPart, scene: Scene): Mesh {
  const mesh = new Mesh(part.name, scene);
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  mesh.setVerticesData("position", part.positions);
  if (part.normals) mesh.setVerticesData("normal", part.normals);
  if (part.uvs) mesh.setVerticesData("uv", part.uvs);
  if (part.colors) {
    const isAlpha = (index: number): boolean => index % 4 === 3;
    const linear = part.colors.map((value, index) =>
      isAlpha(index) ? value : srgbToLinear(value),
    );
    mesh.setVerticesData("color", linear);
  }
  mesh.setIndices(part.indices);
  return mesh;
}
