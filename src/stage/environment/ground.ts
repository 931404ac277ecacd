import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Vec3 } from "../../core/geometry";
import { createQuad } from "../quad";

const STONE_GREY = [0.3, 0.29, 0.27];
/** Keeps it from flickering against a model's flat underside. */
const SINK_METRES = 0.005;

/** A plain square floor, `side` metres across, for a model that has none of its own. */
export function createGround(scene: Scene, [x, y, z]: Vec3, side: number): Mesh {
  const material = new PBRMaterial("ground", scene);
  material.albedoColor.fromArray(STONE_GREY);
  material.metallic = 0;
  material.roughness = 0.9;
  material.backFaceCulling = false;
  const mesh = createQuad("ground", scene);
  mesh.setVerticesData("normal", [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]);
  mesh.rotation.x = -Math.PI / 2;
  mesh.scaling.setAll(side / 2);
  mesh.position.set(x, y - SINK_METRES, z);
  mesh.material = material;
  return mesh;
}
