import { MaterialPluginBase } from "@babylonjs/core/Materials/materialPluginBase.js";
import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { UniformBuffer } from "@babylonjs/core/Materials/uniformBuffer.js";
import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { declareVectors, eyeOfPass, formCode, formDefines, type Form } from "./form";
import fragmentGlsl from "./lit.fragment.glsl";
import fragmentWgsl from "./lit.fragment.wgsl";
import vertexGlsl from "./lit.vertex.glsl";
import vertexWgsl from "./lit.vertex.wgsl";

/** After Babylon's own plugins, and before the stage's light, which must see the formed surface. */
const PRIORITY = 400;
const VERTEX = { glsl: vertexGlsl, wgsl: vertexWgsl };
const FRAGMENT = { glsl: fragmentGlsl, wgsl: fragmentWgsl };

/** Runs a form inside a PBR material, so that it is lit, shadowed and fogged as all else is. */
export class FormPlugin extends MaterialPluginBase {
  private readonly values: Record<string, Vector4>;

  constructor(
    material: PBRMaterial,
    private readonly form: Form,
  ) {
    const defines = Object.fromEntries(formDefines(form).map((name) => [name, true]));
    // Adding a plugin asks it for its code, so that must wait until it has its form.
    super(material, "Form", PRIORITY, defines, false);
    this.values = { ...form.values, formEye: new Vector4() };
    this.doNotSerialize = true;
    this._pluginManager._addPlugin(this);
    this._enable(true);
    // The vertex shader would work out the sky's light before the form has turned the normal.
    material.forceIrradianceInFragment = true;
  }

  override getClassName(): string {
    return "FormPlugin";
  }

  override isCompatible(): boolean {
    return true;
  }

  override getAttributes(attributes: string[]): void {
    attributes.push(...this.form.attributes);
  }

  override getSamplers(samplers: string[]): void {
    samplers.push(...Object.keys(this.form.textures ?? {}));
  }

  override getUniforms(): ReturnType<MaterialPluginBase["getUniforms"]> {
    const names = Object.keys(this.values);
    // These declarations serve only where WebGL's uniform buffers are turned off.
    const loose = declareVectors(names, "glsl");
    const ubo = names.map((name) => ({ name, size: 4, type: "vec4" }));
    return { ubo, vertex: loose, fragment: loose };
  }

  override bindForSubMesh(buffer: UniformBuffer, scene: Scene): void {
    eyeOfPass(scene, this.values.formEye);
    for (const [name, value] of Object.entries(this.values)) buffer.updateVector4(name, value);
    for (const [name, texture] of Object.entries(this.form.textures ?? {})) {
      buffer.setTexture(name, texture);
    }
  }

  override getCustomCode(stage: string, shaderLanguage?: ShaderLanguage): Record<string, string> {
    const language = shaderLanguage === ShaderLanguage.WGSL ? "wgsl" : "glsl";
    if (stage === "vertex") {
      return {
        CUSTOM_VERTEX_DEFINITIONS: formCode(this.form, "vertex", language),
        CUSTOM_VERTEX_UPDATE_WORLDPOS: VERTEX[language],
      };
    }
    return {
      CUSTOM_FRAGMENT_DEFINITIONS: formCode(this.form, "fragment", language),
      CUSTOM_FRAGMENT_UPDATE_ALPHA: FRAGMENT[language],
      CUSTOM_FRAGMENT_BEFORE_FINALCOLORCOMPOSITION: "finalEmissive += formed.glow;",
      CUSTOM_FRAGMENT_MAIN_END: this.form.finish?.[language] ?? "",
    };
  }
}
