import type { Scene } from "@babylonjs/core/scene.js";
import { messageOf } from "../../core/error";
import type { TriangleSoup } from "../../core/geometry";
import { joinSoups } from "../../navigation/soup";
import type { Project } from "../../project/open-project";
import { splitScenery } from "../../project/scenery";
import type { SceneryData } from "../../scene-file/schema";
import type { Environment } from "../../stage/environment/environment";
import { gatherScenery, type Gathered, type SceneryFiles } from "../../stage/scenery/gather";
import { environmentGround } from "../../stage/scenery/placing/environment-ground";
import type { GroundSurface } from "../../stage/scenery/placing/ground";
import { Scenery } from "../../stage/scenery/scenery";
import type { Stage } from "../../stage/stage";
import type { SceneReport } from "../scene-report";
import { waterTriangles } from "./water-triangles";

interface SceneryContext {
  scene: Scene;
  project: Project;
  environment: Environment;
  report: SceneReport;
  /** Aborts when the scene is disposed of. */
  signal: AbortSignal;
}

/** A scene's scenery, with what the first step needs already placed. */
interface PreparedScenery {
  /** The environment's triangles, and those of solid props and trees. */
  solid: TriangleSoup;
  /**
   * Puts it on the stage.
   * @param rest Whether the rest is waited for, or is fetched once the scene is running.
   */
  show(stage: Stage, rest: "now" | "later"): Promise<ShownScenery>;
}

/** Scenery on a stage, with what it takes to change it. */
export interface ShownScenery {
  pieces: Scenery;
  /** Settles once all of the scene's scenery is there. */
  gathered: Promise<Gathered[]>;
  gather: (data: SceneryData, files: SceneryFiles) => Promise<Gathered>;
  ground: () => readonly GroundSurface[];
  signal: AbortSignal;
}

export async function prepareScenery(context: SceneryContext): Promise<PreparedScenery> {
  const { scene, project, environment, report, signal } = context;
  const parts = splitScenery(project.scene);
  let surfaces: GroundSurface[] | undefined;
  const ground = (): GroundSurface[] => (surfaces ??= groundOf(context));
  const gather = async (data: SceneryData, files: SceneryFiles): Promise<Gathered> => {
    const gathered = await gatherScenery(scene, data, files, ground);
    signal.throwIfAborted();
    report.fail(...gathered.errors);
    report.warn(...gathered.warnings);
    return gathered;
  };
  const addRest = async (pieces: Scenery): Promise<Gathered[]> => {
    const files = await project.readRest(signal);
    report.fail(...files.errors);
    report.warn(...files.warnings);
    const rest = await gather(parts.rest, files);
    surfaces = undefined;
    await pieces.add(rest, signal);
    return [first, rest];
  };
  const addRestLater = async (pieces: Scenery, stage: Stage): Promise<Gathered[]> => {
    await new Promise((resolve) => stage.onDraw.addOnce(resolve));
    return addRest(pieces).catch((error: unknown) => {
      const message = `Some of the scenery could not be shown (${messageOf(error)}).`;
      if (!signal.aborted) report.fail({ message, hint: "Reload the page." });
      return [first];
    });
  };

  const first = await gather(parts.first, project);
  return {
    solid: first.solid.reduce(joinSoups, environment.triangles),
    async show(stage, rest) {
      const pieces = new Scenery(stage, project.scene, environment.meshes);
      const added = pieces.add(first, signal);
      const gathered = rest === "now" ? addRest(pieces) : addRestLater(pieces, stage);
      await Promise.all([added, rest === "now" ? gathered : undefined]);
      return { pieces, gathered, gather, ground, signal };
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
