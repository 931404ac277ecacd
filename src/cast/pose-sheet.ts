import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { BakedVertexAnimationManager } from "@babylonjs/core/BakedVertexAnimation/bakedVertexAnimationManager.js";
import { Skeleton as BabylonSkeleton } from "@babylonjs/core/Bones/skeleton.js";
import type { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Pose } from "../rig/pose";
import { MATRIX_SIZE, type Skin } from "../rig/skin";
import { createFloatTexture } from "../stage/data-textures";

const TEXELS_PER_MATRIX = 4;

/** How many bindings a row of a sheet can hold on a scene's device. */
export function mostBindings(scene: Scene): number {
  return scene.getEngine().getCaps().maxTextureSize / TEXELS_PER_MATRIX;
}

/**
 * The skinning matrices of many figures, as one row of a texture for each. Meshes read it as a baked
 * animation that stands still on each instance's own row, so every stock shader, the shadow and
 * depth passes too, skins them without any change.
 */
export class PoseSheet {
  private readonly matrices: Float32Array;
  private readonly texture: RawTexture;
  private readonly animation: BakedVertexAnimationManager;
  /** Has no bones: a mesh needs one for its shaders to read weights at all. */
  private readonly standIn: BabylonSkeleton;

  constructor(
    scene: Scene,
    private readonly skin: Skin,
    private readonly rows: number,
  ) {
    const bindings = Math.max(skin.bindings.length, 1);
    this.matrices = new Float32Array(rows * bindings * MATRIX_SIZE);
    this.texture = createFloatTexture(scene, this.matrices, bindings * TEXELS_PER_MATRIX);
    this.animation = new BakedVertexAnimationManager(scene);
    this.animation.texture = this.texture;
    this.standIn = new BabylonSkeleton("figures", "figures", scene);
  }

  /** Has each instance of a mesh take its pose from the row of the same number. */
  drive(mesh: Mesh): void {
    const frames = Array.from({ length: this.rows }, (_, row) => [row, row, 0, 0]);
    mesh.skeleton = this.standIn;
    mesh.bakedVertexAnimationManager = this.animation;
    mesh.thinInstanceSetBuffer(
      "bakedVertexAnimationSettingsInstanced",
      Float32Array.from(frames.flat()),
      4,
    );
  }

  write(row: number, pose: Pose): void {
    this.skin.writeMatrices(pose, this.matrices, (row * this.matrices.length) / this.rows);
  }

  upload(): void {
    this.texture.update(this.matrices);
  }

  dispose(): void {
    this.standIn.dispose();
    this.texture.dispose();
  }
}
