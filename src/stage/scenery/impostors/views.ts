import type { ShaderText } from "../../shaders";
import glsl from "./views.glsl";
import wgsl from "./views.wgsl";

/** A sheet holds this many views each way. Those round its edge are level, 13° apart. */
export const VIEWS_ACROSS = 8;
export const VIEW_COUNT = VIEWS_ACROSS ** 2;

/** Where each view lies on a sheet, and the direction from which it is seen. */
export const VIEWS_CODE: ShaderText = {
  glsl: `const float VIEWS_ACROSS = ${VIEWS_ACROSS}.0;\n${glsl}`,
  wgsl: `const VIEWS_ACROSS = ${VIEWS_ACROSS}.0;\n${wgsl}`,
};
