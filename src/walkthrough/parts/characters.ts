import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { Cast } from "../../cast/cast";
import { Wardrobe } from "../../cast/model/wardrobe";
import { EmberwalkError, type Problem } from "../../core/error";
import type { Vec3 } from "../../core/geometry";
import type { ModelFiles } from "../../core/model-files";
import type { NavMesh } from "../../navigation/navmesh";
import type { Site } from "../../navigation/site";
import { locateUrl } from "../../project/http-source";
import type { Project } from "../../project/open-project";
import { readModel } from "../../project/read-model";
import type { Roam } from "../../roam/roam";
import type { WalkerState } from "../../roam/walker";
import { actionsIn } from "../../scene-file/blocks/walk";
import type { SceneData } from "../../scene-file/schema";
import { clipFileOf, clipReferencesOf } from "../../scene-file/sections/figure";
import { loadModel } from "../../stage/models/load-model";
import type { Stage } from "../../stage/stage";
import { CastEffects } from "./cast-effects";
import type { SceneEffects } from "./effects";
import { ownFigureUrl } from "../own-figure";
import type { SceneReport } from "../scene-report";

/** The models of a scene's figures, decoded. */
interface Figures {
  figure: AssetContainer;
  models: Map<string, AssetContainer>;
  /** Why a model is not among them. */
  errors: Problem[];
}

interface CharactersContext {
  project: Project;
  figures: Figures;
  stage: Stage;
  site: Site;
  roam: Roam;
  effects: SceneEffects;
  report: SceneReport;
  navMesh?: NavMesh;
}

/** Reads the built-in figure, which is the default avatar and lends its clips to others. */
export async function readOwnFigure(signal: AbortSignal): Promise<ModelFiles> {
  const { href } = ownFigureUrl();
  const { source, path } = locateUrl(href, href);
  return (await readModel(source, path, { signal })).files;
}

/** Decodes the models that a scene's figures need. One that fails is left out. */
export async function loadFigures(
  project: Project,
  own: ModelFiles,
  scene: Scene,
): Promise<Figures> {
  const figures: Figures = { figure: await loadModel(own, scene), models: new Map(), errors: [] };
  figures.errors = await decodeInto(figures, project, project.scene, scene);
  return figures;
}

/** The models that figures wear, and those that they or the rules take clips from. */
function modelsNeeded(data: SceneData): Set<string | undefined> {
  const entries = [data.avatar, ...data.characters, ...data.crowds];
  const clips = [
    ...entries.flatMap(clipReferencesOf).map(({ reference }) => reference),
    ...actionsIn(data).flatMap(({ block }) => (block.type === "play-clip" ? [block.clip] : [])),
  ];
  const lenders = clips.map((reference) => clipFileOf(reference)?.path);
  return new Set([...entries.map(({ model }) => model), ...lenders]);
}

/** Adds the models that are needed and not yet there. Returns why any was left out. */
async function decodeInto(
  figures: Figures,
  project: Project,
  data: SceneData,
  scene: Scene,
): Promise<Problem[]> {
  const needed = modelsNeeded(data);
  const errors: Problem[] = [];
  for (const [path, files] of [...project.models]) {
    if (!needed.has(path) || figures.models.has(path)) continue;
    try {
      figures.models.set(path, await loadModel(files, scene));
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      errors.push(...error.problems);
    }
  }
  return errors;
}

/** Joins the cast to the rest of a visit: the visitor's body and hands, and the effects. */
export class SceneCharacters {
  /** It is another object after `recast`. */
  cast: Cast;
  /** False while a scene is edited, so that a figure beside a fire stays where it was put. */
  heedsFire = true;
  private castEffects: CastEffects;
  private readonly wardrobe: Wardrobe;
  /** The walker's state that the avatar last took up. */
  private body: WalkerState;

  constructor(private readonly context: CharactersContext) {
    const { project, figures, roam, effects, report, navMesh } = context;
    this.body = roam.walker.current;
    this.wardrobe = new Wardrobe({ ...figures, motions: project.motions });
    this.cast = this.createCast(navMesh);
    this.castEffects = new CastEffects(this.cast, effects, report, () => this.heedsFire);
  }

  /** Decodes those of the project's models that a changed scene needs. Returns what went wrong. */
  decode(data: SceneData): Promise<Problem[]> {
    const { project, figures, stage } = this.context;
    return decodeInto(figures, project, data, stage.scene);
  }

  /** Starts everyone afresh, as the project's scene now has them. Returns the new cast's warnings. */
  recast(): Problem[] {
    const { stage, roam, effects, report } = this.context;
    this.body = roam.walker.current;
    const cast = this.createCast(roam.navMesh);
    // Asking makes the new meshes hold the old ones' shaders, which would else be compiled again.
    stage.scene.isReady();
    this.dispose();
    this.cast = cast;
    this.castEffects = new CastEffects(cast, effects, report, () => this.heedsFire);
    return cast.warnings;
  }

  step(): void {
    const { roam } = this.context;
    const { dragging } = roam.handling;
    this.catchUpWith(roam.walker.previous);
    this.body = roam.walker.current;
    this.cast.avatar?.pointAt(dragging === undefined ? undefined : this.centreOf(dragging));
    this.cast.step(this.body, roam.view().pose.position);
    this.castEffects.step();
  }

  /** Readies the figures for a frame, a fraction of the way from the previous step to the latest. */
  pose(fraction: number): void {
    this.teleported();
    this.cast.avatar?.show(this.context.roam.showsAvatar(fraction));
    this.cast.pose(fraction);
  }

  /** Brings the avatar along at once, if the visitor has been put somewhere since the last step. */
  teleported(): void {
    this.catchUpWith(this.context.roam.walker.current);
  }

  joint(id: string, role: string): Vec3 {
    this.teleported();
    return this.cast.joint(id, role);
  }

  dispose(): void {
    this.castEffects.dispose();
    this.cast.dispose();
  }

  private createCast(navMesh: NavMesh | undefined): Cast {
    const { project, figures, stage, site } = this.context;
    const cast = new Cast(stage.scene, project.scene, {
      models: figures.models,
      wardrobe: this.wardrobe,
      visitor: this.body,
      ground: site.world,
      navMesh,
      locateEffect: (id) => this.centreOf(id),
    });
    for (const mesh of cast.meshes) stage.addMesh(mesh);
    return cast;
  }

  /** A state of the walker that no step led to is a teleport, whoever asked for it. */
  private catchUpWith(body: WalkerState): void {
    const { avatar } = this.cast;
    if (body === this.body || !avatar) return;
    this.body = body;
    avatar.place(body);
    this.castEffects.teleported(avatar.figure);
  }

  private centreOf(effectId: string): Vec3 | undefined {
    return this.context.effects.placed.get(effectId)?.handle.grab.centre;
  }
}
