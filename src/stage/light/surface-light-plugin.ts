import type { Material } from "@babylonjs/core/Materials/material.js";
import type { MaterialDefines } from "@babylonjs/core/Materials/materialDefines.js";
import { MaterialPluginBase } from "@babylonjs/core/Materials/materialPluginBase.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { UniformBuffer } from "@babylonjs/core/Materials/uniformBuffer.js";
import type { SubMesh } from "@babylonjs/core/Meshes/subMesh.js";
import { HAZE_SHADER } from "../sky/haze";
import sideGlsl from "./mirrored-side.glsl";
import sideWgsl from "./mirrored-side.wgsl";
import offsetGlsl from "./shadow-offset.glsl";
import offsetWgsl from "./shadow-offset.wgsl";
import hazeGlsl from "./surface-haze.glsl";
import hazeWgsl from "./surface-haze.wgsl";
import applyGlsl from "./surface-light.apply.glsl";
import applyWgsl from "./surface-light.apply.wgsl";
import definitionsGlsl from "./surface-light.glsl";
import definitionsWgsl from "./surface-light.wgsl";

/** How many local lights shine at once. */
export const MOST_LIGHTS = 32;

const AFTER_BUILT_IN_PLUGINS = 500;

/** Adds local lights, ambient occlusion, haze and the shadow's offset to a PBR material. */
export class SurfaceLightPlugin extends MaterialPluginBase {
  constructor(
    material: Material,
    private readonly buffer: UniformBuffer,
    private readonly shadowOffset: number,
    private readonly occlusion?: BaseTexture,
  ) {
    super(material, "SurfaceLight", AFTER_BUILT_IN_PLUGINS, {
      VIEW_OCCLUSION: false,
      SHADOW_OFFSET: "0.0",
    });
    // A clone of the material starts without the plugin, and gets its own when it is staged.
    this.doNotSerialize = true;
    this._enable(true);
  }

  override getClassName(): string {
    return "SurfaceLightPlugin";
  }

  override isCompatible(): boolean {
    return true;
  }

  override prepareDefines(defines: MaterialDefines): void {
    defines["VIEW_OCCLUSION"] = this.occlusion !== undefined;
    defines["SHADOW_OFFSET"] = this.shadowOffset.toFixed(4);
    // It would compile every material again for the mirror. mirrored-side.glsl does its job.
    defines["MIRRORED"] = false;
  }

  override getSamplers(samplers: string[]): void {
    samplers.push("viewOcclusion");
  }

  override getUniformBuffersNames(names: string[]): void {
    names.push("surfaceLight");
  }

  override bindForSubMesh(_own: unknown, _scene: unknown, _engine: unknown, part: SubMesh): void {
    if (!part.effect) return;
    this.buffer.bindToEffect(part.effect, "surfaceLight");
    this.buffer.bindUniformBuffer();
    if (this.occlusion) part.effect.setTexture("viewOcclusion", this.occlusion);
  }

  override getCustomCode(stage: string, language?: ShaderLanguage): Record<string, string> {
    const wgsl = language === ShaderLanguage.WGSL;
    if (stage === "vertex") return { CUSTOM_VERTEX_MAIN_END: wgsl ? offsetWgsl : offsetGlsl };
    const definitions = wgsl
      ? HAZE_SHADER.wgsl + definitionsWgsl
      : HAZE_SHADER.glsl + definitionsGlsl;
    return {
      CUSTOM_FRAGMENT_DEFINITIONS: definitions.replace("LIGHT_VECTORS", String(3 * MOST_LIGHTS)),
      CUSTOM_FRAGMENT_UPDATE_ALPHA: wgsl ? sideWgsl : sideGlsl,
      CUSTOM_FRAGMENT_BEFORE_FINALCOLORCOMPOSITION: wgsl ? applyWgsl : applyGlsl,
      CUSTOM_FRAGMENT_BEFORE_FOG: wgsl ? hazeWgsl : hazeGlsl,
    };
  }
}
