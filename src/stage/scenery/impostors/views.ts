import type { ShaderText } from "../../shaders";
import glsl from "./views.glsl";
import wgsl from "./views.wgsl";

/** A sheet holds this many views each way. Those round its edge are level, 13° apart. */
export const VIEWS_ACROSS = 8;
export const VIEW_COUNT = VIEWS_ACROSS ** 2;

const across = `${VIEWS_ACROSS}.0`;

/** Where the views lie on a sheet. */
export const SHEET_CODE: ShaderText = {
  glsl: `const float VIEWS_ACROSS = ${across};`,
  wgsl: `const VIEWS_ACROSS = ${across};`,
};

/** The same, with the direction from which each is seen. For vertex shaders. */
export const VIEWS_CODE: ShaderText = {
  glsl: `${SHEET_CODE.glsl}\n${glsl}`,
  wgsl: `${SHEET_CODE.wgsl}\n${wgsl}`,
};
