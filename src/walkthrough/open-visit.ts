import type { Scene } from "@babylonjs/core/scene.js";
import { needsNavMesh } from "../cast/cast";
import { messageOf } from "../core/error";
import type { ModelFiles } from "../core/model-files";
import { nextTask } from "../core/slices";
import { loadHavok, type Havok } from "../navigation/load-havok";
import type { NavMesh } from "../navigation/navmesh";
import { buildSite } from "../navigation/site";
import type { FileLocation } from "../project/file-source";
import { openProject, type Project } from "../project/open-project";
import { unitWarnings } from "../project/units";
import { NEAR_PLANE } from "../roam/pose";
import type { SceneData } from "../scene-file/schema";
import type { Graphics } from "../stage/engine";
import { Environment } from "../stage/environment/environment";
import { createGround } from "../stage/environment/ground";
import { loadModel } from "../stage/models/load-model";
import { chooseQuality } from "../stage/quality";
import { createScene, Stage } from "../stage/stage";
import type { WalkthroughOptions } from "./api";
import { loadFigures, readOwnFigure, SceneCharacters } from "./parts/characters";
import { createEffects } from "./parts/effects";
import { SceneExhibit } from "./parts/exhibit";
import type { ExhibitHost } from "./parts/exhibit-host";
import { Groundwork, type Salvage } from "./groundwork";
import { Lifetime } from "./lifetime";
import type { Preferences } from "./preferences";
import { SceneReport } from "./scene-report";
import { prepareScenery } from "./parts/scenery";
import { createAtmosphere, SceneSky } from "./parts/sky";
import { Visit } from "./visit";
import { createVisitor } from "./parts/visitor";
import { VisitorAids } from "./aids/visitor-aids";

/** Says where the scene's files are, or throws if that cannot be told. */
export type Locate = () => FileLocation | Promise<FileLocation>;

interface OpenContext {
  /** Of the same scene. Default: everything is read and worked out afresh. */
  salvage?: Salvage;
  graphics: Promise<Graphics>;
  options: WalkthroughOptions;
  preferences: Preferences;
  exhibitHost: ExhibitHost;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (fraction: number) => void;
}

interface Downloads {
  graphics: Graphics;
  project: Project;
  ownFigure: ModelFiles;
  havok?: Havok;
}

/** Where the progress bar stands after each part of the work. */
const PROGRESS = { read: 0.55, decoded: 0.68, surveyed: 0.75, kindled: 0.85, peopled: 0.92 };

/** Reads a scene and builds all that runs it. If anything fails, all that was built is freed. */
export async function openVisit(locate: Locate, context: OpenContext): Promise<Visit> {
  const downloads = await download(locate, context);
  context.signal.throwIfAborted();
  const scene = createScene(downloads.graphics.engine);
  try {
    return await build(scene, downloads, context);
  } catch (error) {
    scene.dispose();
    throw error;
  }
}

async function download(locate: Locate, context: OpenContext): Promise<Downloads> {
  const { salvage, signal, onProgress } = context;
  if (salvage) return { ...salvage, graphics: await context.graphics };
  const readProject = async (): Promise<Project> => {
    const { source, path } = await locate();
    return openProject(source, path, {
      signal,
      deferScenery: true,
      onProgress: ({ fraction }) => onProgress(fraction * PROGRESS.read),
    });
  };
  const [graphics, project, ownFigure, havok] = await Promise.all([
    context.graphics,
    readProject(),
    readOwnFigure(signal),
    loadHavok(),
  ]);
  return { graphics, project, ownFigure, havok };
}

async function build(scene: Scene, downloads: Downloads, context: OpenContext): Promise<Visit> {
  const { graphics, project, ownFigure, havok } = downloads;
  const { salvage, options, preferences, signal } = context;
  const data = project.scene;
  const life = new Lifetime(scene);
  if (salvage) life.own(salvage.groundwork.hold());
  const report = new SceneReport();
  const reached = (fraction: number): void => {
    signal.throwIfAborted();
    context.onProgress(fraction);
  };

  const model = await loadModel(project.models.get(data.environment.model)!, scene);
  const figures = await loadFigures(project, ownFigure, scene);
  reached(PROGRESS.decoded);

  const environment = new Environment(model, data.environment);
  await nextTask();
  const { triangles, barriers, shadowBounds } = environment;
  report.update({ errors: [...project.errors, ...figures.errors] });
  report.warn(...project.warnings);
  report.warn(...unitWarnings(data.environment, { bounds: shadowBounds, soup: triangles }));
  const scenery = await prepareScenery({
    scene,
    project,
    environment,
    report,
    signal: life.signal,
  });
  const siteOptions = { spawn: data.spawn, barriers, havok, signal };
  const groundwork =
    salvage?.groundwork ?? new Groundwork(await buildSite(scenery.solid, siteOptions), data);
  life.own(groundwork.hold());
  const { site } = groundwork;
  const routes = routesOrWarning(groundwork, data, report, life.signal);
  reached(PROGRESS.surveyed);

  const handheld = matchMedia("(pointer: coarse)").matches;
  const quality = chooseQuality(options.quality ?? "auto", { ...graphics, handheld });
  const atmosphere = await createAtmosphere(project, report);
  const stage = new Stage(scene, environment, atmosphere, data, quality, NEAR_PLANE);
  if (site.ground) stage.addMesh(createGround(scene, site.ground.center, site.ground.size), false);
  const effects = await createEffects({ project, stage, solid: site.soup, report });
  reached(PROGRESS.kindled);

  const { canvas } = graphics;
  const shared = { data, site, effects, preferences, report };
  const roam = createVisitor({ ...shared, canvas, environment });
  const aids = new VisitorAids({ ...shared, project, stage, roam });
  const routed = routes.then((navMesh) => (roam.navMesh = navMesh));
  // A visitor can walk by hand meanwhile, so the live clock waits only if characters need routes.
  const navMesh = options.clock === "manual" || needsNavMesh(data) ? await routed : undefined;
  reached(PROGRESS.peopled);
  const characters = life.own(
    new SceneCharacters({ ...shared, project, figures, stage, roam, navMesh }),
  );
  report.warn(...characters.cast.warnings);
  const sky = new SceneSky({ stage, roam, effects, report });
  const living = { ...shared, stage, roam, characters, sky };
  const exhibit = life.own(new SceneExhibit({ ...living, project, host: context.exhibitHost }));

  // Shaders compile in another process while the effects are brought to their steady state.
  const [shown] = await Promise.all([
    scenery.show(stage, options.clock === "manual" ? "now" : "later"),
    stage.whenDrawable(signal),
    effects.particles.whenReady(),
    effects.manager.prewarmInSlices(life.signal),
  ]);
  const built = { graphics, environment, aids, exhibit, scenery: shown, routed };
  return new Visit({ ...living, ...built, project, ownFigure, groundwork });
}

/** Without a navmesh the scene still runs, with no routes. */
async function routesOrWarning(
  { routes }: Groundwork,
  data: SceneData,
  report: SceneReport,
  ended: AbortSignal,
): Promise<NavMesh | undefined> {
  try {
    return await routes;
  } catch (error) {
    if (ended.aborted) return undefined;
    report.warn({
      file: data.environment.model,
      message: `No routes could be worked out for this model (${messageOf(error)}).`,
      hint: "Visitors can still walk it by hand.",
    });
    return undefined;
  }
}
