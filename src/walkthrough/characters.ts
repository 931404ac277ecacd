import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { Cast } from "../cast/cast";
import { EmberwalkError, type Problem } from "../core/error";
import type { Vec3 } from "../core/geometry";
import type { ModelFiles } from "../core/model-files";
import type { NavMesh } from "../navigation/navmesh";
import type { Site } from "../navigation/site";
import { locateUrl } from "../project/http-source";
import type { Project } from "../project/open-project";
import { readModel } from "../project/read-model";
import type { Roam } from "../roam/roam";
import { loadModel } from "../stage/models/load-model";
import type { Stage } from "../stage/stage";
import type { SceneEffects } from "./effects";

/** The models of a scene's figures, decoded. */
export interface Figures {
  figure: AssetContainer;
  models: Map<string, AssetContainer>;
  /** Why a model is not among them. */
  errors: Problem[];
}

export interface CharactersContext {
  project: Project;
  figures: Figures;
  stage: Stage;
  site: Site;
  roam: Roam;
  effects: SceneEffects;
  navMesh?: NavMesh;
}

/** Reads the built-in figure, which is the default avatar and lends its clips to others. */
export async function readOwnFigure(signal: AbortSignal): Promise<ModelFiles> {
  const { href } = new URL("../../assets/figure.glb", import.meta.url);
  const { source, path } = locateUrl(href, href);
  return (await readModel(source, path, { signal })).files;
}

/** Decodes every model of the project but its environment. One that fails is left out. */
export async function loadFigures(
  project: Project,
  own: ModelFiles,
  scene: Scene,
): Promise<Figures> {
  const figures: Figures = { figure: await loadModel(own, scene), models: new Map(), errors: [] };
  const { environment, avatar, characters, crowds } = project.scene;
  const worn = new Set([avatar, ...characters, ...crowds].map(({ model }) => model));
  for (const [path, files] of project.models) {
    if (path === environment.model && !worn.has(path)) continue;
    try {
      figures.models.set(path, await loadModel(files, scene));
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      figures.errors.push(...error.problems);
    }
  }
  return figures;
}

/** Joins the cast to the rest of a visit: the visitor's body, and the effects. */
export class SceneCharacters {
  readonly cast: Cast;

  constructor(private readonly context: CharactersContext) {
    const { project, figures, stage, site, roam, effects, navMesh } = context;
    this.cast = new Cast(stage.scene, project.scene, {
      figure: figures.figure,
      models: figures.models,
      motions: project.motions,
      visitor: roam.walker.current,
      ground: site.world,
      navMesh,
      locateEffect: (id) => effects.placed.get(id)?.handle.grab.centre,
    });
    for (const mesh of this.cast.meshes) stage.addMesh(mesh);
  }

  step(): void {
    const { roam } = this.context;
    this.cast.step(roam.walker.current, roam.view().pose.position);
  }

  /** Readies the figures for a frame, a fraction of the way from the previous step to the latest. */
  pose(fraction: number): void {
    this.cast.showAvatar(this.context.roam.showsAvatar(fraction));
    this.cast.pose(fraction);
  }

  /** The visitor has been put somewhere else, with no steps in between. */
  teleported(): void {
    this.cast.placeAvatar(this.context.roam.walker.current);
  }

  joint(id: string, role: string): Vec3 {
    return this.cast.joint(id, role);
  }

  dispose(): void {
    this.cast.dispose();
  }
}
