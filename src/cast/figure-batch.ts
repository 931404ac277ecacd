import "@babylonjs/core/Meshes/thinInstanceMesh.js";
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
import { palettesOf } from "./model/palettes";
import type { Part } from "./model/read-parts";
import { createPartMesh } from "./part-mesh";
import { mostBindings, PoseSheet } from "./pose-sheet";

/** Materials that keep their colour in a tinted crowd, as long as some other takes the tint. */
const UNTINTED = /skin|face|eye|hair|mouth|teeth/i;
/** A pose may reach this many times as far from the feet as the rest pose does. */
const POSE_REACH = 1.25;
/** A figure's pose is drawn one frame less often for each time it is this many heights away. */
const HEIGHTS_PER_SKIP = 18;
const MOST_SKIPPED = 4;

/** Draws figures of one model, however many, with one draw for each material. */
export class FigureBatch {
  readonly meshes: Mesh[] = [];
  /** The part that each of the meshes draws. */
  private readonly parts: Part[] = [];
  /** One, unless the model has more joints than a texture's row holds. */
  private readonly sheets: PoseSheet[];
  private readonly placements: Float32Array;
  private readonly placementViews: Float32Array[];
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
    this.pose = model.skeleton.rest.slice();
    this.placements = new Float32Array(figures.length * MATRIX_SIZE);
    this.placementViews = figures.map((_, row) =>
      this.placements.subarray(row * MATRIX_SIZE, (row + 1) * MATRIX_SIZE),
    );
    const colors = tints && Float32Array.from(tints.flatMap((tint) => [...tint, 1]));
    const hasClothes = model.parts.some(isClothing);
    this.sheets = palettesOf(model, mostBindings(scene)).map(({ skin, parts }) => {
      const sheet = new PoseSheet(scene, skin, figures.length);
      for (const part of parts) {
        const mesh = createPartMesh(name, part, scene);
        mesh.doNotSyncBoundingInfo = true;
        mesh.thinInstanceSetBuffer("matrix", this.placements, MATRIX_SIZE, false);
        sheet.drive(mesh);
        if (colors && (isClothing(part) || !hasClothes))
          mesh.thinInstanceSetBuffer("color", colors, 4);
        this.meshes.push(mesh);
        this.parts.push(part);
      }
      return sheet;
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
      for (const sheet of this.sheets) sheet.write(row, pose);
      if (figures.length === 1) this.setMorphs();
    });
    this.frame++;

    for (const sheet of this.sheets) sheet.upload();
    for (const mesh of this.meshes) {
      mesh.thinInstanceBufferUpdated("matrix");
      mesh.getBoundingInfo().reConstruct(min, max);
    }
  }

  /** The materials stay: they belong to the model's container. */
  dispose(): void {
    for (const mesh of this.meshes) mesh.dispose();
    for (const sheet of this.sheets) sheet.dispose();
  }

  /** Morph weights belong to a mesh, not to an instance, so a crowd keeps those of its rest pose. */
  private setMorphs(): void {
    const first = this.model.skeleton.jointCount * JOINT_STRIDE;
    this.parts.forEach(({ morphs }, part) => {
      morphs.forEach(({ index }, place) => {
        const target = this.meshes[part].morphTargetManager?.getTarget(place);
        if (target) target.influence = this.pose[first + index];
      });
    });
  }
}

function isClothing({ material }: Part): boolean {
  return !UNTINTED.test(material?.name ?? "");
}
