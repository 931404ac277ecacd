import { Constants } from "@babylonjs/core/Engines/constants.js";
import "@babylonjs/core/Engines/Extensions/engine.dynamicTexture.js";
import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { AdvancedDynamicTexture } from "@babylonjs/gui/2D/advancedDynamicTexture.js";
import type { Control } from "@babylonjs/gui/2D/controls/control.js";
import { Ellipse } from "@babylonjs/gui/2D/controls/ellipse.js";
import { createQuad } from "../quad";
import { createShaderMaterial } from "../shaders";
import fragmentGlsl from "./decal.fragment.glsl";
import fragmentWgsl from "./decal.fragment.wgsl";
import vertexGlsl from "./decal.vertex.glsl";
import vertexWgsl from "./decal.vertex.wgsl";

/** Marks a mesh as an aid to the visitor rather than part of the scene: water does not reflect it. */
export const OVERLAY_LAYER = 0x1;

/** A quad in the world that shows GUI controls, over everything solid. It starts hidden. */
export interface Decal {
  mesh: Mesh;
  /** Multiplies linear colour and opacity. */
  tint: Vector4;
}

/** A white ring. `size` is a share of the decal's, and `thickness` is in texels. */
export function circle(size: number, thickness: number): Ellipse {
  return Object.assign(new Ellipse(), { width: size, height: size, thickness, color: "white" });
}

export function createDecal(
  name: string,
  scene: Scene,
  [width, height]: [number, number],
  controls: Control[],
): Decal {
  const sampling = Constants.TEXTURE_TRILINEAR_SAMPLINGMODE;
  const picture = new AdvancedDynamicTexture(name, width, height, scene, true, sampling);
  for (const control of controls) picture.addControl(control);

  const tint = Vector4.One();
  const shaders = {
    vertex: { glsl: vertexGlsl, wgsl: vertexWgsl },
    fragment: { glsl: fragmentGlsl, wgsl: fragmentWgsl },
  };
  const material = createShaderMaterial("emberwalkDecal", scene, shaders, {
    uniforms: ["world", "viewProjection"],
    needAlphaBlending: true,
  });
  material.setTexture("picture", picture).setVector4("tint", tint);
  material.depthFunction = Constants.ALWAYS;

  const mesh = createQuad(name, scene);
  mesh.material = material;
  mesh.layerMask = OVERLAY_LAYER;
  mesh.isVisible = false;
  return { mesh, tint };
}
