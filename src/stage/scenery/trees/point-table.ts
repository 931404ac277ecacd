import type { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { scale } from "../../../core/vector";
import { createFloatTexture } from "../../data-textures";
import type { Leaf, Ring } from "./grow-tree";

/** One instance draws this many leaves, or this many lengths of wood. */
export const POINTS_IN_A_RUN = 48;

/** tree.vertex.glsl says what each texel holds, and has the same numbers. */
const TEXELS_PER_POINT = 5;
/** So the most trees that a scene may have fit the 2,048 texels a side that every device has. */
const POINTS_ACROSS = 400;
const FLOATS_PER_POINT = 4 * TEXELS_PER_POINT;

/** A stretch of the table. It is followed by empty points, up to a whole number of runs. */
export interface Stretch {
  first: number;
  count: number;
}

/** The leaves and rings of every shape of tree, gathered into one texture of floats. */
export class PointTable {
  private readonly points: number[][] = [];

  addRings(rings: readonly Ring[]): Stretch {
    return this.add(
      rings.map(({ position, bend, spans, reach, isJoined, color }) =>
        [position, bend, spans[0], reach, spans[1], Number(isJoined), color].flat(),
      ),
    );
  }

  addLeaves(leaves: readonly Leaf[], { page, aspect }: { page: number; aspect: number }): Stretch {
    return this.add(
      leaves.map(({ position, bend, spans, color, normal }) =>
        [position, bend, spans[0], page, scale(spans[1], aspect), 0, color, 0, normal].flat(),
      ),
    );
  }

  createTexture(scene: Scene): RawTexture {
    const rows = Math.ceil(this.points.length / POINTS_ACROSS);
    const floats = new Float32Array(rows * POINTS_ACROSS * FLOATS_PER_POINT);
    this.points.forEach((point, index) => floats.set(point, index * FLOATS_PER_POINT));
    return createFloatTexture(scene, floats, POINTS_ACROSS * TEXELS_PER_POINT);
  }

  private add(points: number[][]): Stretch {
    const first = this.points.length;
    for (const point of points) this.points.push(point);
    while (this.points.length % POINTS_IN_A_RUN > 0) this.points.push([]);
    return { first, count: points.length };
  }
}
