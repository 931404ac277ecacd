import type { Material } from "@babylonjs/core/Materials/material.js";
import type { MaterialDefines } from "@babylonjs/core/Materials/materialDefines.js";
import { MaterialPluginBase } from "@babylonjs/core/Materials/materialPluginBase.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { BAKED_LIGHT_KIND } from "../models/custom-attributes";
import glsl from "./baked-light.glsl";
import wgsl from "./baked-light.wgsl";

const NAME = "BakedLight";
/** Before the surface light, whose occlusion then shades this light too. */
const PRIORITY = 490;

/** Lets a mesh's material show the light that its vertices carry, if they carry any. */
export function showBakedLight(mesh: AbstractMesh): void {
  const { material } = mesh;
  if (!(material instanceof PBRMaterial) || !mesh.isVerticesDataPresent(BAKED_LIGHT_KIND)) return;
  if (!material.pluginManager?.getPlugin(NAME)) new BakedLightPlugin(material);
}

/** Adds the surface's colour times a light that was worked out for each vertex beforehand. */
class BakedLightPlugin extends MaterialPluginBase {
  constructor(material: Material) {
    super(material, NAME, PRIORITY, { BAKED_LIGHT: false });
    this.doNotSerialize = true;
    this._enable(true);
  }

  override getClassName(): string {
    return "BakedLightPlugin";
  }

  override isCompatible(): boolean {
    return true;
  }

  override prepareDefines(defines: MaterialDefines, _scene: unknown, mesh: AbstractMesh): void {
    defines["BAKED_LIGHT"] = mesh.isVerticesDataPresent(BAKED_LIGHT_KIND);
  }

  override getAttributes(attributes: string[], _scene: unknown, mesh: AbstractMesh): void {
    if (mesh.isVerticesDataPresent(BAKED_LIGHT_KIND)) attributes.push(BAKED_LIGHT_KIND);
  }

  override getCustomCode(stage: string, language?: ShaderLanguage): Record<string, string> {
    const source = language === ShaderLanguage.WGSL ? wgsl : glsl;
    const [attribute, varying, pass, apply] = source
      .split("\n\n")
      .map((piece) => `\n#ifdef BAKED_LIGHT\n${piece}\n#endif\n`);
    return stage === "vertex"
      ? { CUSTOM_VERTEX_DEFINITIONS: attribute + varying, CUSTOM_VERTEX_MAIN_END: pass }
      : {
          CUSTOM_FRAGMENT_DEFINITIONS: varying,
          CUSTOM_FRAGMENT_BEFORE_FINALCOLORCOMPOSITION: apply,
        };
  }
}
