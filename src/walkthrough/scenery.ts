import type { Scene } from "@babylonjs/core/scene.js";
import { messageOf } from "../core/error";
import type { TriangleSoup } from "../core/geometry";
import { joinSoups } from "../navigation/soup";
import type { Project } from "../project/open-project";
import { splitScenery } from "../project/scenery";
import type { SceneryData } from "../scene-file/schema";
import type { Environment } from "../stage/environment/environment";
import { gatherScenery, type Gathered, type SceneryFiles } from "../stage/scenery/gather";
import { environmentGround } from "../stage/scenery/placing/environment-ground";
import type { GroundSurface } from "../stage/scenery/placing/ground";
import { Scenery } from "../stage/scenery/scenery";
import type { Stage } from "../stage/stage";
import type { SceneReport } from "./scene-report";
import { waterTriangles } from "./water-triangles";

export interface SceneryContext {
  scene: Scene;
  project: Project;
  environment: Environment;
  report: SceneReport;
  /** Aborts when the scene is disposed of. */
  signal: AbortSignal;
}

/** A scene's scenery, with what the first step needs already placed. */
export interface PreparedScenery {
  /** The environment's triangles, and those of solid props and trees. */
  solid: TriangleSoup;
  /**
   * Puts it on the stage.
   * @param rest Whether the rest is waited for, or is fetched once the scene is running.
   */
  show(stage: Stage, rest: "now" | "later"): Promise<void>;
}

export async function prepareScenery(context: SceneryContext): Promise<PreparedScenery> {
  const { scene, project, environment, report, signal } = context;
  const parts = splitScenery(project.scene);
  let ground: GroundSurface[] | undefined;
  const gather = async (data: SceneryData, files: SceneryFiles): Promise<Gathered> => {
    const gathered = await gatherScenery(scene, data, files, () => (ground ??= groundOf(context)));
    signal.throwIfAborted();
    report.fail(...gathered.errors);
    report.warn(...gathered.warnings);
    return gathered;
  };
  const addRest = async (scenery: Scenery): Promise<void> => {
    const files = await project.readRest(signal);
    report.fail(...files.errors);
    report.warn(...files.warnings);
    const gathered = await gather(parts.rest, files);
    ground = undefined;
    await scenery.add(gathered, signal);
  };

  const first = await gather(parts.first, project);
  return {
    solid: first.solid.reduce(joinSoups, environment.triangles),
    async show(stage, rest) {
      const scenery = new Scenery(stage, project.scene, environment.meshes);
      const added = scenery.add(first, signal);
      if (rest === "now") return void (await Promise.all([added, addRest(scenery)]));
      stage.onDraw.addOnce(() => {
        addRest(scenery).catch((error: unknown) => {
          const message = `Some of the scenery could not be shown (${messageOf(error)}).`;
          if (!signal.aborted) report.fail({ message, hint: "Reload the page." });
        });
      });
      await added;
    },
  };
}

function groundOf({ project, environment }: SceneryContext): GroundSurface[] {
  const water = project.scene.water.map((surface) => ({
    soup: waterTriangles(surface),
    names: [surface.id],
    isWater: true,
  }));
  return [...environmentGround(environment.meshes), ...water];
}
