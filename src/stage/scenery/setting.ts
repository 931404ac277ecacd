import type { Material } from "@babylonjs/core/Materials/material.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { SceneData } from "../../scene-file/schema";
import type { Stage } from "../stage";
import { createDepthMaterial } from "./form/depth-material";
import type { Form } from "./form/form";
import { FormPlugin } from "./form/form-plugin";
import { Sight, type Audience } from "./sight";
import { Breeze } from "./sway/breeze";

/** A piece of scenery that has something to do before each frame is drawn. */
export interface Piece {
  update(): void;
  /** Takes note that its copies have been moved, turned or resized. */
  moved?(): void;
}

/** What all scenery shares: the stage that it stands on, the camera's sight and the wind. */
export class Setting {
  readonly scene: Scene;
  readonly sight: Sight;
  readonly breeze: Breeze;
  private readonly formed = new WeakSet<Material>();

  constructor(
    readonly stage: Stage,
    { wind, water }: Pick<SceneData, "wind" | "water">,
  ) {
    this.scene = stage.scene;
    const levels = water.map(({ position }) => position[1]);
    this.sight = new Sight(stage.camera, [...new Set(levels)]);
    this.breeze = new Breeze(wind);
  }

  update(time: number): void {
    this.sight.update(time);
    this.breeze.update(time);
  }

  /** A dull, two-sided material, for a form that works out its own colour. */
  createMaterial(name: string): PBRMaterial {
    const material = new PBRMaterial(name, this.scene);
    material.metallic = 0;
    material.roughness = 1;
    material.metallicF0Factor = 0;
    material.backFaceCulling = false;
    return material;
  }

  /** Puts a new mesh on the stage, in a form. */
  add(mesh: AbstractMesh, material: PBRMaterial, form: Form, castsShadow: boolean): void {
    mesh.material = material;
    this.reform(mesh, material, form);
    this.stage.addMesh(mesh, castsShadow);
  }

  /** Gives a mesh a form in every pass. All meshes of one material must be given the same. */
  reform(mesh: AbstractMesh, material: PBRMaterial, form: Form): void {
    if (!this.formed.has(material)) new FormPlugin(material, form);
    this.formed.add(material);
    // Their pictures mostly face the eye, and some forms choose their own mip levels.
    for (const texture of Object.values(form.textures ?? {})) texture.anisotropicFilteringLevel = 1;
    if (material.needAlphaBlendingForMesh(mesh)) return;
    const { viewDepth, shadowMap } = this.stage;
    viewDepth.setMaterialForRendering(mesh, createDepthMaterial(mesh, material, form, "depth"));
    shadowMap.setMaterialForRendering(mesh, createDepthMaterial(mesh, material, form, "shadow"));
  }

  /** Whom the pass that is being drawn is for. */
  audienceOfPass(): Audience {
    const pass = this.scene.getEngine().currentRenderPassId;
    if (pass === this.stage.shadowMap.renderPassId) return "shadow";
    return pass === this.stage.water?.mirror.texture.renderPassId ? "mirror" : "view";
  }
}
