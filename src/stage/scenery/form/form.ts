import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { Matrix, type Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { ShaderText } from "../../shaders";
import sharedFragmentGlsl from "./shared.fragment.glsl";
import sharedFragmentWgsl from "./shared.fragment.wgsl";
import sharedGlsl from "./shared.glsl";
import sharedVertexGlsl from "./shared.vertex.glsl";
import sharedVertexWgsl from "./shared.vertex.wgsl";
import sharedWgsl from "./shared.wgsl";

/**
 * Shader code that decides where a mesh's vertices go and what its surface is. It is written once,
 * and runs inside the PBR shader and in the depth and shadow passes, so that all of them agree.
 */
export interface Form {
  /** In capitals. Forms of one name have the same code. */
  name: string;
  /** Pieces of code that end by defining `Corner placeCorner(vec3 given)`. */
  vertex: ShaderText[];
  /** Likewise for `Surface formSurface(Surface given)`, which may discard. */
  fragment: ShaderText[];
  /** Runs last in the PBR shader, where it may replace the colour. */
  finish?: ShaderText;
  /** Those that are true are defined. With FORM_RELIEF, a surface may rise off its triangles. */
  flags?: Record<string, boolean>;
  attributes: string[];
  /** Uniforms, read whenever the mesh is drawn. */
  values: Record<string, Vector4>;
  textures?: Record<string, BaseTexture>;
}

export type Language = keyof ShaderText;

const SHARED = {
  both: { glsl: sharedGlsl, wgsl: sharedWgsl },
  vertex: { glsl: sharedVertexGlsl, wgsl: sharedVertexWgsl },
  fragment: { glsl: sharedFragmentGlsl, wgsl: sharedFragmentWgsl },
};

/** A form's functions for one stage, after those that all forms share. */
export function formCode(form: Form, stage: "vertex" | "fragment", language: Language): string {
  return [SHARED.both, SHARED[stage], ...form[stage]].map((text) => text[language]).join("\n");
}

export function formDefines({ name, flags = {} }: Form): string[] {
  return [`FORM_${name}`, ...Object.keys(flags).filter((flag) => flags[flag])];
}

export function declareVectors(names: string[], language: Language): string {
  const declare = (name: string): string =>
    language === "wgsl" ? `uniform ${name}: vec4f;\n` : `uniform vec4 ${name};\n`;
  return names.map(declare).join("");
}

/**
 * The eye of the pass that is being drawn: a point with w = 1, or for a parallel view, such as the
 * sun's, the direction towards it with w = 0.
 */
export function eyeOfPass(scene: Scene, out: Vector4): Vector4 {
  if (scene.getProjectionMatrix().m[15] === 1) {
    const { m } = scene.getTransformMatrix();
    return out.set(-m[2], -m[6], -m[10], 0).normalize();
  }
  const { m } = scene.getViewMatrix().invertToRef(new Matrix());
  return out.set(m[12], m[13], m[14], 1);
}
