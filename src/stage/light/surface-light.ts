import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { UniformBuffer } from "@babylonjs/core/Materials/uniformBuffer.js";
import { Frustum } from "@babylonjs/core/Maths/math.frustum.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { layerVector, type Haze } from "../sky/haze";
import { chooseLights, type ChosenLight, type LocalLight } from "../../core/local-light";
import { MOST_LIGHTS, SurfaceLightPlugin } from "./surface-light-plugin";

/** Three vectors a light; surface-light.glsl says what each holds. */
const FLOATS_PER_LIGHT = 12;
/** Lights this far outside the view are kept, for what water reflects. */
const VIEW_MARGIN_METRES = 2;

/**
 * Lights and hazes every PBR material from one buffer. The number of lights is data, not part of
 * the shader, so they come and go with no compilation, and baked, unlit materials catch them too.
 */
export class SurfaceLight {
  private readonly buffer: UniformBuffer;
  private readonly packed = new Float32Array(MOST_LIGHTS * FLOATS_PER_LIGHT);
  private readonly viewProjection = Matrix.Identity();
  private readonly planes = Frustum.GetPlanes(this.viewProjection);
  private readonly lit = new WeakSet<Material>();

  /**
   * @param shadowOffset Metres along a surface's normal at which its shadow is looked up.
   * @param occlusion Ambient occlusion and view depth, in red and green, over the main view.
   */
  constructor(
    scene: Scene,
    private readonly shadowOffset: number,
    private readonly occlusion?: BaseTexture,
  ) {
    this.buffer = new UniformBuffer(scene.getEngine(), undefined, true, "surfaceLight");
    this.buffer.addUniform("mainView", 16);
    this.buffer.addUniform("haze", 4);
    this.buffer.addUniform("fogLayer", 4);
    this.buffer.addUniform("lightCount", 4);
    this.buffer.addUniform("lightData", 4, this.packed.length / 4);
    this.buffer.create();
    scene.onDisposeObservable.addOnce(() => this.buffer.dispose());
  }

  addMaterial(material: Material): void {
    if (!(material instanceof PBRMaterial) || this.lit.has(material)) return;
    this.lit.add(material);
    new SurfaceLightPlugin(material, this.buffer, this.shadowOffset, this.occlusion);
  }

  update(camera: Camera, lights: readonly LocalLight[], haze: Haze): void {
    camera.getViewMatrix().multiplyToRef(camera.getProjectionMatrix(), this.viewProjection);
    Frustum.GetPlanesToRef(this.viewProjection, this.planes);
    const shining = lights.filter((light) => light.intensity > 0 && this.reachesView(light));
    const chosen = chooseLights(shining, camera.position.asArray(), MOST_LIGHTS);
    chosen.forEach((each, index) => this.pack(each, index));
    this.buffer.updateMatrix("mainView", this.viewProjection);
    this.buffer.updateFloat4("haze", ...haze.color, haze.density);
    this.buffer.updateFloat4("fogLayer", ...layerVector(haze), 0);
    this.buffer.updateFloat4("lightCount", chosen.length, 0, 0, 0);
    this.buffer.updateFloatArray("lightData", this.packed);
    this.buffer.update();
  }

  private reachesView({ position: [x, y, z], range }: LocalLight): boolean {
    const reach = range + VIEW_MARGIN_METRES;
    return this.planes.every(
      ({ normal, d }) => normal.x * x + normal.y * y + normal.z * z + d > -reach,
    );
  }

  private pack({ light, fade }: ChosenLight, index: number): void {
    const { position, color, range, spot } = light;
    const strength = light.intensity * fade;
    // The cone's edge is clamp(dot(axis, ray) + offset): the axis carries the ramp's slope.
    const slope = spot ? 1 / Math.max(spot.innerCosine - spot.outerCosine, 1e-3) : 0;
    const start = index * FLOATS_PER_LIGHT;
    for (let axis = 0; axis < 3; axis++) {
      this.packed[start + axis] = position[axis];
      this.packed[start + 4 + axis] = color[axis] * strength;
      this.packed[start + 8 + axis] = spot ? spot.direction[axis] * slope : 0;
    }
    this.packed[start + 3] = 1 / range ** 2;
    this.packed[start + 7] = light.baked ? 0 : 1;
    this.packed[start + 11] = spot ? -spot.outerCosine * slope : 1;
  }
}
