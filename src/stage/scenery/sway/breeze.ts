import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { SceneData } from "../../../scene-file/schema";
import glsl from "./breeze.glsl";
import wgsl from "./breeze.wgsl";

export const BREEZE_CODE = { glsl, wgsl };

/** In this wind, in m/s, a plant moves as far as its `sway` says. */
const USUAL_SPEED = 3;
/** No storm bends it more than this many times as far. */
const MOST_BEND = 3;
/** Every wave in the shader is a whole number of hundredths of a radian a second. */
const PERIOD_SECONDS = 200 * Math.PI;

/** The scene's wind as plants feel it. */
export class Breeze {
  /** The shader's `breeze`: its push along X and Z, its gusts, and the time. */
  readonly value: Vector4;

  constructor({ velocity: [x, , z], gusts }: SceneData["wind"]) {
    const perSpeed = MOST_BEND / (Math.hypot(x, z) + (MOST_BEND - 1) * USUAL_SPEED);
    this.value = new Vector4(x * perSpeed, z * perSpeed, gusts, 0);
  }

  get isStill(): boolean {
    return this.value.x === 0 && this.value.y === 0;
  }

  update(time: number): void {
    this.value.w = time % PERIOD_SECONDS;
  }
}
