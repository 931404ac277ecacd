import { LOOK_LAYOUT } from "../../particles/look/look-row";
import { LAYER_LAYOUT } from "../../particles/look/look-table";
import { BILLBOARDS } from "../../particles/look/schema";
import { PAGE_SIZE } from "../../particles/sprites/atlas";
import { RECORD_CONSTANTS } from "../../particles/storage/particle-record";
import billboardGlsl from "./shaders/billboard.glsl";
import billboardWgsl from "./shaders/billboard.wgsl";
import fullFragmentGlsl from "./shaders/full.fragment.glsl";
import fullFragmentWgsl from "./shaders/full.fragment.wgsl";
import fullVertexGlsl from "./shaders/full.vertex.glsl";
import fullVertexWgsl from "./shaders/full.vertex.wgsl";
import lightingGlsl from "./shaders/lighting.glsl";
import lightingWgsl from "./shaders/lighting.wgsl";
import particleGlsl from "./shaders/particle.glsl";
import particleWgsl from "./shaders/particle.wgsl";
import plainFragmentGlsl from "./shaders/plain.fragment.glsl";
import plainFragmentWgsl from "./shaders/plain.fragment.wgsl";
import plainVertexGlsl from "./shaders/plain.vertex.glsl";
import plainVertexWgsl from "./shaders/plain.vertex.wgsl";
import pointFragmentGlsl from "./shaders/point.fragment.glsl";
import pointFragmentWgsl from "./shaders/point.fragment.wgsl";
import pointVertexGlsl from "./shaders/point.vertex.glsl";
import pointVertexWgsl from "./shaders/point.vertex.wgsl";
import ribbonFragmentGlsl from "./shaders/ribbon.fragment.glsl";
import ribbonFragmentWgsl from "./shaders/ribbon.fragment.wgsl";
import ribbonVertexGlsl from "./shaders/ribbon.vertex.glsl";
import ribbonVertexWgsl from "./shaders/ribbon.vertex.wgsl";
import depthGlsl from "./shaders/scene-depth.glsl";
import depthWgsl from "./shaders/scene-depth.wgsl";
import screenGlsl from "./shaders/screen.vertex.glsl";
import screenWgsl from "./shaders/screen.vertex.wgsl";
import upsampleGlsl from "./shaders/upsample.fragment.glsl";
import upsampleWgsl from "./shaders/upsample.fragment.wgsl";

/** How many cast lights reach smoke and water at once. */
export const NEARBY_LIGHTS = 16;
/** The width in texels of the textures that carry particles to WebGL2. */
export const RECORDS_WIDTH = 2048;

interface ShaderSource {
  vertexSource: string;
  fragmentSource: string;
}

export type ShaderName = "full" | "plain" | "point" | "ribbon" | "upsample";

/** The files of each shader's vertex stage, then those of its fragment stage. */
type Parts = Record<ShaderName, [string[], string[]]>;

const GLSL: Parts = {
  full: [
    [particleGlsl, lightingGlsl, billboardGlsl, fullVertexGlsl],
    [depthGlsl, fullFragmentGlsl],
  ],
  plain: [[particleGlsl, billboardGlsl, plainVertexGlsl], [plainFragmentGlsl]],
  point: [[particleGlsl, pointVertexGlsl], [pointFragmentGlsl]],
  ribbon: [[particleGlsl, lightingGlsl, ribbonVertexGlsl], [ribbonFragmentGlsl]],
  upsample: [[screenGlsl], [depthGlsl, upsampleGlsl]],
};

const WGSL: Parts = {
  full: [
    [particleWgsl, lightingWgsl, billboardWgsl, fullVertexWgsl],
    [depthWgsl, fullFragmentWgsl],
  ],
  plain: [[particleWgsl, billboardWgsl, plainVertexWgsl], [plainFragmentWgsl]],
  point: [[particleWgsl, pointVertexWgsl], [pointFragmentWgsl]],
  ribbon: [[particleWgsl, lightingWgsl, ribbonVertexWgsl], [ribbonFragmentWgsl]],
  upsample: [[screenWgsl], [depthWgsl, upsampleWgsl]],
};

/** Declares numbers as whole constants, so that shaders and code share one layout. */
export function declareConstants(
  constants: Record<string, number>,
  type: "int" | "uint",
  wgsl: boolean,
): string {
  const suffix = type === "uint" ? "u" : "";
  return Object.entries(constants)
    .map(([name, value]) => `const ${wgsl ? "" : `highp ${type} `}${name} = ${value}${suffix};\n`)
    .join("");
}

export function drawingSource(name: ShaderName, wgsl: boolean): ShaderSource {
  const [vertex, fragment] = (wgsl ? WGSL : GLSL)[name];
  const billboards = Object.fromEntries(
    BILLBOARDS.map((mode, index) => [`BILLBOARD_${mode.toUpperCase()}`, index]),
  );
  const sizes = { NEARBY_LIGHTS, RECORDS_WIDTH, PAGE_SIZE };
  const constants = [
    declareConstants({ ...LOOK_LAYOUT, ...LAYER_LAYOUT, ...billboards, ...sizes }, "int", wgsl),
    declareConstants(RECORD_CONSTANTS, "uint", wgsl),
  ];
  return {
    vertexSource: [...constants, ...vertex].join("\n"),
    fragmentSource: fragment.join("\n"),
  };
}
