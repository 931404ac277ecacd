import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Rgb } from "../../core/color";
import type { Bounds, Vec3 } from "../../core/geometry";

/** Light from very far away. */
export interface DistantLight {
  /** Unit vector towards the light. */
  direction: Vec3;
  /** Irradiance on a surface that faces it. */
  color: Rgb;
}

/** A larger scene has shadows only this far round the viewer. */
const WIDEST_SHADOW_RADIUS_METRES = 36;
/** Room above and round the model for the people who stand in it. */
const MARGIN_METRES = 2;
const DEPTH_BIAS_TEXELS = 1;
const NORMAL_BIAS_TEXELS = 2.2;

/** The sun or moon: the one light that casts shadows. */
export class KeyLight {
  private readonly light: DirectionalLight;
  private readonly shadows: ShadowGenerator;
  private readonly centre: Vector3;
  private readonly sceneRadius: number;
  private readonly texelMetres: number;
  private readonly right = new Vector3();
  private readonly up = new Vector3();

  /** @param bounds What casts shadows. */
  constructor(scene: Scene, bounds: Bounds, wantedSize: number) {
    const shadowSize = Math.min(wantedSize, scene.getEngine().getCaps().maxTextureSize);
    const min = Vector3.FromArray(bounds.min);
    const max = Vector3.FromArray(bounds.max);
    this.centre = Vector3.Center(min, max);
    this.sceneRadius = Vector3.Distance(min, max) / 2 + MARGIN_METRES;
    const width = 2 * Math.min(this.sceneRadius, WIDEST_SHADOW_RADIUS_METRES);
    this.texelMetres = width / shadowSize;

    this.light = new DirectionalLight("key", new Vector3(), scene);
    this.light.shadowFrustumSize = width;
    this.light.shadowMinZ = 0;
    this.light.shadowMaxZ = 2 * this.sceneRadius;

    this.shadows = new ShadowGenerator(shadowSize, this.light);
    this.shadows.usePercentageCloserFiltering = true;
    this.shadows.filteringQuality = ShadowGenerator.QUALITY_MEDIUM;
    this.shadows.bias = (DEPTH_BIAS_TEXELS * this.texelMetres) / this.light.shadowMaxZ;
    this.shadows.frustumEdgeFalloff = this.follows ? 0.3 : 0;
  }

  /**
   * How far off a surface, in metres, its shadow is looked up, so that it does not shade itself.
   * Babylon's own normal bias moves the casters instead, which opens cracks at every sharp edge.
   */
  get receiverOffset(): number {
    return NORMAL_BIAS_TEXELS * this.texelMetres;
  }

  get shadowMap(): RenderTargetTexture {
    return this.shadows.getShadowMap()!;
  }

  aim(source: DistantLight): void {
    const direction = Vector3.FromArray(source.direction).negate();
    // Babylon aims the shadow map with +Y up, which fails for a light straight overhead.
    if (Math.abs(direction.y) > 0.999) direction.addInPlaceFromFloats(0.05, 0, 0).normalize();
    Vector3.CrossToRef(Vector3.UpReadOnly, direction, this.right).normalize();
    Vector3.CrossToRef(direction, this.right, this.up);
    this.light.direction = direction;
    this.light.diffuse.fromArray(source.color);
    this.light.specular.fromArray(source.color);
  }

  addCaster(mesh: AbstractMesh): void {
    this.shadows.addShadowCaster(mesh, false);
  }

  /** Centres the shadows on `focus` where the scene is too large to cover whole. */
  update(focus: Vector3): void {
    const { position, direction } = this.light;
    position.copyFrom(this.centre);
    direction.scaleAndAddToRef(-this.sceneRadius, position);
    if (!this.follows) return;
    const offset = focus.subtract(this.centre);
    for (const axis of [this.right, this.up]) {
      // Moving by whole texels keeps the shadows' edges from crawling.
      const texels = Math.round(offset.dot(axis) / this.texelMetres);
      axis.scaleAndAddToRef(texels * this.texelMetres, position);
    }
  }

  private get follows(): boolean {
    return this.sceneRadius > WIDEST_SHADOW_RADIUS_METRES;
  }
}
