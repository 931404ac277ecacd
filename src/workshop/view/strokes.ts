import type { Scene } from "@babylonjs/core/scene.js";
import { linearColor } from "../../core/color";
import { addScaled, distance, type Vector } from "../../core/vector";
import { triangleCount, vectorAt, vertexCount, type TriangleMesh } from "../../mesh/triangle-mesh";
import type { Pane } from "../state/panes";
import { INK, SHADE } from "./palette";
import { createDrawable, type Drawable } from "./programs";

const PATH = { color: "#ff5d5d", pixels: 3.5 };
const DIRECTION_COLORS = [SHADE, INK];
const DIRECTION_PIXELS = 1.2;
/** More marks than this would hide the mesh, so only some vertices get one. */
const MOST_MARKS = 6000;
/** Half a mark's length, as a share of a mean edge. */
const MARK_REACH = 0.32;

/** A pane's paths and directions as lines. Undefined if it has none. */
export function createStrokes(pane: Pane, scene: Scene): Drawable | undefined {
  const data = {
    position: [] as number[],
    normal: [] as number[],
    uv: [] as number[],
    color: [] as number[],
  };
  const addLine = (from: Vector, to: Vector, color: number[], pixels: number): void => {
    // Seen from the far end, the line's left is its right.
    const corners = [
      [0, 1],
      [0, -1],
      [1, -1],
      [1, -1],
      [0, -1],
      [1, 1],
    ];
    for (const [end, side] of corners) {
      data.position.push(...(end ? to : from));
      data.normal.push(...(end ? from : to));
      data.uv.push(side * pixels, 0);
      data.color.push(...color, 1);
    }
  };
  for (const path of pane.paths ?? []) {
    for (let point = 1; 3 * point < path.length; point++) {
      addLine(
        vectorAt(path, point - 1),
        vectorAt(path, point),
        linearColor(PATH.color),
        PATH.pixels,
      );
    }
  }
  const { mesh } = pane.character;
  pane.directions?.forEach((directions, index) => {
    if (!mesh) return;
    const color = linearColor(DIRECTION_COLORS[index % DIRECTION_COLORS.length]);
    const stride = Math.ceil(vertexCount(mesh) / MOST_MARKS);
    const reach = meanEdgeOf(mesh) * MARK_REACH * Math.sqrt(stride);
    for (let vertex = 0; vertex < vertexCount(mesh); vertex += stride) {
      const [point, way] = [vectorAt(mesh.positions, vertex), vectorAt(directions, vertex)];
      if (!way.some(Boolean)) continue;
      addLine(addScaled(point, way, -reach), addScaled(point, way, reach), color, DIRECTION_PIXELS);
    }
  });
  if (data.position.length === 0) return undefined;
  const drawable = createDrawable("stroke", scene);
  for (const [kind, values] of Object.entries(data)) drawable.mesh.setVerticesData(kind, values);
  return drawable;
}

function meanEdgeOf(mesh: TriangleMesh): number {
  const { positions, indices } = mesh;
  let total = 0;
  for (let first = 0; first < indices.length; first += 3) {
    total += distance(vectorAt(positions, indices[first]), vectorAt(positions, indices[first + 1]));
  }
  return total / triangleCount(mesh);
}
