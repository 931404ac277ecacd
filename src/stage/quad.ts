import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";

/** A square from −1 to 1 in X and Y, with positions only. */
export function createQuad(name: string, scene: Scene): Mesh {
  const mesh = new Mesh(name, scene);
  mesh.setVerticesData("position", [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
  mesh.setIndices([0, 1, 2, 0, 2, 3]);
  mesh.isPickable = false;
  return mesh;
}
