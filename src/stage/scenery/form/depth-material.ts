import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import type { ShadowDepthWrapper } from "@babylonjs/core/Materials/shadowDepthWrapper.js";
import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import "@babylonjs/core/Shaders/ShadersInclude/instancesDeclaration.js";
import "@babylonjs/core/Shaders/ShadersInclude/instancesVertex.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/instancesDeclaration.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/instancesVertex.js";
import { createShaderMaterial, type ShaderText } from "../../shaders";
import fragmentGlsl from "./depth.fragment.glsl";
import fragmentWgsl from "./depth.fragment.wgsl";
import vertexGlsl from "./depth.vertex.glsl";
import vertexWgsl from "./depth.vertex.wgsl";
import { declareVectors, eyeOfPass, formCode, formDefines, type Form, type Language } from "./form";

const MAINS = {
  vertex: { glsl: vertexGlsl, wgsl: vertexWgsl },
  fragment: { glsl: fragmentGlsl, wgsl: fragmentWgsl },
};

/** Draws a formed mesh, with its material's cut-outs, into the view's depth or the shadow map. */
export function createDepthMaterial(
  mesh: AbstractMesh,
  lit: PBRMaterial,
  form: Form,
  pass: "depth" | "shadow",
): ShaderMaterial {
  const scene = mesh.getScene();
  const uv = lit.albedoTexture?.coordinatesIndex === 1 ? "uv2" : "uv";
  const isCut = lit.needAlphaTestingForMesh(mesh) && mesh.isVerticesDataPresent(uv);
  const cutout = isCut ? lit.albedoTexture : null;
  const flags = {
    ...form.flags,
    CUTOUT: cutout !== null,
    CUTOUT_BY_UV2: uv === "uv2",
    SHADOW_PASS: pass === "shadow",
  };
  const shaders = { vertex: shaderOf(form, "vertex"), fragment: shaderOf(form, "fragment") };
  const material = createShaderMaterial(`emberwalkDepthOf${form.name}`, scene, shaders, {
    attributes: ["position", ...(cutout ? [uv] : []), ...form.attributes],
    uniforms: ["world", "view", "viewProjection", "biasAndScaleSM", "formEye"],
    defines: formDefines({ ...form, flags }),
  });
  material.backFaceCulling = lit.backFaceCulling;
  material.sideOrientation = lit.sideOrientation;
  for (const [name, value] of Object.entries(form.values)) material.setVector4(name, value);
  for (const [name, map] of Object.entries(form.textures ?? {})) material.setTexture(name, map);
  if (cutout) {
    material.setTexture("cutout", cutout).setMatrix("cutoutMatrix", cutout.getTextureMatrix());
    material.setFloat("cutoutBelow", lit.alphaCutOff / lit.alpha);
  }
  const eye = new Vector4();
  material.onBindObservable.add(() => {
    material.getEffect().setVector4("formEye", eyeOfPass(scene, eye));
  });
  if (pass === "shadow") material.shadowDepthWrapper = drawnAsItIs(material);
  return material;
}

function shaderOf(form: Form, stage: "vertex" | "fragment"): ShaderText {
  const write = (language: Language): string =>
    declareVectors([...Object.keys(form.values), "formEye"], language) +
    formCode(form, stage, language) +
    MAINS[stage][language];
  return { glsl: write("glsl"), wgsl: write("wgsl") };
}

/**
 * The shadow map uses a material's own shader only through a wrapper. Babylon's rewrites and
 * recompiles the shader; this one has nothing to add.
 */
function drawnAsItIs(material: ShaderMaterial): ShadowDepthWrapper {
  const wrapper: Partial<ShadowDepthWrapper> = {
    standalone: true,
    baseMaterial: material,
    getEffect: () => null,
    isReadyForSubMesh: (part, _defines, _generator, useInstances) =>
      material.isReadyForSubMesh(part.getMesh(), part, useInstances),
  };
  return wrapper as ShadowDepthWrapper;
}
