import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Vec3 } from "../../core/geometry";
import { createQuad } from "../quad";
import { createTilingTexture } from "../data-textures";

const STONE = [0.42, 0.39, 0.34];
/** The paving is in slabs of one metre, which shows how large the model is. */
const SLAB_TEXELS = 128;
const JOINT_METRES = 0.016;
const JOINT_SHADE = 0.7;
/** Keeps it from flickering against a model's flat underside. */
const SINK_METRES = 0.005;

/** A paved square floor, `side` metres across, for a model that has none of its own. */
export function createGround(scene: Scene, [x, y, z]: Vec3, side: number): Mesh {
  const material = new PBRMaterial("ground", scene);
  material.albedoColor.fromArray(STONE);
  material.albedoTexture = createTilingTexture("paving", scene, SLAB_TEXELS, (u, v) => {
    const shade = Math.min(u, v) < JOINT_METRES ? JOINT_SHADE : 1;
    return [shade, shade, shade];
  });
  material.metallic = 0;
  material.roughness = 0.9;
  material.backFaceCulling = false;
  const mesh = createQuad("ground", scene);
  mesh.setVerticesData("normal", [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]);
  mesh.setVerticesData("uv", [0, 0, side, 0, side, side, 0, side]);
  mesh.rotation.x = -Math.PI / 2;
  mesh.scaling.setAll(side / 2);
  mesh.position.set(x, y - SINK_METRES, z);
  mesh.material = material;
  return mesh;
}
