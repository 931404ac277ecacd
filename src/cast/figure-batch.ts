import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { BakedVertexAnimationManager } from "@babylonjs/core/BakedVertexAnimation/bakedVertexAnimationManager.js";
import { Skeleton as BabylonSkeleton } from "@babylonjs/core/Bones/skeleton.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { mat4 } from "gl-matrix";
import type { Rgb } from "../core/color";
import { distance, length, type Vector } from "../core/vector";
import { JOINT_STRIDE, type Pose } from "../rig/pose";
import { MATRIX_SIZE } from "../rig/skin";
import { rotationOfPlacement, type Figure } from "./figure";
import type { FigureModel } from "./model/figure-model";
import { createPartMesh } from "./part-mesh";

const TEXELS_PER_MATRIX = 4;
/** Materials that keep their colour in a tinted crowd, as long as some other takes the tint. */
const UNTINTED = /skin|face|eye|hair|mouth|teeth/i;
/** A pose may reach this many times as far from the feet as the rest pose does. */
const POSE_REACH = 1.25;
/** A figure's pose is drawn one frame less often for each time it is this many heights away. */
const HEIGHTS_PER_SKIP = 18;
const MOST_SKIPPED = 4;

/**
 * Draws figures of one model, however many, with one draw for each material.
 *
 * Each figure's skinning matrices are a row of one texture, written straight from its pose. The
 * meshes read that as a baked animation that stands still on each instance's own row, so every
 * stock shader, the shadow and depth passes too, skins them without any change.
 */
export class FigureBatch {
  readonly meshes: Mesh[];
  private readonly skinning: Float32Array;
  private readonly placements: Float32Array;
  private readonly placementViews: Float32Array[];
  private readonly texture: RawTexture;
  /** Has no bones: a mesh needs one for its shaders to read weights at all. */
  private readonly standIn: BabylonSkeleton;
  private readonly pose: Pose;
  private readonly min = new Vector3();
  private readonly max = new Vector3();
  private frame = 0;

  /** @param tints One for each figure. Default: none. */
  constructor(
    name: string,
    scene: Scene,
    private readonly model: FigureModel,
    private readonly figures: readonly Figure[],
    tints?: readonly Rgb[],
  ) {
    const bindingCount = Math.max(model.skin.bindings.length, 1);
    this.pose = model.skeleton.rest.slice();
    this.skinning = new Float32Array(figures.length * bindingCount * MATRIX_SIZE);
    this.placements = new Float32Array(figures.length * MATRIX_SIZE);
    this.placementViews = figures.map((_, row) =>
      this.placements.subarray(row * MATRIX_SIZE, (row + 1) * MATRIX_SIZE),
    );
    this.texture = RawTexture.CreateRGBATexture(
      this.skinning,
      bindingCount * TEXELS_PER_MATRIX,
      figures.length,
      scene,
      false,
      false,
      Constants.TEXTURE_NEAREST_SAMPLINGMODE,
      Constants.TEXTURETYPE_FLOAT,
    );
    this.standIn = new BabylonSkeleton(name, name, scene);
    const animation = new BakedVertexAnimationManager(scene);
    animation.texture = this.texture;

    const rows = Float32Array.from(figures.flatMap((_, row) => [row, row, 0, 0]));
    const colors = tints && Float32Array.from(tints.flatMap((tint) => [...tint, 1]));
    const clothes = model.parts.filter((part) => !UNTINTED.test(part.material?.name ?? ""));
    this.meshes = model.parts.map((part) => {
      const mesh = createPartMesh(name, part, scene);
      mesh.skeleton = this.standIn;
      mesh.bakedVertexAnimationManager = animation;
      mesh.doNotSyncBoundingInfo = true;
      mesh.thinInstanceSetBuffer("matrix", this.placements, MATRIX_SIZE, false);
      mesh.thinInstanceSetBuffer("bakedVertexAnimationSettingsInstanced", rows, 4);
      if (colors && (clothes.includes(part) || clothes.length === 0)) {
        mesh.thinInstanceSetBuffer("color", colors, 4);
      }
      return mesh;
    });
  }

  set visible(visible: boolean) {
    for (const mesh of this.meshes) mesh.setEnabled(visible);
  }

  /**
   * Brings the GPU's copy up to date, part of the way from the step before to the latest.
   * @param eye Figures far from here keep their pose for a few frames. Default: none do.
   */
  update(fraction: number, eye?: Vector): void {
    const { model, figures, pose, min, max } = this;
    const rowSize = this.skinning.length / figures.length;
    const reach = Math.max(length(model.bounds.min), length(model.bounds.max)) * POSE_REACH;
    min.setAll(Infinity);
    max.setAll(-Infinity);
    figures.forEach((figure, row) => {
      const placement = figure.placementAt(fraction);
      const { position } = placement;
      const { size } = figure;
      const rotation = rotationOfPlacement(placement);
      const sizes: Vector = [size, size, size];
      mat4.fromRotationTranslationScale(this.placementViews[row], rotation, position, sizes);
      const [x, y, z] = position;
      const radius = reach * size;
      min.minimizeInPlaceFromFloats(x - radius, y - radius, z - radius);
      max.maximizeInPlaceFromFloats(x + radius, y + radius, z + radius);

      const heights = eye && !figure.isDetailed ? distance(eye, position) / figure.height : 0;
      const skipped = Math.min(Math.floor(heights / HEIGHTS_PER_SKIP), MOST_SKIPPED);
      if (this.frame > 0 && (this.frame + row) % (skipped + 1) !== 0) return;
      figure.poseAt(fraction, pose);
      model.skin.writeMatrices(pose, this.skinning, row * rowSize);
      if (figures.length === 1) this.setMorphs();
    });
    this.frame++;

    this.texture.update(this.skinning);
    for (const mesh of this.meshes) {
      mesh.thinInstanceBufferUpdated("matrix");
      mesh.getBoundingInfo().reConstruct(min, max);
    }
  }

  /** The materials stay: they belong to the model's container. */
  dispose(): void {
    for (const mesh of this.meshes) mesh.dispose();
    this.standIn.dispose();
    this.texture.dispose();
  }

  /** Morph weights belong to a mesh, not to an instance, so a crowd keeps those of its rest pose. */
  private setMorphs(): void {
    const first = this.model.skeleton.jointCount * JOINT_STRIDE;
    this.model.parts.forEach(({ morphs }, part) => {
      morphs.forEach(({ index }, place) => {
        const target = this.meshes[part].morphTargetManager?.getTarget(place);
        if (target) target.influence = this.pose[first + index];
      });
    });
  }
}
