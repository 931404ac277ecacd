import { Material } from "@babylonjs/core/Materials/material.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { createTilingTexture } from "../../data-textures";
import type { Shape } from "../../models/shape";
import { COPY_ATTRIBUTES, CopyMesh, squares, type CopyList } from "../form/copy-mesh";
import type { Form } from "../form/form";
import { BREEZE_CODE } from "../sway/breeze";
import { paintBark } from "./bark";
import type { LeafAtlas } from "./leaf-atlas";
import leavesFragmentGlsl from "./leaves.fragment.glsl";
import leavesFragmentWgsl from "./leaves.fragment.wgsl";
import leavesVertexGlsl from "./leaves.vertex.glsl";
import leavesVertexWgsl from "./leaves.vertex.wgsl";
import { POINTS_IN_A_RUN } from "./point-table";
import treeGlsl from "./tree.vertex.glsl";
import treeWgsl from "./tree.vertex.wgsl";
import woodFragmentGlsl from "./wood.fragment.glsl";
import woodFragmentWgsl from "./wood.fragment.wgsl";
import woodVertexGlsl from "./wood.vertex.glsl";
import woodVertexWgsl from "./wood.vertex.wgsl";

const TREE_CODE = [BREEZE_CODE, { glsl: treeGlsl, wgsl: treeWgsl }];
const WOOD_SIDES = 7;
const BARK_TEXELS = 128;

/** @param throughLeaves The light that reaches a leaf through the others. */
export function addLeafMesh(
  runs: CopyList,
  treePoints: BaseTexture,
  atlas: LeafAtlas,
  throughLeaves: Vector4,
): void {
  const { setting } = runs;
  const leafPages = new Vector4(atlas.pagesAcross);
  const form: Form = {
    name: "LEAVES",
    vertex: [...TREE_CODE, { glsl: leavesVertexGlsl, wgsl: leavesVertexWgsl }],
    fragment: [{ glsl: leavesFragmentGlsl, wgsl: leavesFragmentWgsl }],
    flags: { THIN_SURFACE: true },
    attributes: COPY_ATTRIBUTES,
    values: { breeze: setting.breeze.value, leafPages, throughLeaves },
    textures: { treePoints, leafAtlas: atlas.texture },
  };
  const mesh = new CopyMesh("leaves", squares(POINTS_IN_A_RUN), runs);
  setting.add(mesh, setting.createMaterial("leaves"), form, true);
}

export function addWoodMesh(runs: CopyList, treePoints: BaseTexture): void {
  const { setting } = runs;
  const bark = createTilingTexture("bark", setting.scene, BARK_TEXELS, paintBark);
  const form: Form = {
    name: "WOOD",
    vertex: [...TREE_CODE, { glsl: woodVertexGlsl, wgsl: woodVertexWgsl }],
    fragment: [{ glsl: woodFragmentGlsl, wgsl: woodFragmentWgsl }],
    attributes: COPY_ATTRIBUTES,
    values: { breeze: setting.breeze.value },
    textures: { treePoints, bark },
  };
  const mesh = new CopyMesh("wood", tubes(POINTS_IN_A_RUN), runs);
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  const material = setting.createMaterial("wood");
  material.backFaceCulling = true;
  setting.add(mesh, material, form, true);
}

/** In the terms that wood.vertex.glsl reads. */
function tubes(count: number): Shape {
  const position: number[] = [];
  const indices: number[] = [];
  for (let tube = 0; tube < count; tube++) {
    for (let side = 0; side <= WOOD_SIDES; side++) {
      const first = position.length / 3;
      position.push(side / WOOD_SIDES, 0, tube, side / WOOD_SIDES, 1, tube);
      if (side < WOOD_SIDES) indices.push(...[0, 2, 1, 1, 2, 3].map((corner) => first + corner));
    }
  }
  const normal = Float32Array.from(position, (_, index) => Number(index % 3 === 2));
  return {
    columns: { position: new Float32Array(position), normal },
    indices: new Uint32Array(indices),
  };
}
