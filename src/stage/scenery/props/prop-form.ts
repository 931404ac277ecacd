import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { COPY_ATTRIBUTES } from "../form/copy-mesh";
import type { Form } from "../form/form";
import { VIEWS_CODE } from "../impostors/views";
import { BREEZE_CODE, type Breeze } from "../sway/breeze";
import finishGlsl from "./prop.finish.glsl";
import finishWgsl from "./prop.finish.wgsl";
import fragmentGlsl from "./prop.fragment.glsl";
import fragmentWgsl from "./prop.fragment.wgsl";
import vertexGlsl from "./prop.vertex.glsl";
import vertexWgsl from "./prop.vertex.wgsl";

/**
 * The form of every prop's meshes. The shader that draws them also takes an impostor's pictures, so
 * those show all that the material does, and nothing more is compiled.
 */
export interface PropForm extends Form {
  values: {
    breeze: Vector4;
    /** While pictures are being taken, x is the number of the sheet, from 1. Otherwise it is 0. */
    sheet: Vector4;
    /** The centre and radius of what each picture covers. */
    sheetSphere: Vector4;
  };
}

export function createPropForm(breeze: Breeze): PropForm {
  return {
    name: "PROP",
    vertex: [BREEZE_CODE, VIEWS_CODE, { glsl: vertexGlsl, wgsl: vertexWgsl }],
    fragment: [{ glsl: fragmentGlsl, wgsl: fragmentWgsl }],
    finish: { glsl: finishGlsl, wgsl: finishWgsl },
    attributes: ["sway", ...COPY_ATTRIBUTES],
    values: { breeze: breeze.value, sheet: new Vector4(), sheetSphere: new Vector4() },
  };
}
