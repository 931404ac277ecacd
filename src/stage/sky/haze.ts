import type { Rgb } from "../../core/color";
import type { Vec3 } from "../../core/geometry";
import type { ShaderText } from "../shaders";
import glsl from "./haze.glsl";
import wgsl from "./haze.wgsl";

/** What the air hides. Densities are per metre. */
export interface Haze {
  color: Rgb;
  /** The same at every height. */
  density: number;
  /** Fog of this density up to `level`, which thins by e in each `thickness` above it. */
  layer: { density: number; level: number; thickness: number };
}

/** Defines `clearnessBetween` for a shader. */
export const HAZE_SHADER: ShaderText = { glsl, wgsl };

/** Even haze dims the sky as a layer this thick would. */
const HAZE_HEIGHT_METRES = 3;

/** The `layer` argument of `clearnessBetween`. */
export function layerVector({ layer }: Haze): Vec3 {
  return [layer.density, layer.level, 1 / layer.thickness];
}

/** The optical depth straight up from a height. */
export function depthAbove({ density, layer }: Haze, height: number): number {
  const above = height - layer.level;
  const metres = layer.thickness * Math.exp(-Math.max(above, 0) / layer.thickness);
  return density * HAZE_HEIGHT_METRES + layer.density * (metres + Math.max(-above, 0));
}
