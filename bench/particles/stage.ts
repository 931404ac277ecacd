import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { RADIANS_PER_DEGREE } from "../../src/core/geometry";
import type { RendererName } from "../../src/stage/engine";
import { startBabylon, type BabylonStage } from "../harness/babylon";
import { CAMERA } from "./workloads";

/** The scene in which Emberwalk and both of Babylon's systems draw. */
export async function startStage(renderer: RendererName): Promise<BabylonStage> {
  const stage = await startBabylon(renderer);
  const camera = new TargetCamera("camera", new Vector3(...CAMERA.position), stage.scene);
  camera.setTarget(new Vector3(...CAMERA.target));
  camera.fov = CAMERA.fov * RADIANS_PER_DEGREE;
  return stage;
}
