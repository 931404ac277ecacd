/** A paint as the numbers that the surface's shader takes at each corner of some faces. */
import type { CharacterWith } from "../../algorithms/character";
import { shareOf } from "../../algorithms/color-map";
import { gather } from "../../mesh/packed";
import { INFLUENCES } from "../../rig/skin";
import type { Paint } from "../state/panes";
import { linearLabelColors } from "./palette";

/** Some of a mesh's triangles, with three corners of their own each. */
export interface Patch {
  faces: Uint32Array;
  /** The vertex at each corner. */
  vertices: Uint32Array;
}

/** Red, green, blue and opacity. With no paint, they are the mesh's own if `isOwn`, else white. */
export function cornerColors(
  { mesh, weights: table }: CharacterWith<"mesh">,
  { faces, vertices }: Patch,
  paint: Paint | undefined,
  isOwn: boolean,
): Float32Array {
  if (!paint && isOwn && mesh.colors) return gather(mesh.colors, vertices, 4);
  const colors = new Float32Array(4 * vertices.length).fill(1);
  const colorOf = linearLabelColors();
  if (paint?.kind === "segments") {
    vertices.forEach((_, corner) => {
      colors.set(colorOf(paint.segments[faces[Math.floor(corner / 3)]]), 4 * corner);
    });
  } else if (paint?.kind === "joints" && table) {
    vertices.forEach((vertex, corner) => {
      colors.fill(0, 4 * corner, 4 * corner + 3);
      for (let place = vertex * INFLUENCES; place < (vertex + 1) * INFLUENCES; place++) {
        colorOf(table.joints[place]).forEach((part, channel) => {
          colors[4 * corner + channel] += part * table.weights[place];
        });
      }
    });
  }
  return colors;
}

/** The place of each corner's value along the ramp, and 1 if it has a value at all. */
export function cornerValues({ vertices }: Patch, paint: Paint | undefined): Float32Array {
  const shares = new Float32Array(2 * vertices.length);
  if (paint?.kind !== "values") return shares;
  vertices.forEach((vertex, corner) => {
    if (!Number.isFinite(paint.values[vertex])) return;
    shares[2 * corner] = shareOf(paint.values[vertex], paint.scale);
    shares[2 * corner + 1] = 1;
  });
  return shares;
}
