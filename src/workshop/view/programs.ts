import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import floorFragment from "./shaders/floor.fragment.glsl";
import floorVertex from "./shaders/floor.vertex.glsl";
import strokeFragment from "./shaders/stroke.fragment.glsl";
import strokeVertex from "./shaders/stroke.vertex.glsl";
import surfaceFragment from "./shaders/surface.fragment.glsl";
import surfaceVertex from "./shaders/surface.vertex.glsl";

/** They are GLSL alone: the view is always WebGL2, since WebGPU's points have no size. */
const PROGRAMS = {
  floor: { vertexSource: floorVertex, fragmentSource: floorFragment },
  stroke: { vertexSource: strokeVertex, fragmentSource: strokeFragment },
  surface: { vertexSource: surfaceVertex, fragmentSource: surfaceFragment },
};

/** A mesh with no indices and no data yet, and a material of its own. */
export interface Drawable {
  mesh: Mesh;
  material: ShaderMaterial;
}

export function createDrawable(name: keyof typeof PROGRAMS, scene: Scene): Drawable {
  const { vertexSource, fragmentSource } = PROGRAMS[name];
  const declared = (kind: RegExp): string[] =>
    Array.from(`${vertexSource}\n${fragmentSource}`.matchAll(kind), (match) => match[1]);
  const material = new ShaderMaterial(name, scene, PROGRAMS[name], {
    attributes: declared(/^attribute \w+ (\w+)/gm),
    uniforms: declared(/^uniform (?!sampler)\w+ (\w+)/gm),
    samplers: declared(/^uniform sampler2D (\w+)/gm),
  });
  material.backFaceCulling = false;
  const mesh = new Mesh(name, scene);
  mesh.material = material;
  mesh.isUnIndexed = true;
  mesh.alwaysSelectAsActiveMesh = true;
  return { mesh, material };
}

export function disposeDrawable({ mesh, material }: Drawable): void {
  mesh.dispose();
  material.dispose();
}
