import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Vec3 } from "../../src/core/geometry";
import { locateUrl } from "../../src/project/http-source";
import { readModel } from "../../src/project/read-model";
import type { RendererName } from "../../src/stage/engine";
import { loadModel } from "../../src/stage/models/load-model";
import { startBabylon, type BabylonStage } from "../harness/babylon";

/** Metres from the middle that the walkers keep within. */
export const RADIUS = 14;
/** At the edge of the square, with every walker in view, and the nearest of them at full detail. */
export const EYE: Vec3 = [0, 5, RADIUS + 6];
/** Radians, from top to bottom. */
const FIELD_OF_VIEW = 1;

export interface Square extends BabylonStage {
  /** The built-in figure. */
  figure: AssetContainer;
}

/** The scene in which both engines draw their walkers. */
export async function startSquare(renderer: RendererName): Promise<Square> {
  const stage = await startBabylon(renderer);
  const { scene } = stage;
  const camera = new TargetCamera("camera", new Vector3(...EYE), scene);
  camera.setTarget(Vector3.Zero());
  camera.fov = FIELD_OF_VIEW;
  new HemisphericLight("sky", Vector3.Up(), scene);
  const { source, path } = locateUrl("figure.glb", document.baseURI);
  const { files } = await readModel(source, path, {});
  return { ...stage, figure: await loadModel(files, scene) };
}
