import { Vector2, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Bounds } from "../../core/geometry";
import { distance, mix } from "../../core/vector";
import { createDrawable, type Drawable } from "./programs";

const SQUARE = [-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, -1, 1, 0, 1, -1, 0, 1];
/** The floor's radius, in diagonals of the model. */
const REACH = 1.1;
/** It lies this share of the model's size below it, so that a flat model does not flicker. */
const DROP = 0.002;

export function createFloor(scene: Scene): Drawable {
  const floor = createDrawable("floor", scene);
  floor.mesh.setVerticesData("position", SQUARE);
  floor.mesh.alphaIndex = 0;
  floor.material.alpha = 0.5;
  return floor;
}

/** Lays the floor under a model, with a grid in round numbers of its units. */
export function placeFloor({ material }: Drawable, { min, max }: Bounds): void {
  const size = distance(min, max) || 1;
  const radius = size * REACH;
  const [x, , z] = mix(min, max, 0.5);
  const shadowAlong = (axis: number): number =>
    (0.45 * (max[axis] - min[axis]) + 0.1 * size) / radius;
  material.setVector4("disc", new Vector4(x, min[1] - size * DROP, z, radius));
  material.setFloat("spacing", 10 ** Math.round(Math.log10(size / 16)));
  material.setVector2("footprint", new Vector2(shadowAlong(0), shadowAlong(2)));
}
