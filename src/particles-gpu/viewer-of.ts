import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import { RADIANS_PER_DEGREE } from "../core/geometry";
import type { Viewer } from "../particles/directing/viewer";

/** A perspective view as the manager wants it, to know which effects are seen and how large. */
export function viewerOf(view: Matrix, projection: Matrix, rightHanded: boolean): Viewer {
  const axes = Matrix.Invert(view).m;
  const ahead = rightHanded ? -1 : 1;
  const zoomY = Math.abs(projection.m[5]);
  return {
    position: [axes[12], axes[13], axes[14]],
    forward: [ahead * axes[8], ahead * axes[9], ahead * axes[10]],
    up: [axes[4], axes[5], axes[6]],
    fov: (2 * Math.atan(1 / zoomY)) / RADIANS_PER_DEGREE,
    aspect: zoomY / Math.abs(projection.m[0]),
  };
}
