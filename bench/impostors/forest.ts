import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { Matrix, Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { STEP_SECONDS } from "../../src/core/clock";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../src/core/geometry";
import type { ModelFiles } from "../../src/core/model-files";
import { Random } from "../../src/core/random";
import { sceneSchema, type SceneData } from "../../src/scene-file/schema";
import type { RendererName } from "../../src/stage/engine";
import { Environment } from "../../src/stage/environment/environment";
import { loadModel } from "../../src/stage/models/load-model";
import { chooseQuality, type QualityName } from "../../src/stage/quality";
import { gatherScenery } from "../../src/stage/scenery/gather";
import { placeCopies } from "../../src/stage/scenery/placing/copies";
import { Scenery } from "../../src/stage/scenery/scenery";
import { Atmosphere } from "../../src/stage/sky/atmosphere";
import { Stage } from "../../src/stage/stage";
import { startBabylon } from "../harness/babylon";
import { PICTURE_HEIGHT, type Subject } from "../harness/benchmark";
import { groundModel, treeModel } from "./models";

export const TREES = 2000;
/** The nearest lie just past the distance at which the largest of them turn into impostors. */
const NEAREST_METRES = 95;
const FARTHEST_METRES = 400;
/** Radians either side of straight ahead. Every tree is in view. */
const SPREAD = 0.7;
const EYE: Vec3 = [0, 20, 0];
const FOV_DEGREES = 55;
const NEAR_PLANE = 0.1;

export interface Forest extends Omit<Subject, "counts"> {
  stage: Stage;
  /** Turns the view to the side, by so many pixels at its middle. */
  turn(pixels: number): void;
}

/** The trees on the stage of a walkthrough, with its sky, shadow map, depth, bloom and smoothing. */
export async function startForest(
  drawnAs: "impostors" | "instances",
  renderer: RendererName,
  qualityName: QualityName,
): Promise<Forest> {
  const { scene, canvas, render, finish } = await startBabylon(renderer);
  const data = describeScene();
  const ground = await loadModel(await groundModel(2 * FARTHEST_METRES), scene);
  const environment = new Environment(ground, data.environment);
  const quality = chooseQuality(qualityName, { software: false, handheld: false });
  const stage = new Stage(scene, environment, new Atmosphere(data.sky), data, quality, NEAR_PLANE);
  const plant = drawnAs === "impostors" ? plantImpostors : plantInstances;
  await plant(stage, data, await treeModel());

  const pixelsPerRadian = PICTURE_HEIGHT / 2 / Math.tan((FOV_DEGREES / 2) * RADIANS_PER_DEGREE);
  const turn = (pixels: number): void => {
    const forward: Vec3 = [pixels / pixelsPerRadian, 0, -1];
    stage.camera.setView({ position: EYE, forward, up: [0, 1, 0], fov: FOV_DEGREES });
  };
  turn(0);
  await stage.whenDrawable();
  let time = 0;
  const frame = (): void => render(() => stage.draw((time += STEP_SECONDS), []));
  return { stage, canvas, frame, finish, turn };
}

function describeScene(): SceneData {
  const random = new Random("forest");
  const places = Array.from({ length: TREES }, () => {
    const distance = Math.sqrt(random.between(NEAREST_METRES ** 2, FARTHEST_METRES ** 2));
    const bearing = random.between(-SPREAD, SPREAD);
    const position = [distance * Math.sin(bearing), 0, -distance * Math.cos(bearing)];
    return { position, heading: random.between(0, 360) };
  });
  const trees = { id: "trees", model: "tree.glb", places, solid: false, shadow: false };
  return sceneSchema.parse({
    emberwalk: 1,
    environment: { model: "ground.glb" },
    props: [{ ...trees, size: [0.8, 1.2], tints: ["#ffffff", "#e0d0a0"] }],
  });
}

/** As a scene file's prop, with every setting of detail at its default. */
async function plantImpostors(stage: Stage, data: SceneData, tree: ModelFiles): Promise<void> {
  const files = { models: new Map([[tree.name, tree]]), assets: new Map() };
  await new Scenery(stage, data, []).add(await gatherScenery(stage.scene, data, files, () => []));
}

/** As Babylon's own thin instances, which cost the main thread nothing from frame to frame. */
async function plantInstances(stage: Stage, data: SceneData, tree: ModelFiles): Promise<void> {
  const model = await loadModel(tree, stage.scene);
  model.addAllToScene();
  const mesh = model.meshes.find((each) => each.getTotalVertices() > 0) as Mesh;
  const copies = placeCopies(data.props[0], () => []);
  const matrices = copies.flatMap(({ position, turn, size }) => {
    const rotation = Quaternion.RotationAxis(Vector3.Up(), turn);
    const scaling = new Vector3().setAll(size);
    return [...Matrix.Compose(scaling, rotation, Vector3.FromArray(position)).asArray()];
  });
  mesh.thinInstanceSetBuffer("matrix", new Float32Array(matrices));
  mesh.thinInstanceSetBuffer(
    "color",
    new Float32Array(copies.flatMap(({ tint }) => [...tint, 1])),
    4,
  );
  stage.addMesh(mesh, false);
}
